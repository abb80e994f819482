title: The betas of the application go with every request
level: must
source: https://platform.claude.com/docs/en/api/beta-headers
about: >-
  Two betas are asked for. Both are in the header of the first request and of the one that carries
  the tool result. The client may add others.
point: loop
betas: [context-management-2025-06-27, interleaved-thinking-2025-05-14]
request:
  messages:
    - {role: user, content: "What is the weather in Besançon?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Besançon}}
    calls:
      - {name: get_weather, result: 9 degrees and rain}
  - reply: It is 9 degrees in Besançon.
