title: Thinking that was not asked for is echoed, and is not the answer
level: must
source: https://platform.claude.com/docs/en/build-with-claude/thinking
about: >-
  Some models think by default, with no thinking field in the request. The first block is sent back
  all the same, and the last one stays out of the reported text.
point: loop
request:
  model: claude-sonnet-5
  messages:
    - {role: user, content: "Should I take sunglasses in Málaga?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: thinking, thinking: "Sun in Málaga is likely, but I’ll check."}
        - {type: tool_use, name: get_weather, input: {city: Málaga}}
    calls:
      - {name: get_weather, result: 26 degrees and cloudless}
  - reply:
      content:
        - {type: thinking, thinking: "Cloudless, so yes."}
        - {type: text, text: "Yes, take them."}
