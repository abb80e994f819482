title: MCP calls run on the server and are echoed
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/mcp-connector
about: >-
  The connector has already made both calls, and one failed. The client runs neither, and echoes
  them with their server name and error flag. Only its own call gets a result.
point: loop
betas: [mcp-client-2025-11-20]
request:
  mcp_servers: [{type: url, name: atlas, url: "https://mcp.example.com/atlas"}]
  messages:
    - {role: user, content: "Look up Ærø and Ys in the atlas, and note the result."}
  tools:
    - {type: mcp_toolset, mcp_server_name: atlas}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      recording: mcp-connector.jsonl
    calls:
      - {name: save_note, result: stored as note M-54}
  - reply:
      recording: mcp-connector.jsonl
      exchange: 2
