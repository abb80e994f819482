title: A lost thread is replayed into the same container
level: must
source: https://platform.claude.com/docs/en/build-with-claude/message-threads
about: >-
  The thread expires, but the container that the application named does not. The request that
  replays the conversation names it again, or the model loses its files.
point: loop
features: [threads]
request:
  container: container_01Ly9eGc4UhB7rXs2KpWn6Tz
  messages:
    - {role: user, content: Note that the survey is in. Then count the lines of survey.csv.}
  tools:
    - {type: code_execution_20250825, name: code_execution}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: The survey is in}}
    calls:
      - {name: save_note, result: stored as note N-61}
  - reply:
      error:
        status: 404
        type: not_found_error
        message: The thread was not found.
        details: {error_code: thread_not_found}
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01Pz8FhN3cVj6RwKd2TmQy5B
          name: bash_code_execution
          input: {command: wc -l survey.csv}
        - type: bash_code_execution_tool_result
          tool_use_id: srvtoolu_01Pz8FhN3cVj6RwKd2TmQy5B
          content:
            type: bash_code_execution_result
            stdout: "212 survey.csv\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: The note is saved. The survey has 212 lines.}
      message:
        container: {id: container_01Ly9eGc4UhB7rXs2KpWn6Tz, expires_at: "2099-01-01T12:00:00Z"}
