title: Text from the user stays behind the tool results
level: must
source: https://github.com/QwenLM/qwen-code/pull/8165
about: >-
  The conversation opens with two answered calls, and the user has added a remark to the results. A
  client that converts this to its own messages and back has to keep both results first, and in one
  message.
point: request
request:
  messages:
    - {role: user, content: "What is the weather in Mâcon and Dole?"}
    - role: assistant
      content:
        - type: tool_use
          id: toolu_01HDh4LZJUhmZDUujC9YjXGH
          name: get_weather
          input: {city: Mâcon}
        - type: tool_use
          id: toolu_01fVmXF5obTWYqNHpoW7Qzbg
          name: get_weather
          input: {city: Dole}
    - role: user
      content:
        - {type: tool_result, tool_use_id: toolu_01HDh4LZJUhmZDUujC9YjXGH, content: 13 degrees}
        - {type: tool_result, tool_use_id: toolu_01fVmXF5obTWYqNHpoW7Qzbg, content: 11 degrees}
        - {type: text, text: "In Fahrenheit, please."}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply: Mâcon has 55 °F and Dole 52 °F.
