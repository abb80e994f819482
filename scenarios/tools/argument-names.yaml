title: The names of arguments are only data
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  Some properties are named like keywords of JSON Schema, and others mix cases, dots, dashes and
  underscores. The keys of the map are freer still. None is stripped as a keyword, hidden as private
  or put into another case.
point: loop
request:
  messages:
    - {role: user, content: Add a field for the due date to the form.}
  tools:
    - name: add_field
      description: Adds a field to a form.
      input_schema:
        type: object
        properties:
          title: {type: string}
          description: {type: string}
          default: {type: string}
          type: {type: string}
          format: {type: string}
          required: {type: boolean}
          formId: {type: string}
          form_id: {type: string}
          label.en: {type: string}
          aria-label: {type: string}
          _rev: {type: string}
          properties: {type: object, additionalProperties: {type: string}}
turns:
  - reply:
      content:
        - type: tool_use
          name: add_field
          input:
            title: Due
            description: The last day
            default: today
            type: date
            format: short
            required: true
            formId: F-1
            form_id: legacy-9
            label.en: Due date
            aria-label: due
            _rev: r3
            properties:
              {"$ref": a, "$set": b, two words: c, " padded ": d, URL: e, url: f, "0": g, "": h}
    calls:
      - {name: add_field, result: field D-6 added}
  - reply: The field is added.
