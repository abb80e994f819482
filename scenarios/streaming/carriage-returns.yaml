title: A bare CR ends a line
level: must
source: https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
about: >-
  The event stream format has three line endings. The API sends LF, but what lies between may send
  any. A client that looks only for LF sees no event here.
point: text
features: [streaming]
skip_deliveries: [recut-deltas, extra-events, crlf]
request:
  messages:
    - {role: user, content: Say good evening in Polish.}
turns:
  - reply:
      sse:
        "event: message_start\r\
        data: {\"type\":\"message_start\",\"message\":{\"model\":\"claude-opus-5\",\"id\":\"msg_01XLV9vnbKDxVrCSXaAwBwT2\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":25,\"output_tokens\":1}}}\r\r\
        event: content_block_start\r\
        data: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\r\r\
        event: content_block_delta\r\
        data: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Dobry \"}}\r\r\
        event: content_block_delta\r\
        data: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"wieczór!\"}}\r\r\
        event: content_block_stop\r\
        data: {\"type\":\"content_block_stop\",\"index\":0}\r\r\
        event: message_delta\r\
        data: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"output_tokens\":14}}\r\r\
        event: message_stop\r\
        data: {\"type\":\"message_stop\"}\r\r\
        event: ping\r\
        data: {\"type\":\"ping\"}\r\r"
