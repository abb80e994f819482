# The shape of a scenario's `host` key. mock_server/util/shape.hpp describes the notation.

host:
  rule!: string
  start: host_start
  hooks:
    - name!: string /^[a-z0-9-]+$/
      type!: enum command http mcp_tool
      event!: enum PreToolUse UserPromptSubmit
      matcher: string
      timeout: number 0..3600
      onFailure: enum continue block
      command: string
  answers:
    - $with: host_held_pattern
      result: string
      error: string
      allow: boolean
      output: string | object
      exit: integer 0..255
      stderr: string
      killed: boolean
      status: integer 200..599
  user:
    - $by: action
      message: {$with: host_hold, text!: string 1..}
      mode: {$with: host_hold, mode!: host_mode}
      settings: {$with: host_hold, settings!: host_layers}
      use: {$with: host_hold, feature!: host_feature}
      wait: host_hold
      look: host_hold
      leave: host_hold
  expect!:
    - $with: host_pattern
      times: integer 0..
      after: host_pattern
      not_before: number 0..86400
      rule: string

host_start:
  env: map string
  settings: host_layers
  permission_mode: host_mode
  options:
    tools: list string
    disallowed_tools: list string
    restricted: boolean
    remote_control: boolean
  resume: {code_mode!: boolean, from!: enum continue list}
  confirmed: boolean
  version: string
  native: boolean
  surface: enum terminal print sdk editor desktop cloud
  platform: enum linux macos windows
  git: boolean
  ide: boolean
  account: {open: boolean, provider: string, hipaa: boolean, zero_data_retention: boolean}
  mods: [{name!: string, checks_tool_calls!: boolean}]
  time_scale: number 0..1

host_mode: enum default acceptEdits dontAsk auto bypassPermissions
host_feature: >-
  enum remote-control browser-extension computer-use move-to-desktop send-to-background
  fork-to-background
host_layers:
  user: host_settings
  project: host_settings
  local: host_settings
  flag: host_settings
  managed: host_settings
host_settings:
  env: map string
  permissions: {allow: list string, ask: list string, deny: list string}
  apiKeyHelper: string

host_hold: {until: host_pattern, at_most: number 0..86400, delay: number 0..86400}
host_held_pattern:
  $with: host_hold
  call: any
  prompt: any
  review: any
  confirm: any
  save: any
  hook: any
  request: any
host_pattern:
  call: any
  done: any
  prompt: any
  review: any
  confirm: any
  save: any
  hook: any
  request: any
  told: any
  idle: any
  start: any
  use: any
  row: any
