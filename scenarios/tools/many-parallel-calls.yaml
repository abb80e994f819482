title: A dozen calls in one reply are all answered
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
about: >-
  Indexes pass 9, and there are more calls than most worker pools have room for. None may be
  dropped, and each result stays with its own call.
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in twelve Norwegian towns?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Oslo}}
        - {type: tool_use, name: get_weather, input: {city: Bergen}}
        - {type: tool_use, name: get_weather, input: {city: Bodø}}
        - {type: tool_use, name: get_weather, input: {city: Tromsø}}
        - {type: tool_use, name: get_weather, input: {city: Ålesund}}
        - {type: tool_use, name: get_weather, input: {city: Molde}}
        - {type: tool_use, name: get_weather, input: {city: Hamar}}
        - {type: tool_use, name: get_weather, input: {city: Narvik}}
        - {type: tool_use, name: get_weather, input: {city: Alta}}
        - {type: tool_use, name: get_weather, input: {city: Vardø}}
        - {type: tool_use, name: get_weather, input: {city: Røros}}
        - {type: tool_use, name: get_weather, input: {city: Gjøvik}}
    calls:
      - {name: get_weather, result: Oslo reports 1 degrees}
      - {name: get_weather, result: Bergen reports 2 degrees}
      - {name: get_weather, result: Bodø reports 3 degrees}
      - {name: get_weather, result: Tromsø reports 4 degrees}
      - {name: get_weather, result: Ålesund reports 5 degrees}
      - {name: get_weather, result: Molde reports 6 degrees}
      - {name: get_weather, result: Hamar reports 7 degrees}
      - {name: get_weather, result: Narvik reports 8 degrees}
      - {name: get_weather, result: Alta reports 9 degrees}
      - {name: get_weather, result: Vardø reports 10 degrees}
      - {name: get_weather, result: Røros reports 11 degrees}
      - {name: get_weather, result: Gjøvik reports 12 degrees}
  - reply: It is between 1 and 12 degrees.
