title: An error page from the edge is still an HTTP error
level: must
source: https://platform.claude.com/docs/en/api/errors
about: >-
  An oversized request is turned away before it reaches the API, so the body may be HTML. The client
  reports the failure with its status, not a JSON syntax error or a success.
point: error
max_retries: 0
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Describe these thousand photographs.}
turns:
  - reply:
      error: {status: 413, body: "<html><body><h1>413 Request Entity Too Large</h1></body></html>"}
      headers: {content-type: text/html}
