title: A turn paused after compaction is resumed with its summary
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/lib/tools/BetaToolRunner.ts
about: >-
  The reply holds only the summary, and the turn is not finished. The client may hand it to the
  application, which asked for the pause. If it goes on, the summary goes back.
point: loop
betas: [compact-2026-01-12]
request:
  model: claude-opus-4-6
  context_management: {edits: [{type: compact_20260112, pause_after_compaction: true}]}
  messages:
    - {role: user, content: Carry on with the trip to Plzeň.}
turns:
  - reply:
      content:
        - {type: compaction, content: The user plans a trip to Plzeň and asks how to get there.}
      stop_reason: compaction
    then: [continue, stop]
    outcome: any
  - reply: Take the train from Praha.
