title: Null, false, zero and empty arguments are passed on
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  Each is an argument of its own, and optional. Null clears a field where an absent argument leaves
  it alone, so dropping one changes what the handler does. Lists hold such values too.
point: loop
request:
  messages:
    - {role: user, content: Reset task 7.}
  tools:
    - name: update_task
      description: Changes the fields that are given. Null clears one.
      input_schema:
        type: object
        properties:
          task: {type: integer}
          owner: {type: [string, "null"]}
          done: {type: boolean}
          progress: {type: integer}
          note: {type: string}
          labels: {type: array, items: {type: string}}
          fields: {type: object}
          cells: {type: array, items: {}}
        required: [task]
turns:
  - reply:
      content:
        - type: tool_use
          name: update_task
          input:
            task: 7
            owner: null
            done: false
            progress: 0
            note: ""
            labels: []
            fields: {}
            cells: [null, 0, false, "", [], {}, {due: null}, null]
    calls:
      - {name: update_task, result: task 7 reset}
  - reply: The task is reset.
