title: Blank, empty and repeated deltas all count
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  A delta may be empty, be only whitespace, or equal the one before it. Each is appended as it is:
  none is trimmed, skipped as a duplicate or taken for the end.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: "Laugh, then show an indented line."}
turns:
  - reply:
      content:
        - type: text
          text: "Ha ha ha!\n\n    indented \t00é"
          stream: [Ha, " ha", " ha", "", "!", "\n\n", "    ", indented, " ", "\t", "0", "0", é]
