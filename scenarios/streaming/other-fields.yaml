title: Comments, other fields and field order do not matter
level: must
source: https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
about: >-
  Proxies add keep-alive comments, blank lines, and id and retry fields, and the data line may come
  before the event line. An event is whatever has gathered when a blank line comes, and one without
  data is not dispatched.
point: text
features: [streaming]
skip_deliveries: [recut-deltas, extra-events, crlf]
request:
  messages:
    - {role: user, content: Say goodbye in Portuguese.}
turns:
  - reply:
      sse: |+
        : keep-alive

        retry: 3000


        id: 7
        data: {"type":"message_start","message":{"model":"claude-opus-5","id":"msg_01qBDdgpPpWzk4kHAtvmRcUf","type":"message","role":"assistant","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":25,"output_tokens":1}}}
        : keep-alive
        event: message_start

        id: 7
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}
        : keep-alive
        event: content_block_start

        id: 7
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Até "}}
        : keep-alive
        event: content_block_delta

        id: 7
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"amanhã!"}}
        : keep-alive
        event: content_block_delta

        id: 7
        data: {"type":"content_block_stop","index":0}
        : keep-alive
        event: content_block_stop

        id: 7
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":14}}
        : keep-alive
        event: message_delta

        id: 7
        data: {"type":"message_stop"}
        : keep-alive
        event: message_stop

