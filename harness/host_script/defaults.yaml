# What a Code Mode scenario leaves unsaid. Its `host.start` and `request` are laid over these.

start:
  env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}
  settings: {user: {}, project: {}, local: {}, flag: {}, managed: {}}
  permission_mode: default
  options: {disallowed_tools: [], restricted: false, remote_control: false}
  confirmed: true
  version: "2.1.323"
  native: true
  surface: terminal
  platform: linux
  git: true
  ide: false
  account: {open: true, provider: anthropic, hipaa: false, zero_data_retention: false}
  mods: []

request:
  model: claude-opus-5-5
  tools:
    - name: Bash
      description: Runs a shell command.
      input_schema: {type: object, properties: {command: {type: string}}, required: [command]}
    - name: Edit
      description: Replaces a piece of text in a file.
      input_schema:
        type: object
        properties:
          file_path: {type: string}
          old_string: {type: string}
          new_string: {type: string}
        required: [file_path, old_string, new_string]
    - name: Read
      description: Reads a file.
      input_schema: {type: object, properties: {file_path: {type: string}}, required: [file_path]}
