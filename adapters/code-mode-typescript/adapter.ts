// A small Code Mode host on the official TypeScript SDK. It shares no code with the built-in host.

import Anthropic from "@anthropic-ai/sdk";
import { VERSION } from "@anthropic-ai/sdk/version";
import { serve } from "../common-node/protocol.ts";
import { Launch } from "./launch.ts";
import { ask, type HostCase, type Request } from "./protocol.ts";
import { Session } from "./session.ts";

await serve<Request>({
  name: "code-mode-typescript",
  version: VERSION,
  features: ["code-mode.*", "!code-mode.mcp-hooks"],

  async run(anyCase) {
    const testCase = anyCase as HostCase;
    const start = await new Launch(testCase).decide();
    await ask(testCase.host, "start", start);
    return start.refused ? {} : new Session(testCase, start.code_mode).run();
  },

  describe: (error) =>
    error instanceof Anthropic.APIError ? { type: error.type, status: error.status } : {},
});
