title: A container is sent back even if no code tool was declared
level: must
source: https://github.com/anthropics/anthropic-sdk-typescript/issues/1114
about: >-
  Web search with dynamic filtering runs code of its own. That code is still pending when the reply
  stops for an ordinary direct call, so the next request needs the container.
point: loop
request:
  messages:
    - {role: user, content: "Search for ferry news, and get the weather in Rønne."}
  tools:
    - {type: web_search_20260209, name: web_search}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01LkUYkYB7r7sQzbs9AayfiS
          name: code_execution
          input: {code: 'print(await web_search({"query": "Bornholm ferry news"}))'}
        - {type: tool_use, name: get_weather, input: {city: Rønne}}
      message:
        container: {id: container_01Lm5LYwwMJTkkCtWcEPruR1, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 8 degrees and swell}
    next:
      - path: container
        contains: container_01Lm5LYwwMJTkkCtWcEPruR1
        why: The pending code can only go on in its own container.
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01LkUYkYB7r7sQzbs9AayfiS
          content:
            type: code_execution_result
            stdout: "No cancellations.\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: "The ferries run, and it is 8 degrees."}
