title: A stop sequence ends the answer
level: must
source: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
about: >-
  The request carries its stop sequences, and the reply ends on one. That is a normal end, reported
  as stop_sequence.
point: stop_reason
request:
  stop_sequences: [END]
  messages:
    - {role: user, content: "List the Baltic capitals, then write END."}
turns:
  - reply:
      content: "Tallinn, Rīga, Vilnius\n"
      stop_reason: stop_sequence
      message: {stop_sequence: END}
