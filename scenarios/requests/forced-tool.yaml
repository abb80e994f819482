title: A forced tool choice is sent as declared
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  The application forces one of two tools and allows one reply. The choice keeps its name, and both
  tools stay declared.
point: request
max_turns: 1
request:
  model: claude-sonnet-4-5
  tool_choice: {type: tool, name: get_time}
  messages:
    - {role: user, content: Tell me about Reykjavík.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: get_time
      description: The local time in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_time, input: {city: Reykjavík}}
    calls:
      - {name: get_time, result: a quarter to three, run: optional}
    outcome: any
