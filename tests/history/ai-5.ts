// The bash tool in version 5 of the AI SDK, whose interface the shipped adapter does not speak.

import { createAnthropic, VERSION } from "@ai-sdk/anthropic";
import { generateText, type ModelMessage } from "ai";
import { serve } from "../../adapters/common-node/protocol.ts";

await serve<{ model: string; max_tokens: number; messages: ModelMessage[] }>({
  name: "@ai-sdk/anthropic",
  version: VERSION,
  features: ["non-streaming", "betas", "client-tools.bash"],
  async run({ base_url, api_key, betas, request }) {
    const headers = { "anthropic-beta": betas.join(",") };
    const anthropic = createAnthropic({ baseURL: `${base_url}/v1`, apiKey: api_key, headers });
    const { text } = await generateText({
      model: anthropic(request.model),
      maxOutputTokens: request.max_tokens,
      messages: request.messages,
      tools: { bash: anthropic.tools.bash_20250124({}) },
    });
    return { text };
  },
  describe: () => ({}),
});
