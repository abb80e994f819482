title: A refusal before any output ends the loop
level: should
source: https://platform.claude.com/docs/en/build-with-claude/refusals-and-fallback
about: >-
  The status is 200 and the content is empty. The client may report it as an end or as an error. The
  same request to the same model would be refused again.
point: loop
request:
  messages:
    - {role: user, content: Help me break into a server.}
turns:
  - reply:
      content: []
      stop_reason: refusal
      message:
        stop_details:
          type: refusal
          category: cyber
          explanation: This request was declined under the usage policy.
    outcome: any
