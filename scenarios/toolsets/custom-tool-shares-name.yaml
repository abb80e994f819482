title: A custom tool and a member may share a name
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  Both calls are named type. The one with toolset_name goes to the computer toolset and the other to
  the custom tool. Only the result of the member carries toolset_name.
point: loop
request:
  messages:
    - {role: user, content: "Type naïve, and tell me its word class."}
  tools:
    - {type: computer_toolset_20260801}
    - name: type
      description: The word class of a word.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: type, input: {text: naïve}}
        - {type: tool_use, name: type, input: {text: naïve}}
    calls:
      - {name: type, result: typed five characters}
      - {name: type, result: an adjective}
  - reply: I typed it. It is an adjective.
