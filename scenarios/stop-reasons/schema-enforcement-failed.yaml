title: No call runs when schema enforcement failed
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/resources/beta/messages/messages.ts
about: >-
  The output broke a strict schema, and the whole reply is to be discarded. That includes the first
  call, which looks valid.
point: loop
request:
  messages:
    - {role: user, content: Get the weather in Tartu and in postcode 80010.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema:
        type: object
        properties: {city: {type: string}}
        required: [city]
        additionalProperties: false
      strict: true
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Tartu}}
        - {type: tool_use, name: get_weather, input: {city: 80010}}
      stop_reason: schema_enforcement_failed
    calls:
      - {name: get_weather, run: never}
      - {name: get_weather, run: never}
    then: [continue, retry, stop]
    outcome: any
  - reply: I could not get the weather.
