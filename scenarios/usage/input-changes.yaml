title: A later input count replaces the first
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  When a server tool runs, input is read again, and the counts in message_delta are larger than at
  the start. A client that takes input only from message_start reports a fraction of the bill.
point: [usage.input_tokens, usage.output_tokens]
features: [streaming]
request:
  messages:
    - {role: user, content: Search for the height of Galdhøpiggen.}
  tools:
    - {type: web_search_20250305, name: web_search}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01GBq9MbkQEerx44QDF3pp8p
          name: web_search
          input: {query: Galdhøpiggen height}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01GBq9MbkQEerx44QDF3pp8p
          content:
            - type: web_search_result
              url: https://example.com/peaks
              title: Peaks of Norway
              encrypted_content: EnjBu7hzRNtwzwBAEYEfFXH46Jv9pv1U2GC3O0JuIfOWcg==
              page_age: null
        - {type: text, text: It is 2469 metres high.}
      start_usage:
        input_tokens: 2100
        cache_creation_input_tokens: 0
        cache_read_input_tokens: 0
        output_tokens: 4
      usage:
        input_tokens: 9350
        cache_creation_input_tokens: 0
        cache_read_input_tokens: 2048
        output_tokens: 96
        server_tool_use: {web_search_requests: 1, web_fetch_requests: 0}
