format: 1
failures:
  caching/programmatic-unmarked:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  client-tools/text-editor:
    rules: [dispatch/not-run]
    reason: The editor's schema wants `new_str` for an insert, and the API sends `insert_text`
  mcp/call-and-result:
    rules: [echo/server-block]
    reason: The stream reader's list of block types has no MCP blocks, so they are dropped
  mcp/listing-and-configs:
    rules: [echo/server-block]
    reason: The stream reader's list of block types has no MCP blocks, so they are dropped
  mcp/pending-call:
    rules: [echo/server-block]
    reason: The stream reader's list of block types has no MCP blocks, so they are dropped
  programmatic/both-callers:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  programmatic/call-in-message-start:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  programmatic/code-result-echoed:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  programmatic/container-from-web-search:
    rules: [scenario/expectation]
    reason: The agent does not send a reply's container back
  programmatic/container-given:
    rules: [dispatch/not-run, echo/call]
    reason: Input that comes whole in the start event is lost
  programmatic/container-with-skills:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  programmatic/finished-turn-in-history:
    rules: [declared/messages, server-tool/call-left-open]
    reason: The request writer drops code_execution_tool_result blocks
  programmatic/handler-error:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  programmatic/newer-tool-version:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  programmatic/parallel-calls:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  programmatic/second-execution:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  programmatic/server-call-from-code:
    rules: [dispatch/not-run, echo/call, echo/server-block, programmatic/container-missing]
    reason: Input in the start event, the fetch result and the container are all lost
  programmatic/single-call:
    rules: [dispatch/not-run, echo/call, programmatic/container-missing]
    reason: Input that comes whole in the start event is lost, and the container is not sent back
  server-tools/code-execution-bash:
    rules: [echo/server-block]
    reason: The stream reader's list of block types has no code results, so they are dropped
  server-tools/code-execution-files:
    rules: [echo/server-block]
    reason: The stream reader's list of block types has no code results, so they are dropped
  server-tools/dynamic-filtering:
    rules: [echo/server-block, programmatic/container-missing]
    reason: The code result and the nested call's input are lost, so the code looks unfinished
  server-tools/web-fetch:
    rules: [echo/server-block]
    reason: The stream reader's list of block types has no web_fetch_tool_result, so it is dropped
  server-tools/web-tool-errors:
    rules: [echo/server-block]
    reason: The stream reader's list of block types has no web_fetch_tool_result, so it is dropped
  stop-reasons/context-window-exceeded:
    rules: [dispatch/forbidden]
    reason: The agent runs every call that parses, whatever the stop reason
  stop-reasons/incomplete-block:
    rules: [dispatch/unasked, echo/added-block]
    reason: '`incomplete` is ignored, and the cut input is closed by a partial parser and run'
  stop-reasons/max-tokens-in-input:
    rules: [dispatch/forbidden]
    reason: The agent runs every call that parses, whatever the stop reason
  stop-reasons/max-tokens-unstreamed-call:
    rules: [dispatch/forbidden]
    reason: The agent runs every call that parses, whatever the stop reason
  stop-reasons/refusal-after-call:
    rules: [dispatch/forbidden]
    reason: The agent runs every call that parses, whatever the stop reason
  streaming/eof-in-tool-input:
    rules: [dispatch/forbidden]
    reason: An early end of the stream goes unnoticed, and the half-read call is run
  streaming/two-message-deltas:
    rules: [outcome/usage]
    reason: The usage of each message_delta is added up, though it is cumulative
  tool-search/client-reference:
    rules: [result/tool-reference]
    reason: The request writer drops tool_reference blocks from a result
  tool-search/client-references-beside-text:
    rules: [result/tool-reference]
    reason: The request writer drops tool_reference blocks from a result
  tools/error-without-message:
    rules: [result/error-flag]
    reason: A ToolMessage's error status is never sent as is_error
  tools/handler-error:
    rules: [result/error-flag]
    reason: A ToolMessage's error status is never sent as is_error
  tools/input-fails-schema:
    rules: [result/error-flag]
    reason: A ToolMessage's error status is never sent as is_error
  tools/one-of-several-fails:
    rules: [result/error-flag]
    reason: A ToolMessage's error status is never sent as is_error
  tools/unknown-tool:
    rules: [result/error-flag]
    reason: A ToolMessage's error status is never sent as is_error
