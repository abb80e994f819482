title: Input that comes whole in the start event is kept
level: should
source: https://github.com/Yeachan-Heo/gajae-code/pull/1895
about: >-
  No delta follows content_block_start. The API does this for calls made from code, and compatible
  servers for any call. A client that always parses its empty buffer replaces the input with {}.
point: loop
features: [streaming]
request:
  messages:
    - {role: user, content: "What is the weather in Kraków?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Kraków}, stream: whole}
    calls:
      - {name: get_weather, result: 2 degrees and snow}
  - reply: It is 2 degrees in Kraków.
