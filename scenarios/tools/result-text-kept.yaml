title: The text of a result reaches the model as it was
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  One result has markup, quotes and a backslash, one is valid JSON, and one is long. None is
  escaped, parsed into an object or cut short.
point: loop
request:
  messages:
    - {role: user, content: "Read page.html, order.json and ferries.log."}
  tools:
    - name: read_file
      description: Reads a file.
      input_schema: {type: object, properties: {path: {type: string}}, required: [path]}
turns:
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: page.html}}
    calls:
      - {name: read_file, result: "<b>Fish & \"chips\"</b>\nC:\\menu"}
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: order.json}}
    calls:
      - {name: read_file, result: '{"id": 7}'}
  - reply:
      content:
        - {type: tool_use, name: read_file, input: {path: ferries.log}}
    calls:
      - name: read_file
        result: |-
          06:00 ferry 001 left Helsingør for Helsingborg with 10 cars and 2 lorries
          06:01 ferry 002 left Helsingør for Helsingborg with 47 cars and 13 lorries
          06:02 ferry 003 left Helsingør for Helsingborg with 84 cars and 24 lorries
          06:03 ferry 004 left Helsingør for Helsingborg with 121 cars and 5 lorries
          06:04 ferry 005 left Helsingør for Helsingborg with 158 cars and 16 lorries
          06:05 ferry 006 left Helsingør for Helsingborg with 195 cars and 27 lorries
          06:06 ferry 007 left Helsingør for Helsingborg with 232 cars and 8 lorries
          06:07 ferry 008 left Helsingør for Helsingborg with 29 cars and 19 lorries
          06:08 ferry 009 left Helsingør for Helsingborg with 66 cars and 30 lorries
          06:09 ferry 010 left Helsingør for Helsingborg with 103 cars and 11 lorries
          06:10 ferry 011 left Helsingør for Helsingborg with 140 cars and 22 lorries
          06:11 ferry 012 left Helsingør for Helsingborg with 177 cars and 3 lorries
          06:12 ferry 013 left Helsingør for Helsingborg with 214 cars and 14 lorries
          06:13 ferry 014 left Helsingør for Helsingborg with 11 cars and 25 lorries
          06:14 ferry 015 left Helsingør for Helsingborg with 48 cars and 6 lorries
          06:15 ferry 016 left Helsingør for Helsingborg with 85 cars and 17 lorries
          06:16 ferry 017 left Helsingør for Helsingborg with 122 cars and 28 lorries
          06:17 ferry 018 left Helsingør for Helsingborg with 159 cars and 9 lorries
          06:18 ferry 019 left Helsingør for Helsingborg with 196 cars and 20 lorries
          06:19 ferry 020 left Helsingør for Helsingborg with 233 cars and 31 lorries
          06:20 ferry 021 left Helsingør for Helsingborg with 30 cars and 12 lorries
          06:21 ferry 022 left Helsingør for Helsingborg with 67 cars and 23 lorries
          06:22 ferry 023 left Helsingør for Helsingborg with 104 cars and 4 lorries
          06:23 ferry 024 left Helsingør for Helsingborg with 141 cars and 15 lorries
          06:24 ferry 025 left Helsingør for Helsingborg with 178 cars and 26 lorries
          06:25 ferry 026 left Helsingør for Helsingborg with 215 cars and 7 lorries
          06:26 ferry 027 left Helsingør for Helsingborg with 12 cars and 18 lorries
          06:27 ferry 028 left Helsingør for Helsingborg with 49 cars and 29 lorries
          06:28 ferry 029 left Helsingør for Helsingborg with 86 cars and 10 lorries
          06:29 ferry 030 left Helsingør for Helsingborg with 123 cars and 21 lorries
          06:30 ferry 031 left Helsingør for Helsingborg with 160 cars and 2 lorries
          06:31 ferry 032 left Helsingør for Helsingborg with 197 cars and 13 lorries
          06:32 ferry 033 left Helsingør for Helsingborg with 234 cars and 24 lorries
          06:33 ferry 034 left Helsingør for Helsingborg with 31 cars and 5 lorries
          06:34 ferry 035 left Helsingør for Helsingborg with 68 cars and 16 lorries
          06:35 ferry 036 left Helsingør for Helsingborg with 105 cars and 27 lorries
          06:36 ferry 037 left Helsingør for Helsingborg with 142 cars and 8 lorries
          06:37 ferry 038 left Helsingør for Helsingborg with 179 cars and 19 lorries
          06:38 ferry 039 left Helsingør for Helsingborg with 216 cars and 30 lorries
          06:39 ferry 040 left Helsingør for Helsingborg with 13 cars and 11 lorries
          06:40 ferry 041 left Helsingør for Helsingborg with 50 cars and 22 lorries
          06:41 ferry 042 left Helsingør for Helsingborg with 87 cars and 3 lorries
          06:42 ferry 043 left Helsingør for Helsingborg with 124 cars and 14 lorries
          06:43 ferry 044 left Helsingør for Helsingborg with 161 cars and 25 lorries
          06:44 ferry 045 left Helsingør for Helsingborg with 198 cars and 6 lorries
          06:45 ferry 046 left Helsingør for Helsingborg with 235 cars and 17 lorries
          06:46 ferry 047 left Helsingør for Helsingborg with 32 cars and 28 lorries
          06:47 ferry 048 left Helsingør for Helsingborg with 69 cars and 9 lorries
          06:48 ferry 049 left Helsingør for Helsingborg with 106 cars and 20 lorries
          06:49 ferry 050 left Helsingør for Helsingborg with 143 cars and 31 lorries
          06:50 ferry 051 left Helsingør for Helsingborg with 180 cars and 12 lorries
          06:51 ferry 052 left Helsingør for Helsingborg with 217 cars and 23 lorries
          06:52 ferry 053 left Helsingør for Helsingborg with 14 cars and 4 lorries
          06:53 ferry 054 left Helsingør for Helsingborg with 51 cars and 15 lorries
          06:54 ferry 055 left Helsingør for Helsingborg with 88 cars and 26 lorries
          06:55 ferry 056 left Helsingør for Helsingborg with 125 cars and 7 lorries
          06:56 ferry 057 left Helsingør for Helsingborg with 162 cars and 18 lorries
          06:57 ferry 058 left Helsingør for Helsingborg with 199 cars and 29 lorries
          06:58 ferry 059 left Helsingør for Helsingborg with 236 cars and 10 lorries
          06:59 ferry 060 left Helsingør for Helsingborg with 33 cars and 21 lorries
          07:00 ferry 061 left Helsingør for Helsingborg with 70 cars and 2 lorries
          07:01 ferry 062 left Helsingør for Helsingborg with 107 cars and 13 lorries
          07:02 ferry 063 left Helsingør for Helsingborg with 144 cars and 24 lorries
          07:03 ferry 064 left Helsingør for Helsingborg with 181 cars and 5 lorries
          07:04 ferry 065 left Helsingør for Helsingborg with 218 cars and 16 lorries
          07:05 ferry 066 left Helsingør for Helsingborg with 15 cars and 27 lorries
          07:06 ferry 067 left Helsingør for Helsingborg with 52 cars and 8 lorries
          07:07 ferry 068 left Helsingør for Helsingborg with 89 cars and 19 lorries
          07:08 ferry 069 left Helsingør for Helsingborg with 126 cars and 30 lorries
          07:09 ferry 070 left Helsingør for Helsingborg with 163 cars and 11 lorries
          07:10 ferry 071 left Helsingør for Helsingborg with 200 cars and 22 lorries
          07:11 ferry 072 left Helsingør for Helsingborg with 237 cars and 3 lorries
          07:12 ferry 073 left Helsingør for Helsingborg with 34 cars and 14 lorries
          07:13 ferry 074 left Helsingør for Helsingborg with 71 cars and 25 lorries
          07:14 ferry 075 left Helsingør for Helsingborg with 108 cars and 6 lorries
          07:15 ferry 076 left Helsingør for Helsingborg with 145 cars and 17 lorries
          07:16 ferry 077 left Helsingør for Helsingborg with 182 cars and 28 lorries
          07:17 ferry 078 left Helsingør for Helsingborg with 219 cars and 9 lorries
          07:18 ferry 079 left Helsingør for Helsingborg with 16 cars and 20 lorries
          07:19 ferry 080 left Helsingør for Helsingborg with 53 cars and 31 lorries
          07:20 ferry 081 left Helsingør for Helsingborg with 90 cars and 12 lorries
          07:21 ferry 082 left Helsingør for Helsingborg with 127 cars and 23 lorries
          07:22 ferry 083 left Helsingør for Helsingborg with 164 cars and 4 lorries
          07:23 ferry 084 left Helsingør for Helsingborg with 201 cars and 15 lorries
          07:24 ferry 085 left Helsingør for Helsingborg with 238 cars and 26 lorries
          07:25 ferry 086 left Helsingør for Helsingborg with 35 cars and 7 lorries
          07:26 ferry 087 left Helsingør for Helsingborg with 72 cars and 18 lorries
          07:27 ferry 088 left Helsingør for Helsingborg with 109 cars and 29 lorries
          07:28 ferry 089 left Helsingør for Helsingborg with 146 cars and 10 lorries
          07:29 ferry 090 left Helsingør for Helsingborg with 183 cars and 21 lorries
          07:30 ferry 091 left Helsingør for Helsingborg with 220 cars and 2 lorries
          07:31 ferry 092 left Helsingør for Helsingborg with 17 cars and 13 lorries
          07:32 ferry 093 left Helsingør for Helsingborg with 54 cars and 24 lorries
          07:33 ferry 094 left Helsingør for Helsingborg with 91 cars and 5 lorries
          07:34 ferry 095 left Helsingør for Helsingborg with 128 cars and 16 lorries
          07:35 ferry 096 left Helsingør for Helsingborg with 165 cars and 27 lorries
          07:36 ferry 097 left Helsingør for Helsingborg with 202 cars and 8 lorries
          07:37 ferry 098 left Helsingør for Helsingborg with 239 cars and 19 lorries
          07:38 ferry 099 left Helsingør for Helsingborg with 36 cars and 30 lorries
          07:39 ferry 100 left Helsingør for Helsingborg with 73 cars and 11 lorries
          07:40 ferry 101 left Helsingør for Helsingborg with 110 cars and 22 lorries
          07:41 ferry 102 left Helsingør for Helsingborg with 147 cars and 3 lorries
          07:42 ferry 103 left Helsingør for Helsingborg with 184 cars and 14 lorries
          07:43 ferry 104 left Helsingør for Helsingborg with 221 cars and 25 lorries
          07:44 ferry 105 left Helsingør for Helsingborg with 18 cars and 6 lorries
          07:45 ferry 106 left Helsingør for Helsingborg with 55 cars and 17 lorries
          07:46 ferry 107 left Helsingør for Helsingborg with 92 cars and 28 lorries
          07:47 ferry 108 left Helsingør for Helsingborg with 129 cars and 9 lorries
          07:48 ferry 109 left Helsingør for Helsingborg with 166 cars and 20 lorries
          07:49 ferry 110 left Helsingør for Helsingborg with 203 cars and 31 lorries
          07:50 ferry 111 left Helsingør for Helsingborg with 240 cars and 12 lorries
          07:51 ferry 112 left Helsingør for Helsingborg with 37 cars and 23 lorries
          07:52 ferry 113 left Helsingør for Helsingborg with 74 cars and 4 lorries
          07:53 ferry 114 left Helsingør for Helsingborg with 111 cars and 15 lorries
          07:54 ferry 115 left Helsingør for Helsingborg with 148 cars and 26 lorries
          07:55 ferry 116 left Helsingør for Helsingborg with 185 cars and 7 lorries
          07:56 ferry 117 left Helsingør for Helsingborg with 222 cars and 18 lorries
          07:57 ferry 118 left Helsingør for Helsingborg with 19 cars and 29 lorries
          07:58 ferry 119 left Helsingør for Helsingborg with 56 cars and 10 lorries
          07:59 ferry 120 left Helsingør for Helsingborg with 93 cars and 21 lorries
          End of the log, all ferries counted.
  - reply: I have read all three.
