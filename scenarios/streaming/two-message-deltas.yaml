title: A message may have several message_delta events
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  The first message_delta has only a running count, and the second has the stop reason and the final
  count. The message ends at message_stop, not at the first of them.
point: [text, stop_reason]
features: [streaming]
request:
  messages:
    - {role: user, content: Count to three in Czech.}
turns:
  - reply:
      events:
        - type: message_start
          message:
            model: claude-opus-5
            id: msg_01fARuXAB2yKW7Vcy6hWwP3k
            type: message
            role: assistant
            content: []
            stop_reason: null
            stop_sequence: null
            usage: {input_tokens: 25, output_tokens: 1}
        - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
        - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Jedna, dvě, "}}
        - {type: content_block_delta, index: 0, delta: {type: text_delta, text: tři.}}
        - {type: content_block_stop, index: 0}
        - type: message_delta
          delta: {stop_reason: null, stop_sequence: null}
          usage: {output_tokens: 6}
        - type: message_delta
          delta: {stop_reason: end_turn, stop_sequence: null}
          usage: {output_tokens: 11}
        - {type: message_stop}
