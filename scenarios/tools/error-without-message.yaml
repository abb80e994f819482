title: An error result is never empty
level: must
source: https://github.com/bytedance/trae-agent/pull/231
about: >-
  The handler fails with an empty message. The API refuses is_error with empty content, so the
  client has to supply some words.
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in Lemuria?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Lemuria}}
    calls:
      - {name: get_weather, error: ""}
  - reply: The lookup failed.
