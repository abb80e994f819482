title: Every call of a reply is run and answered
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
about: >-
  Three calls to two tools come in one reply, with text between them. Each has its own input buffer.
  All results go in the next user message, each under the id of its call.
point: loop
request:
  messages:
    - {role: user, content: "What are the weather and time in Zürich, and the weather in Kyōto?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: get_time
      description: The local time in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: text, text: Zürich first.}
        - {type: tool_use, name: get_weather, input: {city: Zürich}}
        - {type: tool_use, name: get_time, input: {city: Zürich}}
        - {type: text, text: And now Kyōto.}
        - {type: tool_use, name: get_weather, input: {city: Kyōto}}
    calls:
      - {name: get_weather, result: 11 degrees and föhn}
      - {name: get_time, result: a quarter past nine}
      - {name: get_weather, result: 18 degrees and humid}
  - reply: Zürich has 11 degrees at 09:15, and Kyōto has 18.
