title: A document result stays a document
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The handler returns a document block, which goes inside the tool_result with its source and title.
point: loop
request:
  messages:
    - {role: user, content: Fetch the lease.}
  tools:
    - name: get_file
      description: Fetches a stored file.
      input_schema: {type: object, properties: {name: {type: string}}, required: [name]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_file, input: {name: lease}}
    calls:
      - name: get_file
        result:
          - type: document
            source: {type: text, media_type: text/plain, data: The rent is 950 € a month.}
            title: Lease
  - reply: The rent is 950 €.
