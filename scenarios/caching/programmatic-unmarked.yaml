title: No marker lands on a call made from code
level: must
source: https://github.com/langchain-ai/langchain/issues/34542
about: >-
  Calls made from code and their results never enter the prompt, and the API is reported to refuse a
  marker on them. A client that marks the last block of each request has to choose another.
point: loop
request:
  cache_control: {type: ephemeral}
  messages:
    - {role: user, content: Use code to get the weather in Šibenik.}
  tools:
    - {type: code_execution_20260120, name: code_execution}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260120]
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01PNfSCVYu9FoVSeerDiBEAy
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Šibenik"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Šibenik}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01PNfSCVYu9FoVSeerDiBEAy}
      message:
        container: {id: container_011MeuarTv7nf7ZZygaSsnLS, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 25 degrees and bura}
    next:
      - path: messages.-1.content.-1.cache_control
        present: false
        why: The API refuses a marker on the result of a call made from code.
      - path: messages.-2.content.-1.cache_control
        present: false
        why: The API refuses a marker on a call made from code.
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01PNfSCVYu9FoVSeerDiBEAy
          content:
            type: code_execution_result
            stdout: "25 degrees and bura\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: It is 25 degrees in Šibenik.}
