# Authored, in vcrpy's format.
version: 1
interactions:
  - request:
      method: POST
      uri: https://api.anthropic.com/v1/messages
      headers: {anthropic-version: ["2023-06-01"], content-type: [application/json]}
      body: >-
        {"model": "claude-opus-5", "max_tokens": 1024,
        "messages": [{"role": "user", "content": "What is the weather in Oslo?"}]}
    response:
      status: {code: 200, message: OK}
      headers: {content-type: [application/json]}
      body:
        string: >-
          {"id": "msg_01", "type": "message", "role": "assistant", "model": "claude-opus-5",
          "content": [{"type": "text", "text": "Sleet."}], "stop_reason": "end_turn",
          "stop_sequence": null, "usage": {"input_tokens": 14, "output_tokens": 3}}
