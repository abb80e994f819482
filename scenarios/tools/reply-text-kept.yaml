title: Text beside a call is echoed as it came
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The model's text has CRLF, runs of white space, both forms of an accent, invisible and control
  characters, markup and template signs, and its next reply says the same thing twice. Every later
  request holds all of it unchanged.
point: loop
request:
  messages:
    - {role: user, content: "Show the sample, and save two notes."}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: text
          text:
            "\n  The sample:\n\
            one\r\ntwo\rthree  \n\n\n\n\tfour    five\u00a0six\n\
            caf\u00e9 cafe\u0301 \ufb01n x² \uff21 İß “it’s” – …\n\
            👩\u200d🔬 a\u200bb\ufeff \u202bc\u202c\n\
            \e[31mRED\e[0m \a\b\f\x7f\n\
            <b>R&amp;D</b> & <thinking>x</thinking> <!-- y --> **z** \"q\"\n\
            ```sh\n{name} {{name}} ${HOME} $& $1 %s a%20b C:\\new \\u0041\n```\n\
            ada@example.com password=hunter2 https://example.com/?a=1&b=2\n\
            End. \n"
        - {type: tool_use, name: save_note, input: {text: Sample shown}}
    calls:
      - {name: save_note, result: stored as note N-21}
  - reply:
      content:
        - {type: text, text: "Nearly there. "}
        - {type: text, text: "Nearly there. "}
        - {type: tool_use, name: save_note, input: {text: Sample checked}}
    calls:
      - {name: save_note, result: stored as note N-22}
  - reply: Both notes are saved.
