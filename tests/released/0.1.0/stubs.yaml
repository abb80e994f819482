format: 1
stubs:
  - when: {text: weather, turn: 1}
    reply:
      text: Let me look.
      calls: [{name: get_weather, input: {city: Oslo}}]
  - when: {result_of: get_weather}
    reply: It is 4 degrees, with sleet.
