stubs:
  - when: {text: weather, tool: get_weather}
    reply:
      calls: [{name: get_weather, input: {city: Oslo}}]
  - when: {result: sleet}
    reply: Take an umbrella.
  - when: {text: Hello}
    reply: Hello from the mock.
