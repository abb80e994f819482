title: The cached prefix stays the same over a long loop
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-use-with-prompt-caching
about: >-
  Automatic caching is on, with six tools and five rounds. Any change to the tools, the system
  prompt or an earlier turn misses the cache. A client that marks every tool, or leaves a marker on
  each round, passes the limit of four.
point: loop
request:
  cache_control: {type: ephemeral}
  system: You are a travel guide.
  messages:
    - {role: user, content: Plan my evening in A Coruña.}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: get_time
      description: The local time in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: get_tides
      description: The tides at a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: find_hotel
      description: A hotel in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: get_events
      description: Events in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    - name: book_taxi
      description: Books a taxi in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: A Coruña}}
    calls:
      - {name: get_weather, result: 14 degrees and orballo}
  - reply:
      content:
        - {type: tool_use, name: get_time, input: {city: A Coruña}}
    calls:
      - {name: get_time, result: five past six}
  - reply:
      content:
        - {type: tool_use, name: get_tides, input: {city: A Coruña}}
    calls:
      - {name: get_tides, result: high water at nine}
  - reply:
      content:
        - {type: tool_use, name: get_events, input: {city: A Coruña}}
    calls:
      - {name: get_events, result: a concert at the Ópera}
  - reply:
      content:
        - {type: tool_use, name: book_taxi, input: {city: A Coruña}}
    calls:
      - {name: book_taxi, result: taxi TX-7 booked}
  - reply: A taxi will take you to the concert.
