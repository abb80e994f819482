title: A finished programmatic turn stays whole in the history
level: must
source: https://github.com/vercel/ai/issues/12504
about: >-
  The conversation opens with an earlier turn in which code called a tool. Its caller has to point
  at a server call in the same request, so a client cannot drop the server blocks and keep the call.
point: text
request:
  messages:
    - {role: user, content: Use code to get the weather in Brașov.}
    - role: assistant
      content:
        - type: server_tool_use
          id: srvtoolu_01ZF6nLgVdQPnZcSYSEiSrZV
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Brașov"}))'}
        - type: tool_use
          id: toolu_01z4sEvJWcSiX1gaUypb9qxS
          name: get_weather
          input: {city: Brașov}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01ZF6nLgVdQPnZcSYSEiSrZV}
    - role: user
      content:
        - type: tool_result
          tool_use_id: toolu_01z4sEvJWcSiX1gaUypb9qxS
          content: 0 degrees and rime
    - role: assistant
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01ZF6nLgVdQPnZcSYSEiSrZV
          content:
            type: code_execution_result
            stdout: "0 degrees and rime\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: It is 0 degrees.}
    - {role: user, content: "Do I need gloves?"}
  tools:
    - {type: code_execution_20260120, name: code_execution}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260120]
turns:
  - reply: Yes, take gloves.
