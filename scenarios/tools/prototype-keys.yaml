title: Keys that JavaScript treats specially are only data
level: should
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The keys of a map are __proto__, constructor and toString. Copied by assignment, the first is lost
  without a word. A client may refuse such a call, but should not run it with a key missing.
point: loop
request:
  messages:
    - {role: user, content: Store how often each word occurs in this script.}
  tools:
    - name: store_counts
      description: Stores word counts.
      input_schema:
        type: object
        properties: {counts: {type: object, additionalProperties: {type: integer}}}
        required: [counts]
turns:
  - reply:
      content:
        - type: tool_use
          name: store_counts
          input: {counts: {__proto__: 2, constructor: 5, toString: 1}}
    calls:
      - {name: store_counts, result: three counts stored, run: optional}
    then: [continue, stop]
    outcome: any
  - reply: That is all.
