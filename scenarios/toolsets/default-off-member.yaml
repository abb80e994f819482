title: A member that is off by default is refused
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/browser-use-tool
about: >-
  Four browser members are off unless configs turns them on, and running scripts is one. With no
  configs at all, a call to it gets an error result and does not run.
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
  - reply: I cannot run scripts here.
