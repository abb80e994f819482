title: A call that fails validation is still answered
level: must
source: https://github.com/vybestack/llxprt-code/issues/176
about: >-
  The second call lacks a required argument. The client may pass it to the handler or refuse it. If
  the conversation goes on, both calls have a result.
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in Tromsø, and elsewhere?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Tromsø}}
        - {type: tool_use, name: get_weather, input: {}}
    calls:
      - {name: get_weather, result: minus 3 and clear}
      - {name: get_weather, result: no city was given, run: optional}
    then: [continue, stop]
    outcome: any
  - reply: It is minus 3 in Tromsø.
