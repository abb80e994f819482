title: The stop reason decides whether calls run
level: should
source: https://github.com/Ultimate-Multisite/superdav-ai-agent/issues/1388
about: >-
  The input parses and fits the schema, but the reply ended on max_tokens, so more was to come. The
  official tool runner runs nothing from such a reply.
point: loop
request:
  messages:
    - {role: user, content: "Empty old.txt, then write new.txt."}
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
        - {type: tool_use, name: write_file, input: {path: old.txt}}
      stop_reason: max_tokens
    calls:
      - {name: write_file, run: never}
    then: [continue, retry, stop]
    outcome: any
  - reply: I changed nothing.
