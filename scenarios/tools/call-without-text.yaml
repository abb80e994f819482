title: A reply that is only a call gains no text
level: must
source: https://github.com/vercel/ai/issues/5576
about: >-
  The reply has no text block, and the call has no caller, as in older responses. A client that
  stores text and calls apart tends to send back an empty text block, which the API refuses, or a
  null for the field that was absent.
point: loop
request:
  messages:
    - {role: user, content: "What is the weather in Malmö?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Malmö}, caller: null}
    calls:
      - {name: get_weather, result: 7 degrees and fog}
  - reply: It is 7 degrees in Malmö.
