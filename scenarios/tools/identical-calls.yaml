title: Two calls with the same input both run
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
about: >-
  Calls are told apart by id. A client that merges calls by name or input, or caches results, rolls
  one die where two were asked for, in one reply or in the next.
point: loop
request:
  messages:
    - {role: user, content: "Roll two dice, then one more."}
  tools:
    - name: roll_die
      description: Rolls a die.
      input_schema: {type: object, properties: {sides: {type: integer}}, required: [sides]}
turns:
  - reply:
      content:
        - {type: tool_use, name: roll_die, input: {sides: 6}}
        - {type: tool_use, name: roll_die, input: {sides: 6}}
    calls:
      - {name: roll_die, result: rolled a three}
      - {name: roll_die, result: rolled a three}
  - reply:
      content:
        - {type: tool_use, name: roll_die, input: {sides: 6}}
    calls:
      - {name: roll_die, result: rolled a six}
  - reply: Three, three and six.
