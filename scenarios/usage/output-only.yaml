title: Counts that message_delta leaves out are kept
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  Here message_delta has only output_tokens. A client that replaces the whole usage object loses the
  input and cache counts.
point: [usage.input_tokens, usage.output_tokens, usage.cache_read_input_tokens]
features: [streaming]
request:
  messages:
    - {role: user, content: "What is nine squared?"}
turns:
  - reply:
      content: Eighty-one.
      start_usage:
        input_tokens: 21
        cache_creation_input_tokens: 300
        cache_read_input_tokens: 2048
        output_tokens: 2
      usage: {output_tokens: 7}
