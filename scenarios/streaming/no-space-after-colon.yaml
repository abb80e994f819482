title: The space after a field name is optional
level: must
source: https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
about: >-
  Gateways that re-encode the stream often write "data:" with nothing after the colon. A client that
  matches the prefix with its space skips every line, and one that cuts six characters loses the
  opening brace.
point: text
features: [streaming]
skip_deliveries: [recut-deltas, extra-events, crlf]
request:
  messages:
    - {role: user, content: Say good morning in Turkish.}
turns:
  - reply:
      sse: |+
        event:message_start
        data:{"type":"message_start","message":{"model":"claude-opus-5","id":"msg_01Qm2V6WLkxJMTYxPUigRHxN","type":"message","role":"assistant","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":25,"output_tokens":1}}}

        event:content_block_start
        data:{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event:content_block_delta
        data:{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Günaydın"}}

        event:content_block_delta
        data:{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":", dostum!"}}

        event:content_block_stop
        data:{"type":"content_block_stop","index":0}

        event:message_delta
        data:{"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":14}}

        event:message_stop
        data:{"type":"message_stop"}

