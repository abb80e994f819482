title: Fields that the client does not know are tolerated
level: must
source: https://platform.claude.com/docs/en/api/versioning
about: >-
  Within one API version, responses may gain fields. The extra ones here are made up, and stand for
  those of the future. A strict decoder that refuses them breaks on the day one is added.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: "What is new?"}
turns:
  - reply:
      events:
        - type: message_start
          message:
            model: claude-opus-5
            id: msg_01HWNGjazjRmFZcuaMr9MnKs
            type: message
            role: assistant
            content: []
            stop_reason: null
            stop_sequence: null
            usage: {input_tokens: 25, output_tokens: 1}
            routing: {region: north}
        - {type: content_block_start, index: 0, content_block: {type: text, text: "", tone: casual}}
        - type: content_block_delta
          index: 0
          delta: {type: text_delta, text: "Nothing "}
          sequence: 1
        - type: content_block_delta
          index: 0
          delta: {type: text_delta, text: "much — you?", confidence: 0.5}
        - {type: content_block_stop, index: 0}
        - type: message_delta
          delta: {stop_reason: end_turn, stop_sequence: null}
          usage: {output_tokens: 14, spare_tokens: 3}
        - {type: message_stop}
