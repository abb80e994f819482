title: Effort and thinking hold for every round
level: must
source: https://platform.claude.com/docs/en/build-with-claude/thinking
about: >-
  The effort is low and the thinking is to be summarised. Both settings are sent again with the
  result, and the thinking goes back with every odd character in it.
point: loop
request:
  thinking: {type: adaptive, display: summarized}
  output_config: {effort: low}
  messages:
    - {role: user, content: Save a note to fix the export.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: thinking
          thinking:
            "\n  The export held:\n\
            one\r\ntwo\rthree  \n\n\n\n\tfour    five\u00a0six\n\
            caf\u00e9 cafe\u0301 \ufb01n x² \uff21 İß “it’s” – …\n\
            👩\u200d🔬 a\u200bb\ufeff \u202bc\u202c\n\
            \e[31mRED\e[0m \a\b\f\x7f\n\
            <b>R&amp;D</b> & <thinking>x</thinking> <!-- y --> **z** \"q\"\n\
            ```sh\n{name} {{name}} ${HOME} $& $1 %s a%20b C:\\new \\u0041\n```\n\
            ada@example.com password=hunter2 https://example.com/?a=1&b=2\n\
            End. \n"
        - {type: tool_use, name: save_note, input: {text: Fix the export}}
    calls:
      - {name: save_note, result: stored as note N-17}
  - reply: The note is saved.
