title: A custom tool may be called web_search
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools
about: >-
  The block type says who runs a call, and its name does not. This web_search is the application's
  own, so it is declared with its schema, run and answered like any other.
point: loop
request:
  messages:
    - {role: user, content: Search our intranet for the canteen menu.}
  tools:
    - name: web_search
      description: Searches the intranet.
      input_schema: {type: object, properties: {query: {type: string}}, required: [query]}
turns:
  - reply:
      content:
        - {type: tool_use, name: web_search, input: {query: canteen menu}}
    calls:
      - {name: web_search, result: Tuesday is crêpes}
  - reply: There are crêpes on Tuesday.
