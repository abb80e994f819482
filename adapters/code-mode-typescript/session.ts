// The conversation: the model's turns, and what the user does between them.

import Anthropic from "@anthropic-ai/sdk";
import type { Completed } from "../common-node/protocol.ts";
import { failure } from "./code.ts";
import { ask, type Call, type HostCase, type UserAction } from "./protocol.ts";
import { Tools } from "./tools.ts";

const REPL: Anthropic.Tool = {
  name: "REPL",
  description: "Runs JavaScript with $`command` and edit(path, old, new). Returns its last value.",
  input_schema: {
    type: "object",
    properties: { code: { type: "string" }, run_in_background: { type: "boolean" } },
    required: ["code"],
  },
};

export interface Row {
  view: "conversation" | "transcript";
  text: string;
  folded: boolean;
}

export class Session {
  readonly testCase: HostCase;
  readonly codeMode: boolean;
  readonly client: Anthropic;
  readonly tools: Tools;
  readonly messages: Anthropic.MessageParam[] = [];
  outcome: Completed = {};

  constructor(testCase: HostCase, codeMode: boolean) {
    const { base_url: baseURL, api_key: apiKey, max_retries: maxRetries } = testCase;
    this.testCase = testCase;
    this.codeMode = codeMode;
    this.client = new Anthropic({ baseURL, apiKey, maxRetries });
    this.tools = new Tools(testCase);
  }

  async run(): Promise<Completed> {
    try {
      await this.converse(...this.testCase.request.messages);
      for (;;) {
        const step = await ask<UserAction>(this.testCase.host, "user");
        if (step.action === "leave") return this.outcome;
        await this.obey(step);
      }
    } finally {
      this.tools.closing.abort();
    }
  }

  async obey(step: UserAction): Promise<void> {
    const { host } = this.testCase;
    const { gate, running, news } = this.tools;
    if (step.action === "mode") gate.mode = step.mode;
    if (step.action === "wait") await Promise.all(running);
    if (step.action === "look") await ask(host, "screen", { rows: this.rows() });
    if (step.action === "use") {
      await ask(host, "use", { feature: step.feature, blocked: this.codeMode });
    }
    if (step.action === "message") {
      gate.userIsAway = false;
      if ((await gate.hooks.screenText(step.text, "user")) !== undefined) return;
      // The output of background code waits for the user's next message.
      await this.converse({ role: "user", content: [...news.splice(0), step.text].join("\n\n") });
    }
  }

  async converse(...opening: Anthropic.MessageParam[]): Promise<void> {
    const { request, max_turns } = this.testCase;
    const tools = this.codeMode ? [...request.tools, REPL] : request.tools;
    this.messages.push(...opening);
    for (let turn = 0; turn < max_turns; turn++) {
      const stream = this.client.messages.stream({ ...request, tools, messages: this.messages });
      const { content, stop_reason, usage } = await stream.finalMessage();
      this.messages.push({ role: "assistant", content });
      const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("");
      this.outcome = { text, stop_reason, usage };
      if (stop_reason !== "tool_use") return;
      const results: Anthropic.ToolResultBlockParam[] = [];
      for (const block of content.filter((block) => block.type === "tool_use")) {
        const { text, failed } = tools.some(({ name }) => name === block.name)
          ? await this.tools.call({ name: block.name, input: block.input as Call["input"] })
          : failure(`there is no tool named ${block.name}`);
        results.push({
          type: "tool_result",
          tool_use_id: block.id,
          content: text,
          is_error: failed,
        });
      }
      this.messages.push({ role: "user", content: results });
    }
  }

  rows(): Row[] {
    return this.tools.history.map(({ name, input }) =>
      name === "REPL"
        ? { view: "transcript", text: String(input.code), folded: true }
        : {
            view: "conversation",
            text: `${name} ${Object.values(input).join(" ")}`,
            folded: false,
          },
    );
  }
}
