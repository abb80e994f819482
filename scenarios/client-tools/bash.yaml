title: The bash tool runs on the client
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/bash-tool
about: >-
  Anthropic defines the tool, so it is declared by type with no schema, but the client runs it. A
  restart has no command, and gains none.
point: loop
request:
  messages:
    - {role: user, content: Restart the shell and show the date.}
  tools:
    - {type: bash_20250124, name: bash}
turns:
  - reply:
      content:
        - {type: tool_use, name: bash, input: {restart: true}}
    calls:
      - {name: bash, result: the shell has restarted}
  - reply:
      content:
        - {type: tool_use, name: bash, input: {command: 'LANG=fr_FR date "+%B" && echo ''é'' >&2'}}
    calls:
      - {name: bash, result: février}
  - reply: It is February.
