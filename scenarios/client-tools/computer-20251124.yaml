title: The earlier computer tool keeps its version and beta
level: must
source: https://github.com/maximhq/bifrost/issues/1150
about: >-
  This model needs computer_20251124, so the type must not be rewritten to an older one. It is one
  tool with an action argument, and neither its call nor its result has toolset_name.
point: loop
betas: [computer-use-2025-11-24]
request:
  model: claude-opus-4-5
  messages:
    - {role: user, content: Click the Öffnen button.}
  tools:
    - type: computer_20251124
      name: computer
      display_width_px: 1280
      display_height_px: 800
      enable_zoom: true
turns:
  - reply:
      content:
        - {type: tool_use, name: computer, input: {action: left_click, coordinate: [220, 96]}}
    calls:
      - {name: computer, result: pressed the open button}
  - reply: It is open.
