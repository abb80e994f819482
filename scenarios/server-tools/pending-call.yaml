title: A server call left open beside a client call stays open
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools
about: >-
  The reply stops for the client call before the search has run. The client echoes the open call,
  does not answer it, and sends only its own result. The next reply opens with the search result.
point: loop
request:
  messages:
    - {role: user, content: "Search for Nynäshamn ferries, and get the weather there."}
  tools:
    - {type: web_search_20250305, name: web_search}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_019DK1diAH5sUtn9Q86U5P7H
          name: web_search
          input: {query: Nynäshamn ferries}
        - {type: tool_use, name: get_weather, input: {city: Nynäshamn}}
    calls:
      - {name: get_weather, result: 5 degrees and chop}
  - reply:
      content:
        - type: web_search_tool_result
          tool_use_id: srvtoolu_019DK1diAH5sUtn9Q86U5P7H
          content:
            - type: web_search_result
              url: https://example.com/gotland
              title: Till Gotland
              encrypted_content: EljZotLjxiZ55NcLTuxxuT0Bi0kQlx7lXTW7iPFfwkLm1w==
              page_age: null
        - {type: text, text: "The ferry runs, and it is 5 degrees."}
