title: An answer split by citations is reported whole
level: must
source: https://platform.claude.com/docs/en/build-with-claude/citations
about: >-
  Citations split one sentence into several text blocks. This one cites a block of custom content,
  in a document without a title. The answer is the blocks joined, and the cited text is no part of
  it.
point: text
request:
  messages:
    - role: user
      content:
        - type: document
          source:
            type: content
            content:
              - {type: text, text: "Check-in is at 15:00."}
              - {type: text, text: Le petit déjeuner est à 7 h.}
          citations: {enabled: true}
        - {type: text, text: "When is breakfast?"}
turns:
  - reply:
      content:
        - {type: text, text: "Breakfast is "}
        - type: text
          text: at seven
          citations:
            - type: content_block_location
              cited_text: Le petit déjeuner est à 7 h.
              document_index: 0
              document_title: null
              start_block_index: 1
              end_block_index: 2
        - {type: text, text: "."}
