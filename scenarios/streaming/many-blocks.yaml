title: A dozen blocks keep their order
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  Blocks are ordered by their numeric index. A client that keeps only the first or last text block,
  sorts indexes as strings or puts separators between blocks reports another text.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: Name the months in French.}
turns:
  - reply:
      content:
        - {type: text, text: "janvier "}
        - {type: text, text: "février "}
        - {type: text, text: "mars "}
        - {type: text, text: "avril "}
        - {type: text, text: "mai "}
        - {type: text, text: "juin "}
        - {type: text, text: "juillet "}
        - {type: text, text: "août "}
        - {type: text, text: "septembre "}
        - {type: text, text: "octobre "}
        - {type: text, text: "novembre "}
        - {type: text, text: décembre}
