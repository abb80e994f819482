title: The toolset configs are kept, and the listing is echoed
level: must
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/resources/beta/messages/messages.ts
about: >-
  The entry allows one tool of the server and turns the rest off. The reply opens with the listing
  that the API fetched, and sending it back pins those tools for later requests.
point: loop
betas: [mcp-client-2026-09-15]
request:
  mcp_servers:
    - type: url
      name: atlas
      url: https://mcp.example.com/atlas
      authorization_token: example-token
  messages:
    - {role: user, content: Note which atlas tools I may use.}
  tools:
    - type: mcp_toolset
      mcp_server_name: atlas
      default_config: {enabled: false}
      configs: {locate: {enabled: true}}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: mcp_tool_listing
          mcp_server_name: atlas
          tools:
            - name: locate
              description: Finds a place.
              input_schema: {type: object, properties: {place: {type: string}}, required: [place]}
        - {type: tool_use, name: save_note, input: {text: Only locate}}
    calls:
      - {name: save_note, result: stored as note M-11}
  - reply: You may use locate.
