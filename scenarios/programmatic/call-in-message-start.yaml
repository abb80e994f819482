title: A reply may come whole inside message_start
level: must
source: https://github.com/langchain-ai/langchain/issues/34406
about: >-
  When running code pauses again, the stream is only message_start and message_stop. The call, the
  stop reason and the container are all in the first. A client that reads only block events sees an
  empty reply.
point: loop
features: [streaming]
request:
  messages:
    - {role: user, content: "Use code to get the weather in Umeå, Luleå and Växjö."}
  tools:
    - {type: code_execution_20260120, name: code_execution}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260120]
turns:
  - reply:
      recording: programmatic-pauses.jsonl
    calls:
      - {name: get_weather, result: minus 4 and still}
  - reply:
      recording: programmatic-pauses.jsonl
      exchange: 2
    calls:
      - {name: get_weather, result: minus 9 and clear}
  - reply:
      recording: programmatic-pauses.jsonl
      exchange: 3
    calls:
      - {name: get_weather, result: 1 degree and slush}
  - reply:
      recording: programmatic-pauses.jsonl
      exchange: 4
