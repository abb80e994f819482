format: 1
failures:
  scenario:
    rules: [echo/text]
    reason: the reply's text came back changed
