title: A compaction block is filled by its delta and echoed
level: must
source: https://platform.claude.com/docs/en/build-with-claude/compaction
about: >-
  The block starts with null content, and one compaction_delta brings the summary. The summary
  stands for the earlier conversation, so it has to go back with the reply.
point: loop
betas: [compact-2026-01-12]
request:
  model: claude-opus-4-6
  context_management:
    edits: [{type: compact_20260112, trigger: {type: input_tokens, value: 50000}}]
  messages:
    - {role: user, content: Carry on with the trip to Košice.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: compaction, content: The user plans a trip to Košice and wants its weather.}
        - {type: tool_use, name: get_weather, input: {city: Košice}}
    calls:
      - {name: get_weather, result: 3 degrees and hail}
  - reply: It is 3 degrees in Košice.
