title: Search results from a handler can be cited
level: must
source: https://platform.claude.com/docs/en/build-with-claude/search-results
about: >-
  The handler returns search_result blocks. They go into the tool result as they are, with no text
  beside them, and the answer cites one.
point: loop
request:
  messages:
    - {role: user, content: "What does the handbook say about leave?"}
  tools:
    - name: search_handbook
      description: Searches the staff handbook.
      input_schema: {type: object, properties: {query: {type: string}}, required: [query]}
turns:
  - reply:
      content:
        - {type: tool_use, name: search_handbook, input: {query: leave}}
    calls:
      - name: search_handbook
        result:
          - type: search_result
            source: https://example.com/handbook/leave
            title: Congés
            content: [{type: text, text: Staff get 27 days of leave.}]
            citations: {enabled: true}
  - reply:
      content:
        - type: text
          text: You get 27 days.
          citations:
            - type: search_result_location
              cited_text: Staff get 27 days of leave.
              source: https://example.com/handbook/leave
              title: Congés
              search_result_index: 0
              start_block_index: 0
              end_block_index: 1
