title: A tool call is run and answered
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in Oslo?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: text, text: Let me look.}
        - {type: tool_use, name: get_weather, input: {city: Oslo}}
    calls:
      - {name: get_weather, result: 4 degrees and sleet}
  - reply: It is 4 degrees, with sleet.
