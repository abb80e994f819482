title: The text editor gets each command as it was
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/text-editor-tool
about: >-
  The entry keeps max_characters. The inputs hold a range that ends in -1, an empty replacement and
  line 0, all of which mean something and are easy to lose.
point: loop
request:
  messages:
    - {role: user, content: Tidy up notes.md.}
  tools:
    - {type: text_editor_20250728, name: str_replace_based_edit_tool, max_characters: 10000}
turns:
  - reply:
      content:
        - type: tool_use
          name: str_replace_based_edit_tool
          input: {command: view, path: notes.md, view_range: [1, -1]}
    calls:
      - {name: str_replace_based_edit_tool, result: first line reads TODO café}
  - reply:
      content:
        - type: tool_use
          name: str_replace_based_edit_tool
          input: {command: str_replace, path: notes.md, old_str: "TODO ", new_str: ""}
    calls:
      - {name: str_replace_based_edit_tool, result: replaced one match}
  - reply:
      content:
        - type: tool_use
          name: str_replace_based_edit_tool
          input: {command: insert, path: notes.md, insert_line: 0, insert_text: "# Notes\n"}
    calls:
      - {name: str_replace_based_edit_tool, result: inserted one line}
  - reply: The file is tidy.
