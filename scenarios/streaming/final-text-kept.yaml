title: The answer reaches the application as it came
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  The answer has CRLF, runs of white space, both forms of an accent, invisible and control
  characters, markup and template signs, and ends in two blocks that are alike. The application gets
  all of it, with nothing tidied or put between the blocks.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: Show the sample.}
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
        - {type: text, text: "Done.\n"}
        - {type: text, text: "Done.\n"}
