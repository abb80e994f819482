title: A retry goes to the same container
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/code-execution-tool
about: >-
  The application names the container that holds its files, and the request is overloaded. A retry
  without the id succeeds, but in a new container that has none of them.
point: error
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  container: container_01Rk7mWq3TzbN5vYh2LcXe9D
  messages:
    - {role: user, content: Count the lines of tides.csv.}
  tools:
    - {type: code_execution_20250825, name: code_execution}
turns:
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
    then: [retry, stop]
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01Hq4ZtB8nWc2XyLk6PdVm3R
          name: bash_code_execution
          input: {command: wc -l tides.csv}
        - type: bash_code_execution_tool_result
          tool_use_id: srvtoolu_01Hq4ZtB8nWc2XyLk6PdVm3R
          content:
            type: bash_code_execution_result
            stdout: "730 tides.csv\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: It has 730 lines.}
      message:
        container: {id: container_01Rk7mWq3TzbN5vYh2LcXe9D, expires_at: "2099-01-01T12:00:00Z"}
