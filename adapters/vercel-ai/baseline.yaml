format: 1
failures:
  caching/programmatic-unmarked:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  client-tools/bash:
    rules: [dispatch/not-run]
    reason: The bash tool's schema requires `command`, so a restart never reaches the handler
  mcp/call-and-result:
    rules: [echo/server-block]
    reason: A streamed MCP call keeps the empty input of its start event and ignores its deltas
  mcp/pending-call:
    rules: [echo/server-block, outcome/unexpected-error]
    reason: Streamed MCP input is lost, and a result whose call was in an earlier reply throws
  programmatic/both-callers:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/call-in-message-start:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/code-result-echoed:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/container-from-web-search:
    rules: [scenario/expectation]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/container-with-skills:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/handler-error:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/parallel-calls:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/second-execution:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/server-call-from-code:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  programmatic/single-call:
    rules: [programmatic/container-missing]
    reason: The container is sent back only with the opt-in forwardAnthropicContainerIdFromLastStep
  toolsets/batch-halts:
    rules: [dispatch/batch-order, dispatch/forbidden, echo/call]
    reason: Members run at once and go on after a failure, and the echoed input gains `action`
  toolsets/batch-order:
    rules: [dispatch/batch-order, echo/call]
    reason: Members run at once by default, and the echoed input gains `action`
  toolsets/beside-eager-tool:
    rules: [echo/call]
    reason: The echoed input gains an `action` field, as the members are one tool in this library
  toolsets/computer-member:
    rules: [echo/call]
    reason: The echoed input gains an `action` field, as the members are one tool in this library
  toolsets/computer-members:
    rules: [dispatch/batch-order, echo/call]
    reason: Members run at once by default, and the echoed input gains `action`
  toolsets/computer-screenshot:
    rules: [echo/call]
    reason: The echoed input gains an `action` field, as the members are one tool in this library
  toolsets/custom-tool-shares-name:
    rules: [echo/call]
    reason: The echoed input gains an `action` field, as the members are one tool in this library
  toolsets/disabled-member:
    rules: [loop/stopped-early]
    reason: A call to a disabled member throws, and no call of that reply is answered
  toolsets/disabled-member-halts:
    rules: [dispatch/not-run, loop/stopped-early]
    reason: A call to a disabled member throws, and no call of that reply is answered
  toolsets/halt-ends-with-turn:
    rules: [echo/call]
    reason: The echoed input gains an `action` field, as the members are one tool in this library
  toolsets/restated-defaults:
    rules: [dispatch/batch-order, echo/call]
    reason: Members run at once by default, and the echoed input gains `action`
