title: A block closed as incomplete is not run
level: must
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/resources/beta/messages/messages.ts
about: >-
  With resumption enabled, the API marks the block that it broke off, and leaves it out of the
  content. Its input is neither parsed nor run.
point: loop
betas: [resumption-2026-10-08]
request:
  resumption: {type: enabled}
  messages:
    - {role: user, content: Write the saga to saga.txt.}
  tools:
    - name: write_file
      description: Writes a file. Without content, it is emptied.
      input_schema:
        type: object
        properties: {path: {type: string}, content: {type: string}}
        required: [path]
turns:
  - reply:
      events:
        - type: message_start
          message:
            model: claude-opus-5
            id: msg_01e5tPUbncuWiTHE72kgXDnp
            type: message
            role: assistant
            content: []
            stop_reason: null
            stop_sequence: null
            usage: {input_tokens: 25, output_tokens: 1}
        - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
        - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Writing it now.}}
        - {type: content_block_stop, index: 0}
        - type: content_block_start
          index: 1
          content_block:
            type: tool_use
            id: toolu_01hUX98wioWAVkPvQw97v9FD
            name: write_file
            input: {}
        - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
        - type: content_block_delta
          index: 1
          delta: {type: input_json_delta, partial_json: '{"path": "saga.txt", '}
        - type: content_block_delta
          index: 1
          delta: {type: input_json_delta, partial_json: '"content": "Það var einu'}
        - {type: content_block_stop, index: 1, incomplete: true}
        - type: message_delta
          delta:
            stop_reason: server_timeout
            stop_sequence: null
            stop_details: {type: server_timeout, resumption: {type: unavailable}}
          usage: {output_tokens: 14}
        - {type: message_stop}
    then: [continue, retry, stop]
    outcome: any
  - reply: I could not finish the saga.
