title: Citations gather on their block and are echoed
level: should
source: https://platform.claude.com/docs/en/build-with-claude/citations
about: >-
  Two citations arrive as deltas ahead of the text that they support. Each is added to the list of
  that block, not put in place of the last. The plain blocks around it get none.
point: loop
request:
  messages:
    - role: user
      content:
        - type: document
          source:
            type: text
            media_type: text/plain
            data: The rent is 950 €. It is due on the 1st.
          title: Lease
          citations: {enabled: true}
        - {type: text, text: Note what the lease says about rent.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: text, text: "The lease says that "}
        - type: text
          text: 950 € is due on the 1st
          citations:
            - type: char_location
              cited_text: "The rent is 950 €. "
              document_index: 0
              document_title: Lease
              start_char_index: 0
              end_char_index: 19
            - type: char_location
              cited_text: It is due on the 1st.
              document_index: 0
              document_title: Lease
              start_char_index: 19
              end_char_index: 40
        - {type: text, text: ", so I’ll note that."}
        - {type: tool_use, name: save_note, input: {text: "Rent: 950 € on the 1st"}}
    calls:
      - {name: save_note, result: stored as note N-95}
  - reply: It is noted.
