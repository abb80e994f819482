title: A thinking block without text is still sent back
level: must
source: https://github.com/caozhiyuan/copilot-api/pull/350
about: >-
  With display set to omitted, the text is empty and the signature carries the reasoning. A filter
  for empty blocks removes it, and the model loses its train of thought.
point: loop
request:
  thinking: {type: adaptive, display: omitted}
  messages:
    - {role: user, content: "Should I take a hat in Cádiz?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: thinking, thinking: "", stream: [""]}
        - {type: tool_use, name: get_weather, input: {city: Cádiz}}
    calls:
      - {name: get_weather, result: 31 degrees and glare}
  - reply: Yes, take one.
