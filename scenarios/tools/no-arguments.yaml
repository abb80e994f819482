title: A call without arguments has an empty object as input
level: must
source: https://github.com/anthropics/anthropic-sdk-java/pull/382
about: >-
  The only input delta is the empty string, which is not JSON. The handler gets {} and the echo
  holds {}, not an empty string, a list, null or nothing.
point: loop
request:
  messages:
    - {role: user, content: Roll the die.}
  tools:
    - name: roll_die
      description: Rolls a six-sided die.
      input_schema: {type: object, properties: {}}
turns:
  - reply:
      content:
        - {type: tool_use, name: roll_die, input: {}}
    calls:
      - {name: roll_die, result: rolled a five}
  - reply: You rolled a five.
