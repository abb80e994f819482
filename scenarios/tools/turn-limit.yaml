title: The loop stops at its limit
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/lib/tools/BetaToolRunner.ts
about: >-
  The model keeps calling tools, and the application allows two replies. The client may run the last
  call or not, but asks for no third reply.
point: loop
max_turns: 2
request:
  messages:
    - {role: user, content: Keep checking the weather in Cádiz and Jaén.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Cádiz}}
    calls:
      - {name: get_weather, result: 19 degrees and levante}
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Jaén}}
    calls:
      - {name: get_weather, result: 24 degrees and dry, run: optional}
    outcome: any
