title: Every text block of a result is sent, in order
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The handler returns four text blocks, two of them alike and one with odd white space and
  characters. None is dropped, moved or tidied.
point: loop
request:
  messages:
    - {role: user, content: Read the pages of minutes.txt.}
  tools:
    - name: read_file
      description: Reads a file.
      input_schema: {type: object, properties: {path: {type: string}}, required: [path]}
turns:
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: minutes.txt}}
    calls:
      - name: read_file
        result:
          - {type: text, text: Vote postponed.}
          - {type: text, text: Vote postponed.}
          - type: text
            text:
              "\n  Annex:\n\
              one\r\ntwo\rthree  \n\n\n\n\tfour    five\u00a0six\n\
              caf\u00e9 cafe\u0301 \ufb01n x² \uff21 İß “it’s” – …\n\
              👩\u200d🔬 a\u200bb\ufeff \u202bc\u202c\n\
              \e[31mRED\e[0m \a\b\f\x7f a\0b\n\
              <b>R&amp;D</b> & <thinking>x</thinking> <!-- y --> **z** \"q\"\n\
              ```sh\n{name} {{name}} ${HOME} $& $1 %s a%20b C:\\new \\u0041\n```\n\
              ada@example.com password=hunter2 https://example.com/?a=1&b=2\n\
              End. \n"
          - {type: text, text: Motion carried.}
  - reply: It was carried at the third try.
