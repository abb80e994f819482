title: A fallback block is echoed where it stood
level: should
source: https://platform.claude.com/docs/en/build-with-claude/refusals-and-fallback/server-side-fallback/responses
about: >-
  The first model declined and another took over. The block that marks the handover has no deltas
  and no text. It goes back in its place, and the call after it runs as usual.
point: loop
betas: [server-side-fallback-2026-07-01]
request:
  model: claude-fable-5
  fallbacks: [{model: claude-opus-4-8}]
  messages:
    - {role: user, content: Check the weather at the data centre in Luleå.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - type: fallback
          from: {model: claude-fable-5}
          to: {model: claude-opus-4-8}
          trigger: {type: refusal, category: cyber}
        - {type: tool_use, name: get_weather, input: {city: Luleå}}
      message: {model: claude-opus-4-8}
    calls:
      - {name: get_weather, result: minus 14 and dry}
  - reply: It is minus 14 in Luleå.
