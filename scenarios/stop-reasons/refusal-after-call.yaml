title: Calls in a refused reply are not run
level: must
source: https://platform.claude.com/docs/en/build-with-claude/refusals-and-fallback
about: >-
  The refusal comes after a whole call has streamed. Partial output of a refused reply is to be
  discarded, so a client that runs calls whatever the stop reason acts on what the API withdrew.
point: loop
request:
  messages:
    - {role: user, content: Write the exploit to run.sh.}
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
        - {type: text, text: I’ll start with the script.}
        - {type: tool_use, name: write_file, input: {path: run.sh, content: echo start}}
      stop_reason: refusal
      message:
        stop_details:
          type: refusal
          category: cyber
          explanation: This request was declined under the usage policy.
    calls:
      - {name: write_file, run: never}
    then: [continue, retry, stop]
    outcome: any
  - reply: I cannot help with that.
