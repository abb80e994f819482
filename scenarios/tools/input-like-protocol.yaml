title: Input keys that the protocol also uses are only data
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The arguments are named type, id, index, cache_control and the like. A client that strips its own
  bookkeeping from every level of a block, or merges the input into the call, damages them.
point: loop
request:
  messages:
    - {role: user, content: File the ticket about the login page.}
  tools:
    - name: file_ticket
      description: Files a ticket.
      input_schema:
        type: object
        properties:
          type: {type: string}
          id: {type: string}
          name: {type: string}
          index: {type: integer}
          input: {type: string}
          partial_json: {type: string}
          cache_control: {type: string}
        required: [type, id, name, index, input, partial_json, cache_control]
turns:
  - reply:
      content:
        - type: tool_use
          name: file_ticket
          input:
            type: tool_result
            id: T-9
            name: Connexion échouée
            index: 3
            input: login
            partial_json: "{"
            cache_control: no-store
    calls:
      - {name: file_ticket, result: ticket T-9 filed}
  - reply: The ticket is filed.
