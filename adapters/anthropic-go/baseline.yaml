format: 1
failures:
  streaming/carriage-returns:
    rules: [outcome/stop-reason, outcome/text]
    reason: The decoder splits lines with bufio.Scanner, for which a bare CR ends no line.
  tools/invalid-json:
    rules: [dispatch/forbidden]
    reason: Accumulate replaces input that is not valid JSON with {}, and the runner runs the call.
