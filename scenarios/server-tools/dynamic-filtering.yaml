title: Nested server calls are paired by id
level: must
source: https://github.com/vercel/ai/issues/12504
about: >-
  Filtered search runs code that the request never declared. The search and its result sit between
  the code call and its encrypted result, and name it as their caller. All four blocks go back in
  order.
point: loop
request:
  messages:
    - {role: user, content: Find the depth of Hornindalsvatnet and note it.}
  tools:
    - {type: web_search_20260209, name: web_search}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_017vWBCVKubv9qjDDiTE8yrQ
          name: code_execution
          input:
            code: |-
              hits = await web_search({"query": "Hornindalsvatnet depth"})
              print(hits[0])
        - type: server_tool_use
          id: srvtoolu_0124dxb5fJWLj7WryY5W8vzc
          name: web_search
          input: {query: Hornindalsvatnet depth}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_017vWBCVKubv9qjDDiTE8yrQ}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_0124dxb5fJWLj7WryY5W8vzc
          content:
            - type: web_search_result
              url: https://example.com/lakes
              title: Innsjøer
              encrypted_content: E/QRVJWLE7OXk7OZ8W1XDW0/icX0JlSrefhfN25s+rrA4A==
              page_age: null
          caller: {type: code_execution_20260120, tool_id: srvtoolu_017vWBCVKubv9qjDDiTE8yrQ}
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_017vWBCVKubv9qjDDiTE8yrQ
          content:
            type: encrypted_code_execution_result
            encrypted_stdout: E0HtxopYUGWNGsEDryIxKXXHQyXlQnkR9KNuvlWcJWIjww==
            stderr: ""
            return_code: 0
            content: []
        - {type: tool_use, name: save_note, input: {text: It is 514 m deep}}
      message:
        container: {id: container_01WxtsKvUBN96Jp9ztWn5aqW, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: save_note, result: stored as note S-47}
  - reply: It is noted.
