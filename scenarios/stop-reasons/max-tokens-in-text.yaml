title: Text cut by max_tokens is reported as cut
level: should
source: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
about: >-
  The answer stops in the middle of a word. The application needs both the text so far and the stop
  reason, to tell it from a finished answer.
point: [text, stop_reason]
request:
  messages:
    - {role: user, content: Tell the history of Kraków.}
turns:
  - reply:
      content: Kraków grew up on Wawel Hill, beside the Vis
      stop_reason: max_tokens
