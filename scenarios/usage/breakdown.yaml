title: Counts inside usage are reported as they came
level: must
source: https://platform.claude.com/docs/en/build-with-claude/prompt-caching
about: >-
  Cache writes of each lifetime, and searches, have prices of their own. A library need not report
  them, but what it reports is what the reply said.
point: usage
request:
  messages:
    - {role: user, content: "What is twelve squared?"}
turns:
  - reply:
      content: One hundred and forty-four.
      start_usage:
        input_tokens: 19
        cache_creation_input_tokens: 5200
        cache_read_input_tokens: 0
        cache_creation: {ephemeral_5m_input_tokens: 1100, ephemeral_1h_input_tokens: 4100}
        output_tokens: 1
        service_tier: priority
      usage:
        output_tokens: 9
        server_tool_use: {web_search_requests: 2, web_fetch_requests: 1}
