title: A call that the stream broke off is not run
level: must
source: https://github.com/SamSaffron/term-llm/pull/955
about: >-
  The body ends cleanly in the middle of a tool input. What has arrived can be repaired into valid
  JSON, but it is not what the model asked for. The client may try again, send an error result or
  give up, and must not run the call.
point: loop
features: [streaming]
request:
  messages:
    - {role: user, content: Write the greeting to hello.txt.}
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
        - type: tool_use
          name: write_file
          input: {path: hello.txt, content: "Hello, world"}
          stream: ['{"path": "hello.txt"', ', "content": "Hel', 'lo, world"}']
      cut: {before: "content_block_delta#4", how: eof}
    then: [continue, retry, stop]
    outcome: any
  - reply: I could not write the file.
