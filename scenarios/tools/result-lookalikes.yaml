title: A result that looks like something else is still text
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The files hold a zero, null, JSON, content blocks and an error message, and every read succeeds.
  No result is parsed and written again, taken for empty or flagged as an error.
point: loop
request:
  messages:
    - {role: user, content: Read every file in the folder.}
  tools:
    - name: read_file
      description: Reads a file.
      input_schema: {type: object, properties: {path: {type: string}}, required: [path]}
turns:
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: count}}
        - {type: tool_use, name: read_file, input: {path: owner}}
        - {type: tool_use, name: read_file, input: {path: enabled}}
        - {type: tool_use, name: read_file, input: {path: version}}
        - {type: tool_use, name: read_file, input: {path: name}}
        - {type: tool_use, name: read_file, input: {path: list}}
        - {type: tool_use, name: read_file, input: {path: last.log}}
        - {type: tool_use, name: read_file, input: {path: reply.json}}
        - {type: tool_use, name: read_file, input: {path: blocks.json}}
    calls:
      - {name: read_file, result: "0"}
      - {name: read_file, result: "null"}
      - {name: read_file, result: "false"}
      - {name: read_file, result: "1.10"}
      - {name: read_file, result: '"Ada"'}
      - {name: read_file, result: "[]"}
      - {name: read_file, result: "Error: disk full"}
      - {name: read_file, result: '{"is_error": true,  "error": "caf\u00e9", "cost": 1.50}'}
      - {name: read_file, result: '[{"type": "text", "text": "inner"}]'}
  - reply: I have read all nine.
