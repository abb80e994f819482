title: An image in the opening message is sent again each round
level: must
source: https://platform.claude.com/docs/en/build-with-claude/vision
about: >-
  The image keeps its data, its media type and its place before the text, in the first request and
  in the next.
point: loop
request:
  messages:
    - role: user
      content:
        - type: image
          source:
            type: base64
            media_type: image/png
            data:
              "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGM4IacBAALAAQ/aQIG5AAAAAE\
              lFTkSuQmCC"
        - {type: text, text: Note the colour of this picture.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: The picture is red}}
    calls:
      - {name: save_note, result: stored as note N-200}
  - reply: It is red, and noted.
