title: A call cut by max_tokens is not run
level: must
source: https://github.com/Ultimate-Multisite/superdav-ai-agent/issues/1388
about: >-
  The stream is complete, but the input stops inside a string. A lenient parser makes a plausible
  call of it, which would write half the file or empty it. The client may stop, ask again or send an
  error result.
point: loop
request:
  messages:
    - {role: user, content: Write the poem to poem.txt.}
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
          stream: ['{"path": "poem.txt"', ', "content": "Über allen Gip']
      stop_reason: max_tokens
    calls:
      - {name: write_file, run: never}
    then: [continue, retry, stop]
    outcome: any
  - reply: I could not write the poem.
