title: Conversation 1 of recording.jsonl
level: must
source: recording.jsonl, line 2 (authored)
features: [tools]
request:
  model: claude-opus-5
  max_tokens: 1024
  tools:
  - name: get_weather
    description: The current weather in a city.
    input_schema:
      type: object
      properties:
        city: {type: string}
  messages:
  - {role: user, content: 'What is the weather in Oslo?'}
turns:
- reply:
    content:
    - {type: text, text: Let me look.}
    - type: tool_use
      name: get_weather
      input: {city: Oslo}
      id: toolu_01CJq7irJpHEMXumnFKQZUTW
  calls:
  - {name: get_weather, result: 4 degrees and sleet}
- reply:
    content:
    - {type: text, text: 'It is 4 degrees, with sleet.'}
