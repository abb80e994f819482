title: Each request has its own retries
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  One retry is allowed, and both requests of the loop need it. A budget shared by the whole loop
  runs out at the second.
point: loop
features: [retries]
max_retries: 1
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: "What is the weather in Östersund?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Östersund}}
    calls:
      - {name: get_weather, result: minus 11 and snow}
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
  - reply: It is minus 11 in Östersund.
