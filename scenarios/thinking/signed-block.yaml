title: A thinking block goes back with its signature
level: must
source: https://github.com/RooCodeInc/Roo-Code/pull/10351
about: >-
  The signature comes in a delta of its own, after the thinking. The next request holds both,
  unchanged and ahead of the call, and still has the thinking settings.
point: loop
request:
  model: claude-sonnet-4-5
  max_tokens: 4096
  thinking: {type: enabled, budget_tokens: 2048}
  messages:
    - {role: user, content: "Should I take an umbrella in Nîmes?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      recording: thinking-loop.jsonl
    calls:
      - {name: get_weather, result: 16 degrees and downpour}
  - reply:
      recording: thinking-loop.jsonl
      exchange: 2
