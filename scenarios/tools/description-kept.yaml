title: Descriptions are sent as they were written
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  The descriptions of the tool and of its argument have several paragraphs, indentation, markup and
  unusual characters. They are the model's manual, so none is tidied or cut to its first line.
point: loop
request:
  messages:
    - {role: user, content: Save a note to call Zoë.}
  tools:
    - name: save_note
      description: &manual
        "\n  Saves a note. It may hold any of this:\n\
        one\r\ntwo\rthree  \n\n\n\n\tfour    five\u00a0six\n\
        caf\u00e9 cafe\u0301 \ufb01n x² \uff21 İß “it’s” – …\n\
        👩\u200d🔬 a\u200bb\ufeff \u202bc\u202c\n\
        \e[31mRED\e[0m \a\b\f\x7f\n\
        <b>R&amp;D</b> & <thinking>x</thinking> <!-- y --> **z** \"q\"\n\
        ```sh\n{name} {{name}} ${HOME} $& $1 %s a%20b C:\\new \\u0041\n```\n\
        ada@example.com password=hunter2 https://example.com/?a=1&b=2\n\
        End. \n"
      input_schema:
        type: object
        description: One note.
        properties: {text: {type: string, description: *manual}}
        required: [text]
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Call Zoë}}
    calls:
      - {name: save_note, result: stored as note N-20}
  - reply: The note is saved.
