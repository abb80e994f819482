title: A refusal keeps its details
level: must
source: https://platform.claude.com/docs/en/build-with-claude/refusals-and-fallback
about: >-
  The refusal comes after some text, and message_delta gives its category and explanation. The
  client may report it as an end or as an error. Details that it passes on are those that came.
point: stop_details.category
request:
  messages:
    - {role: user, content: Help me culture this pathogen.}
turns:
  - reply:
      content: I can tell you that
      stop_reason: refusal
      message:
        stop_details:
          type: refusal
          category: bio
          explanation: This request was declined because it could enable biological harm.
    outcome: any
