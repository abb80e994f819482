title: A call with broken JSON is not run
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/fine-grained-tool-streaming
about: >-
  With eager input streaming the API does not check the input, so the joined text may not be JSON.
  The client may answer with an error result, ask again or give up. It must not run the tool with a
  guess.
point: loop
request:
  messages:
    - {role: user, content: Write the word nope to answer.txt.}
  tools:
    - name: write_file
      description: Writes a file. Without content, it is emptied.
      input_schema:
        type: object
        properties: {path: {type: string}, content: {type: string}}
        required: [path]
      eager_input_streaming: true
turns:
  - reply:
      content:
        - type: tool_use
          name: write_file
          stream: ['{"path": "answer.txt", ', '"content": nope}']
    calls:
      - {name: write_file, run: never}
    then: [continue, retry, stop]
    outcome: any
  - reply: I could not write the file.
