title: An HTTP error reaches the application
level: must
source: https://platform.claude.com/docs/en/api/errors
about: >-
  The answer is a JSON error and not an event stream. A client that reads it as a stream finds no
  events and reports an empty success.
point: error
max_retries: 0
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: "Who am I signed in as?"}
turns:
  - reply:
      error: {status: 401, type: authentication_error, message: API key is invalid.}
