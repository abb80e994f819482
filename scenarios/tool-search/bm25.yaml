title: Found tools stay usable in later turns
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
about: >-
  One BM25 search finds two tools. The second is called a turn later, with no new search. The tool
  list stays the same throughout, which is what keeps the prompt cache.
point: loop
request:
  messages:
    - {role: user, content: Find tools for the weather and time in Québec.}
  tools:
    - {type: tool_search_tool_bm25_20251119, name: tool_search_tool_bm25}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
    - name: get_time
      description: The local time in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
turns:
  - reply:
      recording: tool-search-bm25.jsonl
    calls:
      - {name: get_weather, result: minus 12 and flurries}
  - reply:
      recording: tool-search-bm25.jsonl
      exchange: 2
    calls:
      - {name: get_time, result: five to seven}
  - reply:
      recording: tool-search-bm25.jsonl
      exchange: 3
