title: A system message in the conversation stays in its place
level: must
source: https://platform.claude.com/docs/en/build-with-claude/mid-conversation-system-messages
about: >-
  An instruction follows the first user message. Moved into the system prompt, or turned into user
  text, it would change both its meaning and the cached prefix.
point: request
request:
  model: claude-opus-4-8
  messages:
    - {role: user, content: Hello.}
    - {role: system, content: "From here on, answer in Spanish."}
    - {role: assistant, content: "¡Hola!"}
    - {role: user, content: "What colour is the sky?"}
turns:
  - reply: Azul, casi añil.
