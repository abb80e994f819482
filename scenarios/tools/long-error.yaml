title: A long error is not cut short
level: should
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  The handler fails with over 2,000 characters, and only the last line says what to do. A client
  that keeps just the start of an error leaves the model without it.
point: loop
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Import the meter readings.}
  tools:
    - name: import_file
      description: Imports a file of readings.
      input_schema: {type: object, properties: {path: {type: string}}, required: [path]}
turns:
  - reply:
      content:
        - {type: tool_use, name: import_file, input: {path: meters.csv}}
    calls:
      - name: import_file
        error: |-
          row 3: the date 2026-02-29 does not exist, so reading 4100 was not imported
          row 10: the date 2026-02-30 does not exist, so reading 4137 was not imported
          row 17: the date 2026-02-31 does not exist, so reading 4174 was not imported
          row 24: the date 2026-02-29 does not exist, so reading 4211 was not imported
          row 31: the date 2026-02-30 does not exist, so reading 4248 was not imported
          row 38: the date 2026-02-31 does not exist, so reading 4285 was not imported
          row 45: the date 2026-02-29 does not exist, so reading 4322 was not imported
          row 52: the date 2026-02-30 does not exist, so reading 4359 was not imported
          row 59: the date 2026-02-31 does not exist, so reading 4396 was not imported
          row 66: the date 2026-02-29 does not exist, so reading 4433 was not imported
          row 73: the date 2026-02-30 does not exist, so reading 4470 was not imported
          row 80: the date 2026-02-31 does not exist, so reading 4507 was not imported
          row 87: the date 2026-02-29 does not exist, so reading 4544 was not imported
          row 94: the date 2026-02-30 does not exist, so reading 4581 was not imported
          row 101: the date 2026-02-31 does not exist, so reading 4618 was not imported
          row 108: the date 2026-02-29 does not exist, so reading 4655 was not imported
          row 115: the date 2026-02-30 does not exist, so reading 4692 was not imported
          row 122: the date 2026-02-31 does not exist, so reading 4729 was not imported
          row 129: the date 2026-02-29 does not exist, so reading 4766 was not imported
          row 136: the date 2026-02-30 does not exist, so reading 4803 was not imported
          row 143: the date 2026-02-31 does not exist, so reading 4840 was not imported
          row 150: the date 2026-02-29 does not exist, so reading 4877 was not imported
          row 157: the date 2026-02-30 does not exist, so reading 4914 was not imported
          row 164: the date 2026-02-31 does not exist, so reading 4951 was not imported
          row 171: the date 2026-02-29 does not exist, so reading 4988 was not imported
          row 178: the date 2026-02-30 does not exist, so reading 5025 was not imported
          row 185: the date 2026-02-31 does not exist, so reading 5062 was not imported
          row 192: the date 2026-02-29 does not exist, so reading 5099 was not imported
          Import meters-corrected.csv instead.
  - reply: The file has impossible dates.
