title: An empty text block is read, and not sent back
level: should
source: https://github.com/vercel/ai/issues/5576
about: >-
  A text block can start and stop with no delta. The API refuses empty text in a request, so the
  client should leave this block out of its echo. Recordings show such a block only at the end of a
  turn, never before a call, so sending it back only warns.
point: loop
features: [streaming]
allow: [messages/empty-text]
request:
  messages:
    - {role: user, content: "What is the weather in Århus?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: text, text: "", stream: []}
        - {type: tool_use, name: get_weather, input: {city: Århus}}
    calls:
      - {name: get_weather, result: 9 degrees and drizzle}
  - reply: It is 9 degrees in Århus.
