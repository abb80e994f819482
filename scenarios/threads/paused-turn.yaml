title: A paused turn in a thread is resumed with no new message
level: must
source: https://platform.claude.com/docs/en/build-with-claude/message-threads
about: >-
  The thread already holds the paused reply. A client that sends it again, as it would without a
  thread, puts the open search in the conversation twice.
point: loop
features: [threads]
request:
  messages:
    - {role: user, content: Research the ferries to Föhr.}
  tools:
    - {type: web_search_20250305, name: web_search}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01FV9rayvkeHSZ2c4rjaQyHF
          name: web_search
          input: {query: Fähre nach Föhr}
      stop_reason: pause_turn
    then: [continue, stop]
    outcome: any
  - reply:
      content:
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01FV9rayvkeHSZ2c4rjaQyHF
          content:
            - type: web_search_result
              url: https://example.com/foehr
              title: Fähren
              encrypted_content: EFEMXLG2Wcvp5FjVN0QWYrBO2GTY3hWezoky6azoFb0IXw==
              page_age: null
        - {type: text, text: They leave from Dagebüll.}
