title: Earlier turns are all sent, as they were
level: must
source: https://platform.claude.com/docs/en/api/messages
about: >-
  The conversation opens with 27 messages, many of them alike, and an earlier answer has CRLF, runs
  of white space, both forms of an accent, invisible and control characters, markup and template
  signs. None is tidied, dropped as a repeat or left out for its age.
point: loop
request:
  messages:
    - {role: user, content: "Show the sample, then be a clock."}
    - role: assistant
      content:
        "\n  The sample:\n\
        one\r\ntwo\rthree  \n\n\n\n\tfour    five\u00a0six\n\
        caf\u00e9 cafe\u0301 \ufb01n x² \uff21 İß “it’s” – …\n\
        👩\u200d🔬 a\u200bb\ufeff \u202bc\u202c\n\
        \e[31mRED\e[0m \a\b\f\x7f\n\
        <b>R&amp;D</b> & <thinking>x</thinking> <!-- y --> **z** \"q\"\n\
        ```sh\n{name} {{name}} ${HOME} $& $1 %s a%20b C:\\new \\u0041\n```\n\
        ada@example.com password=hunter2 https://example.com/?a=1&b=2\n\
        End. \n"
    - {role: user, content: Next.}
    - {role: assistant, content: Tick.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tock.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tick.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tock.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tick.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tock.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tick.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tock.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tick.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tock.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tick.}
    - {role: user, content: Next.}
    - {role: assistant, content: Tock.}
    - role: user
      content:
        - {type: text, text: Next.}
        - {type: text, text: Next.}
        - {type: text, text: Count those too and note the total.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Fourteen beats}}
    calls:
      - {name: save_note, result: stored as note N-14}
  - reply: The note is saved.
