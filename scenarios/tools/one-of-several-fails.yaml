title: A failed call does not take the others with it
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
about: >-
  The second of three calls fails. Ordinary calls are independent, so the third still runs, all
  three are answered, and only the second is marked as an error.
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in Nîmes, Ys and Besançon?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Nîmes}}
        - {type: tool_use, name: get_weather, input: {city: Ys}}
        - {type: tool_use, name: get_weather, input: {city: Besançon}}
    calls:
      - {name: get_weather, result: 21 degrees and mistral}
      - {name: get_weather, error: the station is under water}
      - {name: get_weather, result: 12 degrees and cloud}
  - reply: Nîmes has 21 degrees and Besançon 12. Ys did not answer.
