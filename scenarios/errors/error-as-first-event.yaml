title: A stream may hold nothing but an error
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  An overload can come as status 200 with one error event, no message_start, and null details. It is
  an error all the same, and not an empty reply.
point: error
request:
  messages:
    - {role: user, content: Describe the Škocjan caves.}
turns:
  - reply:
      events:
        - {type: error, error: {details: null, type: overloaded_error, message: Overloaded}}
    then: [retry, stop]
  - reply: They hold an underground canyon.
