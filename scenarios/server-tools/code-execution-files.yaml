title: File results from code execution are echoed
level: must
source: https://github.com/langchain-ai/langchain/issues/33920
about: >-
  Creating, changing and viewing a file each give a result of another shape. A client with a fixed
  list of block types keeps the calls and drops their results, which the API refuses.
point: loop
request:
  messages:
    - {role: user, content: Fix the greeting in the sandbox and note it.}
  tools:
    - {type: code_execution_20250825, name: code_execution}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_018oHA5YekyLRsEMjmcaCyvh
          name: text_editor_code_execution
          input: {command: create, path: "/tmp/hi.txt", file_text: Hej}
        - type: text_editor_code_execution_tool_result
          tool_use_id: srvtoolu_018oHA5YekyLRsEMjmcaCyvh
          content: {type: text_editor_code_execution_create_result, is_file_update: false}
        - type: server_tool_use
          id: srvtoolu_017bvodYnWZ5g57oPpktiY6Z
          name: text_editor_code_execution
          input: {command: str_replace, path: "/tmp/hi.txt", old_str: Hej, new_str: Hallå}
        - type: text_editor_code_execution_tool_result
          tool_use_id: srvtoolu_017bvodYnWZ5g57oPpktiY6Z
          content:
            type: text_editor_code_execution_str_replace_result
            old_start: 1
            old_lines: 1
            new_start: 1
            new_lines: 1
            lines: ["-Hej", "+Hallå"]
        - type: server_tool_use
          id: srvtoolu_01m4qVwgkm1aS7nHjyvCGA8z
          name: text_editor_code_execution
          input: {command: view, path: "/tmp/hi.txt"}
        - type: text_editor_code_execution_tool_result
          tool_use_id: srvtoolu_01m4qVwgkm1aS7nHjyvCGA8z
          content:
            type: text_editor_code_execution_view_result
            file_type: text
            content: Hallå
            num_lines: 1
            start_line: 1
            total_lines: 1
        - {type: tool_use, name: save_note, input: {text: The greeting is fixed}}
      message:
        container: {id: container_01UoeEeWRY9KJ4tS9sfKCnYK, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: save_note, result: stored as note S-44}
  - reply: It is noted.
