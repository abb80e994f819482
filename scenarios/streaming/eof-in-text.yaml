title: Half an answer is not reported as complete
level: should
source: https://github.com/SamSaffron/term-llm/pull/955
about: >-
  The body ends cleanly in the middle of an event, with no stop reason and no message_stop. Unless
  the client raises an error or tries again, the application takes half a sentence for the answer.
point: loop
features: [streaming]
request:
  messages:
    - {role: user, content: "Is this mushroom safe to eat?"}
turns:
  - reply:
      content:
        - type: text
          text: It is safe only if an expert has identified it.
          stream: [It is safe, " only if an expert", " has identified it."]
      cut: {before: "content_block_delta#2", how: eof, extra_bytes: 60}
    then: [retry, stop]
  - reply: Only if an expert has identified it.
