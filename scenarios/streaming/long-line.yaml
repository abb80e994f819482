title: A data line may be longer than 64 KiB
level: must
source: https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
about: >-
  One event holds about 90 KB on a single line, as large tool inputs and server results do. Line
  readers with a fixed buffer stop or cut it short.
point: loop
features: [streaming]
skip_deliveries: [recut-deltas]
request:
  max_tokens: 20000
  messages:
    - {role: user, content: Save the whole timetable as a note.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      recording: long-line.jsonl.zst
    calls:
      - {name: save_note, result: stored as note T-3000}
  - reply:
      recording: long-line.jsonl.zst
      exchange: 2
