title: Characters survive a chunk that ends inside them
level: must
source: https://github.com/BasedHardware/omi/pull/9638
about: >-
  The text has characters of two, three and four bytes. A client that decodes each network chunk
  alone turns them into U+FFFD, and one that parses each chunk alone loses events. Decode and buffer
  across chunks.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: Greet me in four scripts.}
turns:
  - reply:
      content:
        - type: text
          text: Grüß dich, привет, こんにちは世界、مرحبا 🌍🦀𝄞
          stream: ["Grüß dich, ", "привет, ", こんにちは世界、, "مرحبا ", "🌍🦀𝄞"]
