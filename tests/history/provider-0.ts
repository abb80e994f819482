// One streamed reply to one question, straight from version 0.0 of the AI SDK's provider.

import { createAnthropic } from "@ai-sdk/anthropic";
import provider from "@ai-sdk/anthropic/package.json" with { type: "json" };
import { type ErrorDetails, serve } from "../../adapters/common-node/protocol.ts";

await serve<{ model: string; max_tokens: number; messages: [{ content: string }] }>({
  name: provider.name,
  version: provider.version,
  features: ["streaming"],
  async run({ base_url, api_key, request }) {
    const model = createAnthropic({ baseURL: `${base_url}/v1`, apiKey: api_key })(request.model);
    const { stream } = await model.doStream({
      inputFormat: "messages",
      mode: { type: "regular" },
      maxTokens: request.max_tokens,
      prompt: [{ role: "user", content: [{ type: "text", text: request.messages[0].content }] }],
    });
    let text = "";
    let lastError: unknown;
    // The provider reads on after an error, so only a stream that never finishes has failed.
    for await (const part of stream) {
      if (part.type === "error") lastError = part.error;
      if (part.type === "text-delta") text += part.textDelta;
      if (part.type === "finish") return { text };
    }
    throw lastError ?? new Error("the stream did not finish");
  },
  describe: (error) => ({ type: (error as ErrorDetails).type }),
});
