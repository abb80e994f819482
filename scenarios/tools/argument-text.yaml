title: The text of an argument is passed on as it was
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The file's content has CRLF, runs of white space, both forms of an accent, invisible and control
  characters, markup and template signs, as an argument and inside a list. The handler writes what
  it gets, and two later requests show the model what it wrote.
point: loop
request:
  messages:
    - {role: user, content: Write the fixture.}
  tools:
    - name: write_file
      description: Writes a file, and then appends to it.
      input_schema:
        type: object
        properties:
          path: {type: string}
          content: {type: string}
          append: {type: array, items: {type: object, properties: {text: {type: string}}}}
        required: [path, content]
turns:
  - reply:
      content:
        - type: tool_use
          name: write_file
          input:
            path: ./Test Data//../Fixture.TXT
            content: &text
              "\n  A fixture:\n\
              one\r\ntwo\rthree  \n\n\n\n\tfour    five\u00a0six\n\
              caf\u00e9 cafe\u0301 \ufb01n x² \uff21 İß “it’s” – …\n\
              👩\u200d🔬 a\u200bb\ufeff \u202bc\u202c\n\
              \e[31mRED\e[0m \a\b\f\x7f a\0b\n\
              <b>R&amp;D</b> & <thinking>x</thinking> <!-- y --> **z** \"q\"\n\
              ```sh\n{name} {{name}} ${HOME} $& $1 %s a%20b C:\\new \\u0041\n```\n\
              ada@example.com password=hunter2 https://example.com/?a=1&b=2\n\
              End. \n"
            append: [{text: *text}, {text: " "}]
    calls:
      - {name: write_file, result: fixture written}
  - reply:
      content:
        - {type: tool_use, name: write_file, input: {path: ~/eol.txt, content: "\r\n"}}
    calls:
      - {name: write_file, result: two bytes written}
  - reply: Both files are written.
