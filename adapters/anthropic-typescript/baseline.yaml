format: 1
failures:
  streaming/block-without-deltas:
    rules: [messages/empty-text]
    reason: Without a thread, the runner echoes a reply as it came, empty text block included
