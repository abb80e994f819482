title: A failed command is echoed with its return code
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/code-execution-tool
about: >-
  The command ends with status 2 and writes only to stderr. That is an ordinary result and not a
  tool error. Echoed with a zero, it tells the model that the command worked.
point: loop
request:
  messages:
    - {role: user, content: Look for the log in the sandbox and note the outcome.}
  tools:
    - {type: code_execution_20250825, name: code_execution}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01Jt2MwQ6yEb8ZkHn4CxRv9S
          name: bash_code_execution
          input: {command: ls run.log}
        - type: bash_code_execution_tool_result
          tool_use_id: srvtoolu_01Jt2MwQ6yEb8ZkHn4CxRv9S
          content:
            type: bash_code_execution_result
            stdout: ""
            stderr: "ls: cannot access 'run.log': No such file or directory\n"
            return_code: 2
            content: []
        - {type: tool_use, name: save_note, input: {text: The log is missing}}
      message:
        container: {id: container_01Nf6bTy2AkR8mDq5ZsGu3Wc, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: save_note, result: stored as note S-51}
  - reply: There is no log, and that is noted.
