title: Four markers leave no room for a fifth
level: must
source: https://github.com/agentjido/req_llm/issues/480
about: >-
  The application has used all four markers, on a tool, two system blocks and a message. A client
  that adds one of its own, in any round, gets the request refused.
point: loop
request:
  system:
    - {type: text, text: You are a travel guide., cache_control: {type: ephemeral}}
    - {type: text, text: Answer briefly., cache_control: {type: ephemeral}}
  messages:
    - role: user
      content:
        - {type: text, text: "What is the weather in Évian?", cache_control: {type: ephemeral}}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      cache_control: {type: ephemeral}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Évian}}
    calls:
      - {name: get_weather, result: 10 degrees and lake mist}
  - reply: It is 10 degrees in Évian.
