title: A failed server call is content, and is echoed
level: must
source: https://github.com/anthropics/anthropic-sdk-go/issues/346
about: >-
  A search error is an object where results would be a list, and a fetch error has no document. The
  request itself succeeded, and both blocks go back with their error codes.
point: loop
request:
  messages:
    - {role: user, content: "Look up https://example.com/closed and note what happens."}
  tools:
    - {type: web_search_20250305, name: web_search}
    - {type: web_fetch_20250910, name: web_fetch}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01eGQKZeLwRkTx76MpzucRVH
          name: web_search
          input: {query: example closed}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01eGQKZeLwRkTx76MpzucRVH
          content: {type: web_search_tool_result_error, error_code: unavailable}
        - type: server_tool_use
          id: srvtoolu_01vV347Ymvn9jRQQvzMG4gDn
          name: web_fetch
          input: {url: "https://example.com/closed"}
        - type: web_fetch_tool_result
          tool_use_id: srvtoolu_01vV347Ymvn9jRQQvzMG4gDn
          content: {type: web_fetch_tool_result_error, error_code: url_not_accessible}
        - {type: tool_use, name: save_note, input: {text: The page is not reachable}}
    calls:
      - {name: save_note, result: stored as note S-57}
  - reply: It is noted.
