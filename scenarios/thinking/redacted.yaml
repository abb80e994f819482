title: Redacted thinking goes back in its place
level: must
source: https://platform.claude.com/docs/en/build-with-claude/thinking
about: >-
  A redacted block comes whole between two ordinary ones. All three are echoed in order, each with
  its own signature or data, and none is merged with another.
point: loop
request:
  model: claude-sonnet-4-5
  max_tokens: 4096
  thinking: {type: enabled, budget_tokens: 2048}
  messages:
    - {role: user, content: "Should I take boots in Tromsø?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: thinking, thinking: Boots depend on snow.}
        - {type: redacted_thinking}
        - {type: thinking, thinking: So I’ll check Tromsø.}
        - {type: tool_use, name: get_weather, input: {city: Tromsø}}
    calls:
      - {name: get_weather, result: minus 6 and drifts}
  - reply: Yes, take them.
