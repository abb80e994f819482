title: A server call is not run by the client
level: must
source: https://github.com/langchain-ai/langchainjs/issues/9911
about: >-
  The input of a server call streams in the same deltas as that of a client call. The type of the
  block at that index says whose it is. The turn is finished, so no handler runs and no request
  follows.
point: text
request:
  messages:
    - {role: user, content: Search for the population of Tórshavn.}
  tools:
    - type: web_search_20250305
      name: web_search
      max_uses: 3
      allowed_domains: [example.com]
      user_location: {type: approximate, country: FO, timezone: Atlantic/Faroe}
turns:
  - reply:
      content:
        - {type: text, text: "Searching. "}
        - type: server_tool_use
          id: srvtoolu_01Zy1ooLGuHwtPYgsQhZqosu
          name: web_search
          input: {query: Tórshavn population}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01Zy1ooLGuHwtPYgsQhZqosu
          content:
            - type: web_search_result
              url: https://example.com/faroe
              title: Føroyar
              encrypted_content: EFmfq23HWLER50u/alv6vUNeMmDGovJHi0EwopSqrGftrg==
              page_age: null
        - {type: text, text: "About 14,000 people live there."}
