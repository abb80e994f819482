title: A paused turn is resumed
level: should
source: https://github.com/anthropics/anthropic-sdk-python/issues/1170
about: >-
  The server stopped its own loop with a search still open, twice. The reply is not the answer. The
  client sends it back as the last message, with the same tools, until the turn ends.
point: loop
request:
  messages:
    - {role: user, content: Research the tides at Saint-Malo.}
  tools:
    - {type: web_search_20250305, name: web_search}
turns:
  - reply:
      content:
        - {type: text, text: Searching.}
        - type: server_tool_use
          id: srvtoolu_01mtz2HjAxCaPaUhEPrwHVjB
          name: web_search
          input: {query: marées Saint-Malo}
      stop_reason: pause_turn
  - reply:
      content:
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01mtz2HjAxCaPaUhEPrwHVjB
          content:
            - type: web_search_result
              url: https://example.com/marees
              title: Marées
              encrypted_content: EoREvPlBXCwNV1+3GCgZ5eZqmgJErUCxtDIadCU9F/nuSg==
              page_age: null
        - type: server_tool_use
          id: srvtoolu_018iLssabCBEbU9GNcYMCRMg
          name: web_search
          input: {query: Saint-Malo tidal range}
      stop_reason: pause_turn
  - reply:
      content:
        - type: web_search_tool_result
          tool_use_id: srvtoolu_018iLssabCBEbU9GNcYMCRMg
          content:
            - type: web_search_result
              url: https://example.com/range
              title: Tidal range
              encrypted_content: ELD0UUaGfYedQkAG1A7N9g9pVD/ygNFfVpSPfcBqACnQSA==
              page_age: null
        - {type: text, text: The range reaches 13 metres.}
