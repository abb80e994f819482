title: Only CR and LF end a line
level: must
source: https://github.com/florimondmanca/httpx-sse/issues/34
about: >-
  JSON may hold U+2028, U+2029 and U+0085 unescaped. General-purpose line splitters break there,
  which cuts a data line in two. An event stream has no line endings but CR, LF and CRLF.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: Show three unusual line separators.}
turns:
  - reply:
      content:
        - type: text
          text: "line\u2028separator, paragraph\u2029separator, next\u0085line, \ufeffand a zero-width space."
          stream:
            - "line\u2028separator, "
            - "paragraph\u2029separator, "
            - "next\u0085line, "
            - "\ufeffand a zero-width space."
