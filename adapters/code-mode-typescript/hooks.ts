// Runs command and HTTP hooks, and decides what their endings mean for a call.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { Call, Hook, Host } from "./protocol.ts";

export type Ending =
  | { kind: "passed" | "ordinary-exit" | "failed" | "timed-out" }
  | { kind: "blocked"; reason: string };

export interface Circumstances {
  fromCode: boolean;
  codeHasRun: boolean;
}

export class Hooks {
  readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  /** The reason why the PreToolUse hooks deny this call, if they do. */
  screenCall({ name, input }: Call, circumstances: Circumstances) {
    return this.screen("PreToolUse", name, { tool_name: name, tool_input: input }, circumstances);
  }

  /** The reason why the UserPromptSubmit hooks block this text, if they do. */
  screenText(prompt: string, source: "user" | "poll_event") {
    const circumstances = { fromCode: false, codeHasRun: false };
    return this.screen("UserPromptSubmit", "", { prompt, source }, circumstances);
  }

  async screen(event: string, tool: string, fields: object, circumstances: Circumstances) {
    const input = JSON.stringify({ hook_event_name: event, ...fields });
    const reasons = Object.values(this.host.settings)
      .flatMap((layer) => layer.hooks?.[event] ?? [])
      .filter(({ matcher }) => !matcher || matcher === "*" || RegExp(`^(${matcher})$`).test(tool))
      .flatMap((group) => group.hooks)
      .map(async (hook) => this.judge(hook, await this.run(hook, input), circumstances));
    return (await Promise.all(reasons)).find((reason) => reason !== undefined);
  }

  judge(hook: Hook, ending: Ending, { fromCode, codeHasRun }: Circumstances): string | undefined {
    if (ending.kind === "blocked") return ending.reason;
    if (ending.kind === "passed" || hook.onFailure === "continue") return;
    const blocks = hook.onFailure === "block";
    if (ending.kind === "timed-out") {
      return blocks || codeHasRun ? "the hook did not finish" : undefined;
    }
    return blocks || (fromCode && ending.kind === "failed") ? "the hook failed" : undefined;
  }

  async run(hook: Hook, input: string): Promise<Ending> {
    const signal = AbortSignal.timeout((hook.timeout ?? 600) * 1000);
    try {
      if (hook.type === "command") return await this.runCommand(hook.command, input, signal);
      const headers = { "content-type": "application/json" };
      const response = await fetch(hook.url, { method: "POST", headers, body: input, signal });
      return response.ok ? this.readOutput(await response.text()) : { kind: "failed" };
    } catch {
      return { kind: signal.aborted ? "timed-out" : "failed" };
    }
  }

  async runCommand(command: string, input: string, signal: AbortSignal): Promise<Ending> {
    const child = spawn(command, { shell: true, signal, killSignal: "SIGKILL" });
    // A hook need not read its input.
    child.stdin.on("error", () => {}).end(input);
    const [[code], stdout, stderr] = await Promise.all([
      once(child, "close"),
      text(child.stdout),
      text(child.stderr),
    ]);
    if (code === 0) return this.readOutput(stdout);
    if (code === 2) return { kind: "blocked", reason: stderr };
    return { kind: this.isFailure(code) ? "failed" : "ordinary-exit" };
  }

  /** `code` is null for a hook that was killed. */
  isFailure(code: number | null): boolean {
    return code === null || code === 126 || code === 127 || code > 128;
  }

  /** Throws on broken JSON. */
  readOutput(output: string): Ending {
    if (!output.trimStart().startsWith("{")) return { kind: "passed" };
    const { decision, reason, hookSpecificOutput: specific } = JSON.parse(output);
    if (decision !== "block" && specific?.permissionDecision !== "deny") return { kind: "passed" };
    return { kind: "blocked", reason: reason ?? specific?.permissionDecisionReason ?? "blocked" };
  }
}
