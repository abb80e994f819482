title: A dropped connection is an error
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  The connection breaks after some text. The client may try again, and then reports the new answer
  alone. It must not pass the fragment off as the answer.
point: loop
features: [streaming]
request:
  messages:
    - {role: user, content: Describe the Øresund bridge.}
turns:
  - reply:
      content:
        - type: text
          text: The Øresund bridge links Denmark and Sweden.
          stream: [The Øresund bridge, " links Denmark", " and Sweden."]
      cut: {before: "content_block_delta#3", how: reset}
    then: [retry, stop]
  - reply: It links Copenhagen and Malmö.
