title: The last of several message_delta events has the counts
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  Two message_delta events each give a running total. The second replaces the first: it is not added
  to it or ignored, and the input counts that only the first gives still hold.
point: [usage.input_tokens, usage.output_tokens]
request:
  messages:
    - {role: user, content: Count to three in Welsh.}
turns:
  - reply:
      events:
        - type: message_start
          message:
            model: claude-opus-5
            id: msg_01Tb5NxQe7KdWm3ZrVy9GhLc
            type: message
            role: assistant
            content: []
            stop_reason: null
            stop_sequence: null
            usage: {input_tokens: 31, cache_read_input_tokens: 1024, output_tokens: 1}
        - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
        - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Un, dau, tri."}}
        - {type: content_block_stop, index: 0}
        - type: message_delta
          delta: {stop_reason: null, stop_sequence: null}
          usage: {input_tokens: 31, cache_read_input_tokens: 1024, output_tokens: 5}
        - type: message_delta
          delta: {stop_reason: end_turn, stop_sequence: null}
          usage: {output_tokens: 12}
        - {type: message_stop}
