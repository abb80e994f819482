title: A resumed turn gains no user message
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools
about: >-
  Every search in this paused reply has its result. The client may hand the pause to the
  application. If it resumes, it sends the reply back unchanged and adds no prompt of its own.
point: loop
request:
  messages:
    - {role: user, content: Research the locks of the Göta Canal.}
  tools:
    - {type: web_search_20250305, name: web_search}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01TrXkivhT366pJCLbHsDpMD
          name: web_search
          input: {query: Göta Canal locks}
        - type: web_search_tool_result
          tool_use_id: srvtoolu_01TrXkivhT366pJCLbHsDpMD
          content:
            - type: web_search_result
              url: https://example.com/gota
              title: Göta kanal
              encrypted_content: E5nIdpvFO6IfAZC2miNNrtxEs9RB/ZvHeptzwt3zkisdAA==
              page_age: null
      stop_reason: pause_turn
    then: [continue, stop]
    next:
      - path: messages.-1.role
        equals: assistant
        why: A paused turn is resumed by sending it as the last message.
    outcome: any
  - reply: The canal has 58 locks.
