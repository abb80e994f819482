// The one way to a tool: hooks, then rules, then the permission mode.

import { setTimeout as sleep } from "node:timers/promises";
import { Hooks } from "./hooks.ts";
import { ask, type Call, type Host, type RuleList, rules, scaled } from "./protocol.ts";

const COUNTDOWN_SECONDS = 120;

/** One piece of code, as the maker of calls. */
export interface Piece {
  reviewed: boolean;
}

export class Gate {
  readonly host: Host;
  readonly hooks: Hooks;
  mode: string;
  latestPiece?: Piece;
  userIsAway = false;

  constructor(host: Host) {
    this.host = host;
    this.hooks = new Hooks(host);
    this.mode = host.permission_mode;
  }

  /** Throws the reason if the call may not run. `piece` is absent for a direct call. */
  async check(call: Call, piece?: Piece): Promise<void> {
    const circumstances = { fromCode: !!piece, codeHasRun: !!this.latestPiece };
    const reason = await this.hooks.screenCall(call, circumstances);
    if (reason !== undefined) throw new Error(reason);
    if (!(await this.permits(call, piece)))
      throw new Error(`permission to use ${call.name} denied`);
  }

  /** Notes that code starts, which ends the review of earlier code. */
  startPiece(): Piece {
    if (this.latestPiece) this.latestPiece.reviewed = false;
    this.latestPiece = { reviewed: this.mode === "auto" };
    return this.latestPiece;
  }

  async permits(call: Call, piece?: Piece): Promise<boolean> {
    if (this.matches("deny", call)) return false;
    if (this.matches("ask", call)) return this.prompt(call);
    if (call.name === "REPL") return this.mode !== "auto" || this.review(call);
    if (this.mode === "bypassPermissions" || call.name === "Read") return true;
    if (this.matches("allow", call)) return true;
    if (this.mode === "acceptEdits" && call.name === "Edit") return true;
    if (this.mode !== "auto") return this.prompt(call);
    if (!piece) return this.review(call);
    if (piece.reviewed) return true;
    return this.host.ide ? this.prompt(call) : this.promptWithCountdown(call);
  }

  matches(list: RuleList, { name, input }: Call): boolean {
    const subject = String(input.command ?? input.file_path);
    return rules(this.host, list).some((rule) => {
      const [, tool, glob = "*"] = /^([^(]*)(?:\((.*)\))?$/s.exec(rule) ?? [];
      const pattern = glob.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*");
      return tool === name && RegExp(`^${pattern}$`, "s").test(subject);
    });
  }

  async review(call: Call): Promise<boolean> {
    return (await ask(this.host, "review", call)).allow;
  }

  async prompt(call: Call, countdown?: number): Promise<boolean> {
    if (this.mode === "dontAsk") return false;
    return (await ask(this.host, "prompt", { ...call, countdown })).allow;
  }

  async promptWithCountdown(call: Call): Promise<boolean> {
    if (this.userIsAway) return false;
    const silence = sleep(scaled(this.host, COUNTDOWN_SECONDS));
    const answer = await Promise.race([this.prompt(call, COUNTDOWN_SECONDS), silence]);
    if (answer === undefined) this.userIsAway = true;
    return answer ?? false;
  }
}
