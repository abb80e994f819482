title: A PDF keeps its context, and its page citation is echoed
level: should
source: https://platform.claude.com/docs/en/build-with-claude/citations
about: >-
  The document has a context, which the model reads but cannot cite. The reply cites the PDF by page
  and not by character. Both go back with the tool result.
point: loop
request:
  messages:
    - role: user
      content:
        - type: document
          source:
            type: base64
            media_type: application/pdf
            data:
              "JVBERi0xLjQKMSAwIG9iago8PC9UeXBlL0NhdGFsb2cvUGFnZXMgMiAwIFI+PgplbmRvYmoKMiAwIG9iag\
              o8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PgplbmRvYmoKMyAwIG9iago8PC9UeXBlL1Bh\
              Z2UvUGFyZW50IDIgMCBSL01lZGlhQm94WzAgMCAyMDAgMTAwXS9Db250ZW50cyA0IDAgUi9SZXNvdXJjZX\
              M8PC9Gb250PDwvRjE8PC9UeXBlL0ZvbnQvU3VidHlwZS9UeXBlMS9CYXNlRm9udC9IZWx2ZXRpY2E+Pj4+\
              Pj4+PgplbmRvYmoKNCAwIG9iago8PC9MZW5ndGggNTY+PgpzdHJlYW0KQlQgL0YxIDEyIFRmIDIwIDUwIF\
              RkIChUaGUgZGVwb3NpdCBpcyAxOTAwIGV1cm9zLikgVGogRVQKZW5kc3RyZWFtCmVuZG9iagp4cmVmCjAg\
              NQowMDAwMDAwMDAwIDY1NTM1IGYgCjAwMDAwMDAwMDkgMDAwMDAgbiAKMDAwMDAwMDA1NCAwMDAwMCBuIA\
              owMDAwMDAwMTA1IDAwMDAwIG4gCjAwMDAwMDAyNTggMDAwMDAgbiAKdHJhaWxlcgo8PC9TaXplIDUvUm9v\
              dCAxIDAgUj4+CnN0YXJ0eHJlZgozNjIKJSVFT0YK"
          title: Lease
          context: This copy is a draft and has not been signed.
          citations: {enabled: true}
        - {type: text, text: Note what the lease says about the deposit.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: text
          text: The draft asks for 1900 euros.
          citations:
            - type: page_location
              cited_text: The deposit is 1900 euros.
              document_index: 0
              document_title: Lease
              start_page_number: 1
              end_page_number: 2
        - {type: tool_use, name: save_note, input: {text: The deposit is 1900 euros}}
    calls:
      - {name: save_note, result: stored as note N-96}
  - reply: It is noted.
