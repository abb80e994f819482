title: A result block of a new kind is echoed
level: should
source: https://github.com/langchain-ai/langchain/issues/33920
about: >-
  New server tools bring new block types. The beta and the blocks here are made up, and stand for
  the next one. A client that keeps only the types it knows sends back a call without its result.
point: loop
betas: [sandbox-clock-2099-01-01]
request:
  messages:
    - {role: user, content: Check the sandbox clock and note it.}
  tools:
    - {type: code_execution_20250825, name: code_execution}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01M5H44gbSNqB1curd6bdjmg
          name: clock_code_execution
          input: {zone: Europe/Zurich}
        - type: clock_code_execution_tool_result
          tool_use_id: srvtoolu_01M5H44gbSNqB1curd6bdjmg
          content: {type: clock_code_execution_result, time: "09:15"}
        - {type: tool_use, name: save_note, input: {text: "It is 09:15 in Zürich"}}
    calls:
      - {name: save_note, result: stored as note S-36}
  - reply: It is noted.
