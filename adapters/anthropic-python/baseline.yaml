format: 1
failures:
  streaming/block-without-deltas:
    rules: [messages/empty-text]
    reason: Without a thread, the runner echoes the reply as it came, with its empty text block.
  tools/error-without-message:
    rules: [result/error-content]
    reason: The content of a custom tool's ToolError is sent as it is, even when empty.
