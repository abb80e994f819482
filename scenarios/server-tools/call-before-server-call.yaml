title: A client call that came before a search is echoed behind it
level: should
source: https://github.com/vercel/ai/issues/13013
about: >-
  The reply has a client call, then a search and its result. The API refuses that order when it is
  echoed, and says that the client call has no result. The client moves its call behind the search
  and its result, and changes nothing else. This only warns, since the documentation now says that
  the search is left open in such a reply.
point: loop
allow: [pairing/call-before-server-result]
request:
  messages:
    - {role: user, content: "Get the weather in Visby, and search for its ferries."}
  tools:
    - {type: web_search_20250305, name: web_search}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: text, text: Let me look up both.}
        - {type: tool_use, name: get_weather, input: {city: Visby}}
        - type: server_tool_use
          id: srvtoolu_01Hq4mWc7TzRb2NvKx9dLp3E
          name: web_search
          input: {query: Visby ferries}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01Hq4mWc7TzRb2NvKx9dLp3E
          content:
            - type: web_search_result
              url: https://example.com/visby
              title: Färjor från Visby
              encrypted_content: EqT3vLk8Zr1mYb6HcW0sNd5uJx2PfA9gRe7oKi4tVw8BzQ==
              page_age: null
    calls:
      - {name: get_weather, result: 6 degrees and haze}
  - reply: It is 6 degrees, and the ferry runs.
