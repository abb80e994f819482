title: A retried request reports the usage of its answer
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  The first attempt is turned away, and costs nothing. The counts are those of the reply that came,
  once, however many attempts it took.
point: [usage.input_tokens, usage.output_tokens]
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a river in Latvia.}
turns:
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
  - reply:
      content: The Daugava.
      start_usage:
        input_tokens: 19
        cache_creation_input_tokens: 200
        cache_read_input_tokens: 1300
        output_tokens: 1
      usage: {output_tokens: 7}
