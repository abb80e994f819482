format: 1
failures:
  tools/error-without-message:
    rules: [result/error-content]
    reason: The content of a custom tool's ToolError is sent as it is, even when empty.
