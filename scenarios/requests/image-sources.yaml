title: A JPEG stays a JPEG, and an image given by URL is sent
level: should
source: https://platform.claude.com/docs/en/build-with-claude/vision
about: >-
  One image is JPEG data and the other is a URL for the API to fetch. A client that knows only PNG
  data mislabels the first or loses the second.
point: request
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - role: user
      content:
        - type: image
          source:
            type: base64
            media_type: image/jpeg
            data:
              "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
              EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/wAALCAAIAAgBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAA\
              AP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AP//Z"
        - {type: image, source: {type: url, url: "https://photos.invalid/harbour.jpg"}}
        - {type: text, text: "Which picture is plain grey?"}
turns:
  - reply: The first one.
