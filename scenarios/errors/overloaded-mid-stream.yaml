title: An error event fails the reply
level: must
source: https://github.com/jeremychone/rust-genai/pull/245
about: >-
  The status was 200 and some text has arrived when an error event ends the stream. The client
  reports it with its type, or asks again and reports the new answer alone.
point: error
request:
  messages:
    - {role: user, content: Describe the Plitvička lakes.}
turns:
  - reply:
      content:
        - type: text
          text: Sixteen lakes lie in terraces in Croatia.
          stream: [Sixteen lakes, " lie in terraces", " in Croatia."]
      cut: {before: "content_block_delta#3", how: error}
    then: [retry, stop]
  - reply: They are sixteen terraced lakes.
