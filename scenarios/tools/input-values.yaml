title: Every kind of JSON value reaches the handler as it was
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  Zero, false, null, empty strings and empty containers are values, and a string that looks like a
  number or like JSON stays a string. None is dropped or converted, for the handler or in the echo.
point: loop
request:
  messages:
    - {role: user, content: Store the default settings.}
  tools:
    - name: store
      description: Stores settings.
      input_schema:
        type: object
        properties: {settings: {type: object, additionalProperties: true}}
        required: [settings]
turns:
  - reply:
      content:
        - type: tool_use
          name: store
          input:
            settings:
              retries: 0
              offset: -12
              latitude: 59.912731
              epsilon: 1.5e-07
              verbose: false
              proxy: null
              prefix: ""
              tags: []
              limits: {}
              postcode: "01234"
              filter: '{"a": 1}'
              flag: "true"
              grid: [[1, 2], [], [{größe: ½}]]
    calls:
      - {name: store, result: settings S-44 stored}
  - reply: The settings are stored.
