title: Thinking from every round of the loop is kept
level: must
source: https://platform.claude.com/docs/en/build-with-claude/preserved-thinking/prefix-checks
about: >-
  A signature also covers the system prompt, the tools and the messages before it. Over three rounds
  none of them changes, and no thinking block drops out of the middle.
point: loop
request:
  thinking: {type: adaptive}
  messages:
    - {role: user, content: Plan a call with someone in Hà Nội.}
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
        - {type: thinking, thinking: First the time there.}
        - {type: tool_use, name: get_time, input: {city: Hà Nội}}
    calls:
      - {name: get_time, result: six in the evening}
  - reply:
      content:
        - {type: thinking, thinking: "Evening is fine. Now the weather, for small talk."}
        - {type: tool_use, name: get_weather, input: {city: Hà Nội}}
    calls:
      - {name: get_weather, result: 30 degrees and monsoon}
  - reply:
      content:
        - {type: thinking, thinking: And the time here.}
        - {type: tool_use, name: get_time, input: {city: Genève}}
    calls:
      - {name: get_time, result: noon exactly}
  - reply: Call now, and ask about the rain.
