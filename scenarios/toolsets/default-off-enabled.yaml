title: Turning one member on leaves the others off
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  The configs enable read_console, which then runs. The empty object for read_network restates its
  default, which is off.
point: loop
request:
  messages:
    - {role: user, content: "Check the console, then the network log."}
  tools:
    - {type: browser_toolset_20260801, configs: {read_console: {enabled: true}, read_network: {}}}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: browser, name: read_console, input: {}}
    calls:
      - {name: read_console, result: TypeError in panier.js}
  - reply:
      content:
        - {type: tool_use, toolset_name: browser, name: read_network, input: {}}
    calls:
      - {name: read_network, run: never}
    then: [continue, stop]
    outcome: error
  - reply: The console shows a TypeError. I cannot see the network log.
