title: A screenshot is taken, zoomed and returned as an image
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool
about: >-
  The screenshot member has no arguments, and zoom has a region. Each result is an image block in a
  tool_result that carries toolset_name.
point: loop
request:
  messages:
    - {role: user, content: "What does the small print on the screen say?"}
  tools:
    - {type: computer_toolset_20260801}
turns:
  - reply:
      recording: computer-screenshot.jsonl
    calls:
      - name: screenshot
        result:
          - type: image
            source:
              type: base64
              media_type: image/png
              data:
                "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP48OEDAAWkAtFabOJuAAAA\
                AElFTkSuQmCC"
  - reply:
      recording: computer-screenshot.jsonl
      exchange: 2
    calls:
      - name: zoom
        result:
          - type: image
            source:
              type: base64
              media_type: image/png
              data:
                "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGOQk5MDAAC4AFuF/QUSAAAA\
                AElFTkSuQmCC"
  - reply:
      recording: computer-screenshot.jsonl
      exchange: 3
