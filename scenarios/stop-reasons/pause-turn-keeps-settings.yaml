title: A resumed turn keeps the settings of its request
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools
about: >-
  The client may hand the pause to the application. If it resumes, the rest of the turn runs under
  the same system prompt, cache marker, beta, thinking, effort and stop sequence.
point: loop
betas: [context-management-2025-06-27]
request:
  system: [{type: text, text: You write about canals., cache_control: {type: ephemeral}}]
  thinking: {type: adaptive, display: summarized}
  output_config: {effort: low}
  stop_sequences: [END OF ANSWER]
  messages:
    - {role: user, content: Research the length of the Kiel Canal.}
  tools:
    - {type: web_search_20250305, name: web_search}
turns:
  - reply:
      content:
        - {type: thinking, thinking: A search will settle this.}
        - type: server_tool_use
          id: srvtoolu_01Bn6KxT2vRw9QmJc4YhZs7E
          name: web_search
          input: {query: Kiel Canal length}
      stop_reason: pause_turn
    then: [continue, stop]
    outcome: any
  - reply:
      content:
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01Bn6KxT2vRw9QmJc4YhZs7E
          content:
            - type: web_search_result
              url: https://example.com/kiel
              title: Nord-Ostsee-Kanal
              encrypted_content: EKq3vT8mZr1LwYc5Hn0XbJd7PsUe2GfAo9iRt4MxVk6NCw==
              page_age: null
        - {type: text, text: It is 98 km long.}
