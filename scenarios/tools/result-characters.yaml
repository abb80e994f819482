title: A result keeps its white space and every character
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  Three files are read: one with odd white space, one with unusual and control characters, and one
  with markup. A model that is to edit them needs each as it is, and once, in that round and in
  later ones.
point: loop
request:
  messages:
    - {role: user, content: "Read Makefile, build.log and page.md."}
  tools:
    - name: read_file
      description: Reads a file.
      input_schema: {type: object, properties: {path: {type: string}}, required: [path]}
turns:
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: Makefile}}
    calls:
      - name: read_file
        result:
          "\n  all:\n\
          one\r\ntwo\rthree  \n\n\n\n\tfour    five\u00a0six\n\
          again\nagain\n\
          End. \n"
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: build.log}}
    calls:
      - name: read_file
        result:
          "\ufeffBuilding\n\
          caf\u00e9 cafe\u0301 \ufb01n x² \uff21 İß “it’s” – …\n\
          👩\u200d🔬 a\u200bb\ufeff \u202bc\u202c\n\
          \e[31mRED\e[0m \a\b\f\x7f a\0b\n\
          End."
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: page.md}}
    calls:
      - name: read_file
        result:
          "# Page\n\
          <b>R&amp;D</b> & <thinking>x</thinking> <!-- y --> **z** \"q\"\n\
          ```sh\n{name} {{name}} ${HOME} $& $1 %s a%20b C:\\new \\u0041\n```\n\
          ada@example.com password=hunter2 https://example.com/?a=1&b=2\n\
          End."
  - reply: I have read all three.
