title: Optional arguments stay optional, and absent
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  One schema requires some of its properties, at two levels, and the other requires none. A client
  that requires them all makes the model invent values. One that fills the gaps with null tells the
  handler to clear those fields.
point: loop
request:
  messages:
    - {role: user, content: "Move Ines to Porto, then list the contacts."}
  tools:
    - name: update_contact
      description: Changes the fields that are given.
      input_schema:
        type: object
        properties:
          name: {type: string}
          phone: {type: [string, "null"]}
          address:
            type: object
            properties: {city: {type: string}, street: {type: string}}
            required: [city]
        required: [name]
    - name: list_contacts
      description: Lists contacts.
      input_schema: {type: object, properties: {city: {type: string}, limit: {type: integer}}}
turns:
  - reply:
      content:
        - {type: tool_use, name: update_contact, input: {name: Ines, address: {city: Porto}}}
    calls:
      - {name: update_contact, result: contact C-5 changed}
  - reply:
      content:
        - {type: tool_use, name: list_contacts, input: {limit: 5}}
    calls:
      - {name: list_contacts, result: Ines of Porto and Rui of Faro}
  - reply: Ines is now in Porto.
