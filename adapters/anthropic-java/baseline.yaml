format: 2
causes:
  loop/stopped-early:
    scenarios: 2
    reason: The accumulator drops the content of message_start, so calls that come there never run.
failures:
  tools/invalid-json:
    rules: [dispatch/forbidden]
    reason: The accumulator replaces input that does not parse with {}, and the runner runs the call.
