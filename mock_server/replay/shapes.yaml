# The form of replies, which stubs and scenarios share, and of stub files.

reply:
  content: string | list object
  text: string
  calls: [{name!: string, input: object, toolset: string}]
  search: string
  stop_reason: string
  message: object
  usage: object
  start_usage: object
  recording: string
  exchange: integer 1..
  error: {status!: integer 400..599, type: string, message: string, details: object, body: string}
  events: [{type!: string, $open: true}]
  sse: string
  headers: map header_value
  cut:
    before!: "string /^[a-z_]+(#[1-9][0-9]{0,5})?$/"
    how!: enum eof reset error
    extra_bytes: integer 0..1000000000
    type: string
    message: string
header_value: string | number | boolean
any_reply: string | reply

stub:
  when:
    text: string
    regex: string
    system: string
    model: string
    tool: string
    result: string
    result_of: string
    first_text: string
    turn: integer 1..1000000
  reply: any_reply
  replies: list any_reply

stub_file:
  format: integer 1..1
  stubs!: list stub
