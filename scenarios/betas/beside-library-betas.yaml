title: Betas that the client adds do not replace those of the application
level: must
source: https://github.com/vercel/ai/issues/10018
about: >-
  Many libraries add a beta of their own when they see the bash tool. The header has to hold the
  union of both lists.
point: request
betas: [context-1m-2025-08-07]
request:
  model: claude-sonnet-4-5
  messages:
    - {role: user, content: "Can you run shell commands?"}
  tools:
    - {type: bash_20250124, name: bash}
turns:
  - reply: Yes, I can.
