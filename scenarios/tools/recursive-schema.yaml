title: A schema may refer to itself, and input may be deep
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  A folder holds folders, so the reference cannot be written out. A client that cuts it off at some
  depth changes the schema, and one that limits the depth of values damages the call.
point: loop
request:
  messages:
    - {role: user, content: Make the folders a/b/c/d/e/f/g.}
  tools:
    - name: make_folders
      description: Makes a tree of folders.
      input_schema:
        type: object
        properties: {root: {"$ref": "#/$defs/folder"}}
        required: [root]
        "$defs":
          folder:
            type: object
            properties:
              name: {type: string}
              has: {type: array, items: {"$ref": "#/$defs/folder"}}
            required: [name]
turns:
  - reply:
      content:
        - type: tool_use
          name: make_folders
          input:
            root:
              name: a
              has:
                - name: b
                  has:
                    - name: c
                      has: [{name: d, has: [{name: e, has: [{name: f, has: [{name: g}]}]}]}]
    calls:
      - {name: make_folders, result: seven folders made}
  - reply: The folders are made.
