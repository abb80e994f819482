title: Arguments that the schema does not list are passed on
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  One schema allows further properties outright, and the other by saying nothing. A client that
  closes the schemas, or keeps only the listed arguments, loses what the model wrote.
point: loop
request:
  messages:
    - {role: user, content: Log the sale and tag the photo.}
  tools:
    - name: log_event
      description: Logs an event, with any further fields.
      input_schema:
        type: object
        properties: {event: {type: string}}
        required: [event]
        additionalProperties: true
    - name: tag_photo
      description: Tags a photo. Each further argument is a tag.
      input_schema: {type: object, properties: {photo: {type: string}}, required: [photo]}
turns:
  - reply:
      content:
        - {type: tool_use, name: log_event, input: {event: sale, amount: 40}}
        - {type: tool_use, name: tag_photo, input: {photo: P-3, place: Évora}}
    calls:
      - {name: log_event, result: event E-12 logged}
      - {name: tag_photo, result: one tag set}
  - reply: Both are done.
