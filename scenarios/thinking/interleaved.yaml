title: Thinking keeps its place among text and calls
level: must
source: https://platform.claude.com/docs/en/build-with-claude/thinking
about: >-
  Thinking is not always the first block. A client that stores thinking, text and calls apart and
  rebuilds the message in that order changes what the signatures cover.
point: loop
request:
  thinking: {type: adaptive}
  messages:
    - {role: user, content: Compare the weather in Łódź and Poznań.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: text, text: Two lookups are needed.}
        - {type: thinking, thinking: Łódź first.}
        - {type: tool_use, name: get_weather, input: {city: Łódź}}
        - {type: thinking, thinking: Then Poznań.}
        - {type: text, text: And the second.}
        - {type: tool_use, name: get_weather, input: {city: Poznań}}
    calls:
      - {name: get_weather, result: 4 degrees and smog}
      - {name: get_weather, result: 6 degrees and sun}
  - reply: Poznań is the warmer.
