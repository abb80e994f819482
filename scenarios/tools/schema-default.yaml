title: A schema's default is not put into the call
level: should
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The model leaves out two arguments that have a default. In JSON Schema a default is only a note,
  so the handler gets what the model wrote, and the echo shows no more than that.
point: loop
request:
  messages:
    - {role: user, content: Find recipes with quince.}
  tools:
    - name: find_recipes
      description: Finds recipes.
      input_schema:
        type: object
        properties:
          query: {type: string}
          limit: {type: integer, default: 10}
          vegan: {type: boolean, default: false}
        required: [query]
turns:
  - reply:
      content:
        - {type: tool_use, name: find_recipes, input: {query: quince}}
    calls:
      - {name: find_recipes, result: membrillo and quince tart}
  - reply: Try membrillo.
