title: An overload is retried
level: should
source: https://github.com/huggingface/tau/issues/333
about: >-
  Status 529 is not a standard one, so it is missing from many lists of statuses to retry. It passes
  like any other server error.
point: loop
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a lake in Finland.}
turns:
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
  - reply: Päijänne.
