title: No marker lands on a thinking block
level: must
source: https://github.com/UKGovernmentBEIS/inspect_ai/pull/3967
about: >-
  Automatic caching is on, and the block before the call is thinking. A client that places markers
  by position has to step over it, since thinking blocks cannot be marked.
point: loop
request:
  thinking: {type: adaptive}
  cache_control: {type: ephemeral}
  messages:
    - {role: user, content: "Is it beach weather in Rügen?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: thinking, thinking: I need the weather on Rügen.}
        - {type: tool_use, name: get_weather, input: {city: Rügen}}
    calls:
      - {name: get_weather, result: 17 degrees and gusts}
  - reply: Not quite.
