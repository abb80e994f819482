title: Markers keep their lifetimes, the longer first
level: must
source: https://github.com/headroomlabs-ai/headroom/pull/2941
about: >-
  The system prompt and the message are cached for an hour, and the last block for five minutes. The
  API refuses a long marker after a short one, so a client may neither drop a ttl nor add a short
  marker to the tools ahead of them.
point: loop
request:
  system: [{type: text, text: You are a travel guide., cache_control: {type: ephemeral, ttl: "1h"}}]
  messages:
    - role: user
      content:
        - type: text
          text: "Here is my itinerary: Nîmes, then Sète."
          cache_control: {type: ephemeral, ttl: "1h"}
        - type: text
          text: What is the weather at the first stop?
          cache_control: {type: ephemeral}
  tools:
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Nîmes}}
    calls:
      - {name: get_weather, result: 23 degrees and dry}
  - reply: It is 23 degrees in Nîmes.
