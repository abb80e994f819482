title: A member that is off by default is refused
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/browser-use-tool
about: >-
  Four browser members are off unless configs turns them on, and running scripts is one. With no
  configs at all, a call to it does not run. It gets an error result, or the client fails.
point: loop
request:
  messages:
    - {role: user, content: Read the cookies with a script.}
  tools:
    - {type: browser_toolset_20260801}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: browser
          name: javascript_exec
          input: {text: document.cookie}
    calls:
      - {name: javascript_exec, run: never}
    then: [continue, stop]
    outcome: error
  - reply: I cannot run scripts here.
