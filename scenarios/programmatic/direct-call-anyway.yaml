title: A tool meant for code may still be called directly
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
about: >-
  Leaving direct out of allowed_callers only steers the model. A direct call can still arrive, with
  no container. The client may run it or refuse it, but has to answer it.
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in Plzeň?"}
  tools:
    - {type: code_execution_20260120, name: code_execution}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260120]
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Plzeň}}
    calls:
      - {name: get_weather, result: 5 degrees and mist, run: optional}
  - reply: That is all I could find for Plzeň.
