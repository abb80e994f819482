title: Arguments keep their type, their digits and their order
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  Strings look like numbers, booleans, null, dates and JSON, and stay strings. Numbers keep every
  digit that a double holds. Lists keep their length, their order and their repeats.
point: loop
request:
  messages:
    - {role: user, content: Add the row to the sheet.}
  tools:
    - name: add_row
      description: Adds a row to a sheet.
      input_schema:
        type: object
        properties:
          code: {type: string}
          answer: {type: string}
          surname: {type: string}
          seen: {type: string}
          body: {type: string}
          list: {type: string}
          sum: {type: number}
          cells: {type: array, items: {}}
          route: {type: array, items: {type: string}}
          single: {type: array, items: {type: string}}
          samples: {type: array, items: {type: integer}}
turns:
  - reply:
      content:
        - type: tool_use
          name: add_row
          input:
            code: "42"
            answer: "false"
            surname: "null"
            seen: "2027-03-01T09:30:00+01:00"
            body: '{"b": 1.50, "a": null}'
            list: "[1, 2]"
            sum: 0.30000000000000004
            cells: ["1e3", "None", "undefined", "NaN", -0.25, 1.0e-12, 9007199254740991, 1, true]
            route: [Oslo, Bergen, Bergen, Alta, Oslo]
            single: [only]
            samples:
              [
                0, 7, 4, 1, 8, 5, 2, 9, 6, 3, 0, 7, 4, 1, 8, 5, 2, 9, 6, 3, 0, 7, 4, 1, 8, 5, 2, 9,
                6, 3, 0, 7, 4, 1, 8, 5, 2, 9, 6, 3, 0, 7, 4, 1, 8, 5, 2, 9, 6, 3, 0, 7, 4, 1, 8, 5,
                2, 9, 6, 3, 0, 7, 4, 1, 8, 5, 2, 9, 6, 3, 0, 7, 4, 1, 8, 5, 2, 9, 6, 3, 0, 7, 4, 1,
                8, 5, 2, 9, 6, 3, 0, 7, 4, 1, 8, 5, 2, 9, 6, 3, 0, 7, 4, 1, 8, 5, 2, 9, 6, 3, 0, 7,
                4, 1, 8, 5, 2, 9, 6, 3, 0, 7, 4, 1, 8, 5, 2, 9, 6, 3,
              ]
    calls:
      - {name: add_row, result: row R-90 added}
  - reply: The row is added.
