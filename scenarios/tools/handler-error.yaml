title: A failed handler gives an error result
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The handler fails. The model has to hear of it: the result holds the message and has is_error set,
  so that it is not read as data.
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in Atlantis?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Atlantis}}
    calls:
      - {name: get_weather, error: no station named Atlantis}
  - reply: I found no station there.
