title: The newest web tools keep their types and options
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
about: >-
  Each option exists only from its version on. A client that maps these to versions it knows, or
  drops the options, changes what the application asked for.
point: request
request:
  messages:
    - {role: user, content: "Can you search and fetch pages?"}
  tools:
    - type: web_search_20260318
      name: web_search
      response_inclusion: excluded
      blocked_domains: [example.org]
    - {type: web_fetch_20260318, name: web_fetch, use_cache: false, allowed_callers: [direct]}
turns:
  - reply: Yes, both.
