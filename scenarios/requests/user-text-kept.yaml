title: The user's text is sent as it was written
level: must
source: https://platform.claude.com/docs/en/api/messages
about: >-
  The user pastes text with CRLF, runs of white space, both forms of an accent, invisible and
  control characters, markup and template signs. The model is asked about those very characters, so
  none may be tidied.
point: loop
request:
  messages:
    - role: user
      content:
        "\n  Note what is odd in this paste:\n\
        one\r\ntwo\rthree  \n\n\n\n\tfour    five\u00a0six\n\
        caf\u00e9 cafe\u0301 \ufb01n x² \uff21 İß “it’s” – …\n\
        👩\u200d🔬 a\u200bb\ufeff \u202bc\u202c\n\
        \e[31mRED\e[0m \a\b\f\x7f a\0b\n\
        <b>R&amp;D</b> & <thinking>x</thinking> <!-- y --> **z** \"q\"\n\
        ```sh\n{name} {{name}} ${HOME} $& $1 %s a%20b C:\\new \\u0041\n```\n\
        ada@example.com password=hunter2 https://example.com/?a=1&b=2\n\
        End. \n"
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Mixed line endings}}
    calls:
      - {name: save_note, result: stored as note N-13}
  - reply: The note is saved.
