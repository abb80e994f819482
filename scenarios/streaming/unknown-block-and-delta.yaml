title: An unknown block or delta does not cost the answer
level: should
source: https://platform.claude.com/docs/en/api/versioning
about: >-
  New block and delta types arrive within an API version. The types here are made up. The client may
  keep or skip them, but their content is not text, and the text around them is still the answer.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: Tell me about the tide.}
turns:
  - reply:
      events:
        - type: message_start
          message:
            model: claude-opus-5
            id: msg_01pVcjDnsjzBPkkqfF5JJ2be
            type: message
            role: assistant
            content: []
            stop_reason: null
            stop_sequence: null
            usage: {input_tokens: 25, output_tokens: 1}
        - {type: content_block_start, index: 0, content_block: {type: sketch, strokes: []}}
        - {type: content_block_delta, index: 0, delta: {type: sketch_delta, stroke: M0 0 L4 2}}
        - {type: content_block_stop, index: 0}
        - {type: content_block_start, index: 1, content_block: {type: text, text: ""}}
        - {type: content_block_delta, index: 1, delta: {type: text_delta, text: "High tide is "}}
        - {type: content_block_delta, index: 1, delta: {type: emphasis_delta, weight: 2}}
        - {type: content_block_delta, index: 1, delta: {type: text_delta, text: at 6½ hours.}}
        - {type: content_block_stop, index: 1}
        - type: message_delta
          delta: {stop_reason: end_turn, stop_sequence: null}
          usage: {output_tokens: 14}
        - {type: message_stop}
