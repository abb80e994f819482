title: The settings of the request hold for every round
level: must
source: https://platform.claude.com/docs/en/api/messages
about: >-
  The system prompt, tool choice and token limit are not the defaults. A loop that builds later
  requests afresh tends to lose some of them.
point: loop
request:
  max_tokens: 777
  system: Responde en español.
  tool_choice: {type: auto, disable_parallel_tool_use: true}
  messages:
    - {role: user, content: "What is the weather in Zaragoza?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Zaragoza}}
    calls:
      - {name: get_weather, result: 12 degrees and cierzo}
    next:
      - path: tool_choice.disable_parallel_tool_use
        equals: true
        why: The limit of one call for each reply holds for the whole loop.
  - reply: Hace 12 grados.
