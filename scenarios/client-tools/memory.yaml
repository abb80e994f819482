title: The memory tool runs on the client
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/memory-tool
about: >-
  The model lists its memory, writes a file and renames it. Each command has other arguments, and
  the last has no path at all.
point: loop
request:
  messages:
    - {role: user, content: Remember that I prefer rooibos thé.}
  tools:
    - {type: memory_20250818, name: memory}
turns:
  - reply:
      content:
        - {type: tool_use, name: memory, input: {command: view, path: "/memories"}}
    calls:
      - {name: memory, result: the directory is empty}
  - reply:
      content:
        - type: tool_use
          name: memory
          input: {command: create, path: "/memories/tea.md", file_text: "Prefers rooibos thé.\n"}
    calls:
      - {name: memory, result: created one file}
  - reply:
      content:
        - type: tool_use
          name: memory
          input: {command: rename, old_path: "/memories/tea.md", new_path: "/memories/drinks.md"}
    calls:
      - {name: memory, result: renamed one file}
  - reply: I will remember.
