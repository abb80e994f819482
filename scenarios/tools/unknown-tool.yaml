title: A call to an undeclared tool runs nothing
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The model names a tool that does not exist. No other handler may run in its place. The client
  answers with an error result, or gives up.
point: loop
request:
  messages:
    - {role: user, content: "What is the forecast for Gdańsk?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_forecast, input: {city: Gdańsk}}
    calls:
      - {name: get_forecast, run: never}
    then: [continue, stop]
    outcome: any
  - reply: I have no forecast tool.
