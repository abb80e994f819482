title: A full context window cuts a call like max_tokens
level: must
source: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
about: >-
  The first call is whole and the second is cut, under model_context_window_exceeded. The first may
  run or not. The second must not.
point: loop
request:
  messages:
    - {role: user, content: Write a.txt and b.txt.}
  tools:
    - name: write_file
      description: Writes a file. Without content, it is emptied.
      input_schema:
        type: object
        properties: {path: {type: string}, content: {type: string}}
        required: [path]
turns:
  - reply:
      content:
        - {type: tool_use, name: write_file, input: {path: a.txt, content: α}}
        - {type: tool_use, name: write_file, stream: ['{"path": "b.txt", ', '"content": "β, γ']}
      stop_reason: model_context_window_exceeded
    calls:
      - {name: write_file, result: wrote two bytes, run: optional}
      - {name: write_file, run: never}
    then: [continue, retry, stop]
    outcome: any
  - reply: I could not finish.
