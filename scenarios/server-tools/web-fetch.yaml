title: A fetched document is echoed whole
level: must
source: https://github.com/anthropics/anthropic-sdk-go/issues/346
about: >-
  The result nests a document inside a fetch result inside a result block. A client that converts
  response types to request types has to carry every level across.
point: loop
request:
  messages:
    - {role: user, content: "Read https://example.com/menu and note the soup."}
  tools:
    - {type: web_fetch_20250910, name: web_fetch, max_uses: 2, max_content_tokens: 5000}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01PJST7ChVbEXHtu2A1wrNR8
          name: web_fetch
          input: {url: "https://example.com/menu"}
        - type: web_fetch_tool_result
          tool_use_id: srvtoolu_01PJST7ChVbEXHtu2A1wrNR8
          content:
            type: web_fetch_result
            url: https://example.com/menu
            retrieved_at: "2026-11-03T09:15:04Z"
            content:
              type: document
              source: {type: text, media_type: text/plain, data: "Soup of the day: Kürbis, 6 €."}
              title: Menü
        - {type: tool_use, name: save_note, input: {text: The soup is pumpkin}}
    calls:
      - {name: save_note, result: stored as note S-48}
  - reply: It is noted.
