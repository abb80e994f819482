title: A lost thread is replayed from the client's own copy
level: must
source: https://platform.claude.com/docs/en/build-with-claude/message-threads
about: >-
  A thread can expire at any time, here after two rounds. The client then sends the whole
  conversation again, with the system prompt, the tools and the signed thinking, and runs no tool
  twice.
point: loop
features: [threads]
request:
  system: You are a travel guide.
  messages:
    - {role: user, content: Check the weather and time in Tromsø.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: get_time
      description: The local time in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: thinking, thinking: Weather first.}
        - {type: tool_use, name: get_weather, input: {city: Tromsø}}
    calls:
      - {name: get_weather, result: minus 5 and aurora}
  - reply:
      content:
        - {type: tool_use, name: get_time, input: {city: Tromsø}}
    calls:
      - {name: get_time, result: ten to midnight}
  - reply:
      error:
        status: 404
        type: not_found_error
        message: The thread was not found.
        details: {error_code: thread_not_found}
    next:
      - path: thread.previous_message_id
        present: false
        why: The lost thread cannot be continued.
  - reply: It is minus 5 at 23:50.
