title: Code may call a server tool and a client tool
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
about: >-
  A web fetch made from code arrives whole, and both it and its result carry a caller. It sits
  inside the outer call, which is still open. Only the client call is run, and every caller is
  echoed.
point: loop
request:
  messages:
    - role: user
      content: Read https://example.com/harbours and get the weather at the next port.
  tools:
    - {type: code_execution_20260120, name: code_execution}
    - {type: web_fetch_20260209, name: web_fetch}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260120]
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01YnPdA6gUHNroZiqW1Jzvdw
          name: code_execution
          input:
            code: |-
              page = await web_fetch({"url": "https://example.com/harbours"})
              print(await get_weather({"city": "Ísafjörður"}))
        - type: server_tool_use
          id: srvtoolu_01JndwwJ32VEiHYFMuqocujn
          name: web_fetch
          input: {url: "https://example.com/harbours"}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01YnPdA6gUHNroZiqW1Jzvdw}
        - type: web_fetch_tool_result
          tool_use_id: srvtoolu_01JndwwJ32VEiHYFMuqocujn
          content:
            type: web_fetch_result
            url: https://example.com/harbours
            retrieved_at: "2026-11-03T09:15:04Z"
            content:
              type: document
              source: {type: text, media_type: text/plain, data: "Next port: Ísafjörður."}
              title: Harbours
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01YnPdA6gUHNroZiqW1Jzvdw}
        - type: tool_use
          name: get_weather
          input: {city: Ísafjörður}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01YnPdA6gUHNroZiqW1Jzvdw}
      message:
        container: {id: container_01qgzqskgaQEhyN93tyMUxzc, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: minus 1 and spray}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01YnPdA6gUHNroZiqW1Jzvdw
          content:
            type: code_execution_result
            stdout: "minus 1 and spray\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: It is minus 1 at the next port.}
