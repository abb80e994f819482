title: An unstreamed reply that ends on a cut call is not run
level: must
source: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
about: >-
  Without streaming, a cut input is still a well-formed object, here one that lacks the content.
  Only max_tokens with a call as the last block shows that it is unfinished. Running it would empty
  the file.
point: loop
skip_deliveries: [as-recorded, no-threads, recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Write the recipe to recipe.txt.}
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
        - {type: tool_use, name: write_file, input: {path: recipe.txt}}
      stop_reason: max_tokens
    calls:
      - {name: write_file, run: never}
    then: [continue, retry, stop]
    outcome: any
  - reply: I could not write the recipe.
