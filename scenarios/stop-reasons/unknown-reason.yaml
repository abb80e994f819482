title: An unknown stop reason ends the loop quietly
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/lib/tools/BetaToolRunner.ts
about: >-
  New stop reasons arrive within an API version. This one is made up. A client that decodes it into
  a closed enum throws away a good answer.
point: text
request:
  messages:
    - {role: user, content: Name a river in Czechia.}
turns:
  - reply:
      content: The Vltava, or Moldau.
      stop_reason: budget_reached
