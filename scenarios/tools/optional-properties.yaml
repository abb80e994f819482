title: The optional properties of a tool are passed on together
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
about: >-
  One tool has strict, input_examples, eager_input_streaming and cache_control. They combine, and a
  request without them succeeds, so their loss is silent.
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in Córdoba?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema:
        type: object
        properties: {city: {type: string}}
        required: [city]
        additionalProperties: false
      strict: true
      input_examples: [{city: Sevilla}]
      eager_input_streaming: true
      cache_control: {type: ephemeral}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Córdoba}}
    calls:
      - {name: get_weather, result: 33 degrees and haze}
  - reply: It is 33 degrees in Córdoba.
