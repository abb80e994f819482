title: The text of an error reaches the model whole
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The handler fails with a compiler's output, whose last line says what to do. A library may put
  words around it, or quote it, but does not cut it to one line or tidy it.
point: loop
request:
  messages:
    - {role: user, content: Read the build's settings.}
  tools:
    - name: read_file
      description: Reads a file.
      input_schema: {type: object, properties: {path: {type: string}}, required: [path]}
turns:
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: build.cfg}}
    calls:
      - name: read_file
        error:
          "build.cfg cannot be parsed\r\n\
          line 3:\tname  =  <Cafe\u0301 & “Zoë”>\r\n\
          \e[31m               ^ expected a quoted string\e[0m\n\n\n\
          The file was last written by the installer, which does not quote its values.\n\
          A copy from before that change is kept beside it, and can still be read.\n\
          Read build.cfg.bak instead."
  - reply: The file is damaged.
