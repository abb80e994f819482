title: A disabled member is refused
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  The application has turned typing off, and the model asks for it anyway. The handler must not run.
  The call gets an error result that carries toolset_name, or the client fails with an error.
point: loop
request:
  messages:
    - {role: user, content: Type my password into the box.}
  tools:
    - {type: computer_toolset_20260801, configs: {type: {enabled: false}}}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: type, input: {text: sésame}}
    calls:
      - {name: type, run: never}
    then: [continue, stop]
    outcome: error
  - reply: I am not allowed to type.
