title: Padded events are read, however they are grouped into chunks
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  The API pads each data line with spaces before its last brace, spells a ping with a space after
  the colon, and may put several events in one chunk. A client that matches on exact text, or reads
  one event for each chunk, loses part of the answer.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: "Where does the word fjord come from?"}
turns:
  - reply:
      recording: padded-text.jsonl
