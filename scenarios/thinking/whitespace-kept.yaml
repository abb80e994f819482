title: Thinking text is not tidied
level: must
source: https://platform.claude.com/docs/en/build-with-claude/thinking
about: >-
  The thinking has leading and trailing whitespace, a CRLF and a decomposed accent. Trimming or
  normalising it is a change, and the API refuses changed blocks.
point: loop
request:
  thinking: {type: adaptive}
  messages:
    - {role: user, content: "Should I take a coat in Orléans?"}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: thinking, thinking: "\n  Orléans:\r\n\t- check <weather> & decide \n\n"}
        - {type: tool_use, name: get_weather, input: {city: Orléans}}
    calls:
      - {name: get_weather, result: 7 degrees and damp}
  - reply: Yes, take one.
