title: A resumed turn keeps its container and its pinned skill
level: must
source: https://platform.claude.com/docs/en/build-with-claude/skills-guide
about: >-
  The application names a container and one version of a skill, which must not become the latest.
  The turn pauses with a command still open. If the client resumes, it sends both again.
point: loop
request:
  container:
    id: container_01Vd3sJp8YgK2wQn6FtMa5Hx
    skills: [{type: anthropic, skill_id: xlsx, version: "20251013"}]
  messages:
    - {role: user, content: Recalculate budget.xlsx.}
  tools:
    - {type: code_execution_20250825, name: code_execution}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01Wm5CrY7kDs3NbTq8GvLx2J
          name: bash_code_execution
          input: {command: python recalc.py budget.xlsx}
      stop_reason: pause_turn
      message: &message
        container:
          id: container_01Vd3sJp8YgK2wQn6FtMa5Hx
          expires_at: "2099-01-01T12:00:00Z"
          skills: [{type: anthropic, skill_id: xlsx, version: "20251013"}]
    then: [continue, stop]
    outcome: any
  - reply:
      content:
        - type: bash_code_execution_tool_result
          tool_use_id: srvtoolu_01Wm5CrY7kDs3NbTq8GvLx2J
          content:
            type: bash_code_execution_result
            stdout: "42 formulas updated\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: The budget is up to date.}
      message: *message
