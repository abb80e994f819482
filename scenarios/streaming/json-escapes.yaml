title: Escapes in event data are decoded once
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  The same text may be spelled with JSON escapes, surrogate pairs among them. An escaped backslash
  before an n stays a backslash and an n.
point: text
features: [streaming]
skip_deliveries: [recut-deltas, extra-events, crlf]
request:
  messages:
    - {role: user, content: "Show a path, a quote and a crab."}
turns:
  - reply:
      sse: |+
        event: message_start
        data: {"type":"message_start","message":{"model":"claude-opus-5","id":"msg_01GM4GAE5vf7Q2tKkwPFHHCn","type":"message","role":"assistant","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":25,"output_tokens":1}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"C:\\new\\table and a\/b, "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\"caf\u00e9\"\n"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\ud83e\udd80"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":14}}

        event: message_stop
        data: {"type":"message_stop"}

