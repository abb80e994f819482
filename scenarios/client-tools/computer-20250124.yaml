title: The oldest current computer tool is not upgraded
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool#earlier-tool-versions
about: >-
  This model takes only computer_20250124, with its own beta. The display number is 0, which is a
  value and stays.
point: loop
betas: [computer-use-2025-01-24]
request:
  model: claude-sonnet-4-5
  messages:
    - {role: user, content: Type Ångström into the open field.}
  tools:
    - type: computer_20250124
      name: computer
      display_width_px: 1280
      display_height_px: 800
      display_number: 0
turns:
  - reply:
      content:
        - {type: tool_use, name: computer, input: {action: type, text: Ångström}}
    calls:
      - {name: computer, result: typed eight characters}
  - reply: It is typed.
