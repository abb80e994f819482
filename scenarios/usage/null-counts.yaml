title: A null count does not erase a known one
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/lib/MessageStream.ts
about: >-
  The input and cache counts in message_delta are nullable. Null means that there is nothing new,
  and not zero.
point: [usage.input_tokens, usage.output_tokens, usage.cache_read_input_tokens]
features: [streaming]
request:
  messages:
    - {role: user, content: "What is half of ninety?"}
turns:
  - reply:
      content: Forty-five.
      start_usage:
        input_tokens: 33
        cache_creation_input_tokens: 0
        cache_read_input_tokens: 1536
        output_tokens: 1
      usage:
        input_tokens: null
        cache_creation_input_tokens: null
        cache_read_input_tokens: null
        output_tokens: 8
