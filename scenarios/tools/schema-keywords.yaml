title: Every keyword of a schema is sent
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  The tool is not strict, so the API takes all of JSON Schema below the root. A client that keeps
  only the keywords that it knows, or drops those that are zero, false or null, changes what the
  model may write.
point: loop
request:
  messages:
    - {role: user, content: Book room B12 for the first of March.}
  tools:
    - name: book_room
      description: Books a room.
      input_schema:
        type: object
        title: Booking
        properties:
          room: {type: string, pattern: '^[A-Z]\d+$', minLength: 2, maxLength: 4, examples: [A1]}
          day: {type: string, format: date, title: First day}
          version: {const: 2}
          host: {type: [string, "null"], default: null}
          seats: {anyOf: [{type: integer, minimum: 0, exclusiveMaximum: 90}, {type: "null"}]}
          floor: {oneOf: [{type: integer, enum: [2, 0, -1]}, {type: string, enum: [Roof, ""]}]}
          hours: {allOf: [{type: number}, {multipleOf: 0.5}], not: {const: 0}, default: 1}
          catered: {type: boolean, default: false, deprecated: true}
          guests: {type: array, items: {type: string}, minItems: 2, maxItems: 9, uniqueItems: true}
          slot: {type: array, prefixItems: [{type: integer}, {type: string}]}
          costs: {type: object, additionalProperties: {type: number}, minProperties: 1}
          extra: {}
        required: [room, day]
        dependentRequired: {catered: [seats]}
        additionalProperties: false
turns:
  - reply:
      content:
        - type: tool_use
          name: book_room
          input: {room: B12, day: "2027-03-01", host: Aoife, seats: 8, hours: 1.5, catered: true}
    calls:
      - {name: book_room, result: booking K-31 made}
  - reply: The room is booked.
