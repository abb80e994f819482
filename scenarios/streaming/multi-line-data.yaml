title: Several data lines make one event
level: must
source: https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
about: >-
  An event's data may be spread over several data lines, which are joined with LF before parsing. A
  client that parses each line, or keeps only the last, fails here.
point: text
features: [streaming]
skip_deliveries: [recut-deltas, extra-events, crlf]
request:
  messages:
    - {role: user, content: Say thank you in Icelandic.}
turns:
  - reply:
      sse: |+
        event: message_start
        data: {"type":"message_start",
        data: "message":{"model":"claude-opus-5","id":"msg_017BUWBwfF2eqD2nqhTJAyif","type":"message",
        data: "role":"assistant","content":[],"stop_reason":null,"stop_sequence":null,
        data: "usage":{"input_tokens":25,"output_tokens":1}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,
        data: "content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,
        data: "delta":{"type":"text_delta","text":"Þakka "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,
        data: "delta":{"type":"text_delta","text":"þér fyrir."}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta",
        data: "delta":{"stop_reason":"end_turn","stop_sequence":null},
        data: "usage":{"output_tokens":14}}

        event: message_stop
        data: {"type":"message_stop"}

