title: Bash results from code execution are echoed
level: must
source: https://github.com/langchain-ai/langchain/issues/33920
about: >-
  The calls are named bash_code_execution, although the tool is declared as code_execution. One
  result has a file, a zero return code and an empty stderr, and the other is an error. None of that
  may be left out.
point: loop
request:
  messages:
    - {role: user, content: Plot the data in the sandbox and note the outcome.}
  tools:
    - {type: code_execution_20250825, name: code_execution}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01WR7FohprStw6izieBoh8YS
          name: bash_code_execution
          input: {command: python plot.py}
        - type: bash_code_execution_tool_result
          tool_use_id: srvtoolu_01WR7FohprStw6izieBoh8YS
          content:
            type: bash_code_execution_result
            stdout: "μ = 4.2\n"
            stderr: ""
            return_code: 0
            content: [{type: bash_code_execution_output, file_id: file_01JpPiJEAefTy8TgFb4Ez4rw}]
        - type: server_tool_use
          id: srvtoolu_0156VyyLTsUzZuu3P1b5WjQK
          name: bash_code_execution
          input: {command: python fit.py}
        - type: bash_code_execution_tool_result
          tool_use_id: srvtoolu_0156VyyLTsUzZuu3P1b5WjQK
          content:
            type: bash_code_execution_tool_result_error
            error_code: execution_time_exceeded
        - {type: tool_use, name: save_note, input: {text: The mean is 4.2}}
      message:
        container: {id: container_01H656MS9Yc4eb8r4kNV7oLY, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: save_note, result: stored as note S-50}
  - reply: It is noted.
