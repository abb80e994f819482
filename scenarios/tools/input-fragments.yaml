title: Input fragments are joined before they are parsed
level: must
source: https://github.com/bojieli/ai-agent-book/issues/194
about: >-
  Fragments end inside a key, a number, an escape and a surrogate pair. One is valid JSON by itself,
  one is a space and one repeats the last. Only the joined text means anything.
point: loop
features: [streaming]
request:
  messages:
    - {role: user, content: Remind me about the café in 1200 minutes.}
  tools:
    - name: remind
      description: Sets a reminder.
      input_schema:
        type: object
        properties: {text: {type: string}, minutes: {type: integer}}
        required: [text, minutes]
turns:
  - reply:
      content:
        - type: tool_use
          name: remind
          input: {text: 'café 🦀 {} "x"', minutes: 1200}
          stream:
            - '{"te'
            - 'xt": "caf\u00'
            - e9 \ud83e
            - '\udd80'
            - " "
            - "{}"
            - ' \'
            - '"x\"", "minutes": 12'
            - "0"
            - "0"
            - "}"
    calls:
      - {name: remind, result: reminder R-1200 set}
  - reply: The reminder is set.
