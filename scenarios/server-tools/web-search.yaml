title: A search and its results are echoed beside a client call
level: must
source: https://github.com/BerriAI/litellm/issues/17737
about: >-
  The server call goes back as server_tool_use and gets no tool_result. Its results go back as the
  list that they were, and so does the empty list of a search that found nothing.
point: loop
request:
  messages:
    - {role: user, content: "Search for when Åland ferries leave, and note it."}
  tools:
    - {type: web_search_20250305, name: web_search}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_018BQYU2vGGoGLVRVfhFQi92
          name: web_search
          input: {query: Åland färja tidtabell 1887}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_018BQYU2vGGoGLVRVfhFQi92
          content: []
        - type: server_tool_use
          id: srvtoolu_01r4eLrsPBDrEs2aFHKYt3wT
          name: web_search
          input: {query: Åland ferry timetable}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01r4eLrsPBDrEs2aFHKYt3wT
          content:
            - type: web_search_result
              url: https://example.com/ferry
              title: Färjor
              encrypted_content: E7ydTf2C0gqzBnPeXs9FF34TGIohfBkhEH6Jq/G/6pRNsg==
              page_age: 2 days ago
            - type: web_search_result
              url: https://example.org/aland
              title: Åland
              encrypted_content: EfO7t4y/MzmSRfgc+6id4zz127zsyeLllqEpqNy4HJTBFQ==
              page_age: null
        - {type: tool_use, name: save_note, input: {text: "Ferries leave at 07:45"}}
    calls:
      - {name: save_note, result: stored as note S-49}
  - reply: It is noted.
