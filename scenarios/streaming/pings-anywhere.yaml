title: A ping may come at any point
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  Pings come before the message starts, inside a block, between blocks and just before the end. They
  have no index and no content, and change nothing.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: "Are you still there?"}
turns:
  - reply:
      events:
        - {type: ping}
        - type: message_start
          message:
            model: claude-opus-5
            id: msg_01MLa7DzZUyeXaw5qEngqtxQ
            type: message
            role: assistant
            content: []
            stop_reason: null
            stop_sequence: null
            usage: {input_tokens: 25, output_tokens: 1}
        - {type: ping}
        - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
        - {type: ping}
        - {type: ping}
        - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Still "}}
        - {type: ping}
        - {type: content_block_delta, index: 0, delta: {type: text_delta, text: here — yes.}}
        - {type: content_block_stop, index: 0}
        - {type: ping}
        - type: message_delta
          delta: {stop_reason: end_turn, stop_sequence: null}
          usage: {output_tokens: 14}
        - {type: ping}
        - {type: message_stop}
