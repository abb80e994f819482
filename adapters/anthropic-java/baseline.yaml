format: 1
failures:
  programmatic/call-in-message-start:
    rules: [dispatch/not-run, loop/stopped-early]
    reason: The accumulator drops the content of message_start, so calls that come there never run.
  programmatic/parallel-calls:
    rules: [dispatch/not-run, loop/stopped-early]
    reason: The accumulator drops the content of message_start, so calls that come there never run.
  tools/invalid-json:
    rules: [dispatch/forbidden]
    reason: The accumulator replaces input that does not parse with {}, and the runner runs the call.
