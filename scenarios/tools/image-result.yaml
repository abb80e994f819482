title: An image result stays an image
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The handler returns text and an image. Both go inside the tool_result as blocks. Turned into a
  JSON string, the image is only base64 text to the model.
point: loop
request:
  messages:
    - {role: user, content: Chart the rainfall in Bogotá.}
  tools:
    - name: draw_chart
      description: Draws a rainfall chart.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - {type: tool_use, name: draw_chart, input: {city: Bogotá}}
    calls:
      - name: draw_chart
        result:
          - {type: text, text: chart of twelve months}
          - type: image
            source:
              type: base64
              media_type: image/png
              data:
                "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGMQiToBAAG8ATdzgsyDAAAA\
                AElFTkSuQmCC"
  - reply: April is the wettest month.
