title: A resumed turn reports its last usage, or the sum
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools
about: >-
  The turn is paused and then ends. A client that resumes it may report the last message's counts,
  or their sum over both replies. The counts of the paused reply alone are neither.
point: [usage.input_tokens, usage.output_tokens]
request:
  messages:
    - {role: user, content: Research the length of the Kiel Canal.}
  tools:
    - {type: web_search_20250305, name: web_search}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01Pv6YeRk2DxTn8JwGb4ZsMu
          name: web_search
          input: {query: Kiel Canal length}
      stop_reason: pause_turn
      start_usage:
        input_tokens: 2200
        cache_creation_input_tokens: 1100
        cache_read_input_tokens: 0
        output_tokens: 1
      usage: {output_tokens: 41}
    then: [continue, stop]
    outcome: any
  - reply:
      content:
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01Pv6YeRk2DxTn8JwGb4ZsMu
          content:
            - type: web_search_result
              url: https://example.com/kiel
              title: Nord-Ostsee-Kanal
              encrypted_content: Eq3vTn0cXb7LmWk1Rz9aYd4HsPf6UjGe2NwQo8KiVt5BxA==
              page_age: null
        - {type: text, text: It is 98 kilometres long.}
      start_usage:
        input_tokens: 5300
        cache_creation_input_tokens: 0
        cache_read_input_tokens: 1100
        output_tokens: 1
      usage: {output_tokens: 17}
