title: Counts in message_delta replace those in message_start
level: must
source: https://github.com/langchain-ai/langchainjs/issues/10249
about: >-
  Usage is cumulative, and message_delta repeats the input and cache counts. A client that adds the
  two events doubles them.
point: [usage.input_tokens, usage.output_tokens, usage.cache_read_input_tokens]
features: [streaming]
request:
  messages:
    - {role: user, content: "What is seven times eight?"}
turns:
  - reply:
      content: Fifty-six.
      start_usage:
        input_tokens: 14
        cache_creation_input_tokens: 1200
        cache_read_input_tokens: 4800
        output_tokens: 3
      usage:
        input_tokens: 14
        cache_creation_input_tokens: 1200
        cache_read_input_tokens: 4800
        output_tokens: 9
