title: Text that looks like stream framing is only text
level: must
source: https://html.spec.whatwg.org/multipage/server-sent-events.html#event-stream-interpretation
about: >-
  The answer quotes field names, event names and the end marker of another API. A client that
  searches or splits raw lines for them, instead of parsing each field, ends early or damages the
  text.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: Show me what a raw event stream looks like.}
turns:
  - reply:
      content:
        - type: text
          text: |-
            Like this:

            event: error
            data: {"type":"message_stop"}

            data: [DONE][DONE]
            : ping
            That’s all.
          stream:
            - "Like this:\n\n"
            - "event: error\n"
            - "data: {\"type\":\"message_stop\"}\n\n"
            - "data: [DONE]"
            - "[DONE]"
            - "\n: ping\n"
            - That’s all.
