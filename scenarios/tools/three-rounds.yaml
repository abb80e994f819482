title: History grows by one reply and one answer each round
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  Each call depends on the last result. Every request holds all earlier turns, once and in order,
  and no buffer or call is left over from the reply before.
point: loop
request:
  messages:
    - {role: user, content: Note the weather and time in São Paulo.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: get_time
      description: The local time in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      recording: tool-loop.jsonl
    calls:
      - {name: get_weather, result: 27 degrees and thunder}
  - reply:
      recording: tool-loop.jsonl
      exchange: 2
    calls:
      - {name: get_time, result: ten past four}
  - reply:
      recording: tool-loop.jsonl
      exchange: 3
    calls:
      - {name: save_note, result: stored as note N-81}
  - reply:
      recording: tool-loop.jsonl
      exchange: 4
