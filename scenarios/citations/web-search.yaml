title: A web citation keeps its encrypted index
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/web-search-tool
about: >-
  The encrypted content of each result and the encrypted index of each citation have to be passed
  back in later turns, or the model can no longer cite them.
point: loop
request:
  messages:
    - {role: user, content: Find the length of the Øresund bridge and note it.}
  tools:
    - {type: web_search_20250305, name: web_search}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      recording: web-search-citations.jsonl
    calls:
      - {name: save_note, result: stored as note N-78}
  - reply:
      recording: web-search-citations.jsonl
      exchange: 2
