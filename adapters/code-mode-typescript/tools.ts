// Carries out the model's calls: direct ones, and code with the calls that it makes.

import { callHandler } from "../common-node/protocol.ts";
import { failure, type Result, runCode } from "./code.ts";
import { Gate, type Piece } from "./gate.ts";
import { type Call, type HostCase, scaled } from "./protocol.ts";

export class Tools {
  readonly testCase: HostCase;
  readonly gate: Gate;
  /** Every call that ran, for the user's view. */
  readonly history: Call[] = [];
  readonly running: Promise<unknown>[] = [];
  /** The output of background code that the model has yet to see. */
  readonly news: string[] = [];
  readonly closing = new AbortController();

  constructor(testCase: HostCase) {
    this.testCase = testCase;
    this.gate = new Gate(testCase.host);
  }

  async call(call: Call, piece?: Piece, stop?: AbortSignal): Promise<Result> {
    try {
      await this.gate.check(call, piece);
      // An approval may come after the code was stopped.
      stop?.throwIfAborted();
      this.history.push(call);
      if (call.name === "REPL") return await this.startCode(call);
      const content = await callHandler(this.testCase, { toolset: null, ...call });
      return { text: String(content), failed: false };
    } catch (error) {
      return failure(error);
    }
  }

  async startCode({ input }: Call): Promise<Result> {
    const screened = this.backgroundIsAllowed();
    const inBackground = screened && input.run_in_background === true;
    const piece = this.gate.startPiece();
    const limit = new AbortController();
    const milliseconds = scaled(this.testCase.host, this.limitInSeconds(inBackground));
    const timer = setTimeout(() => limit.abort(), milliseconds);
    const stop = AbortSignal.any([limit.signal, this.closing.signal]);
    const result = runCode(String(input.code), stop, (call) => this.call(call, piece, stop))
      .catch(failure)
      .finally(() => clearTimeout(timer))
      .then((output) => (screened ? this.screen(output) : output));
    if (!inBackground) return result;
    this.running.push(result.then(({ text }) => this.news.push(`Background code ended: ${text}`)));
    return { text: "The code is running in the background.", failed: false };
  }

  backgroundIsAllowed(): boolean {
    const { permission_mode: first, resume, options } = this.testCase.host;
    if (resume?.from === "list" || options.tools) return false;
    return this.gate.mode === first && (first === "auto" || first === "bypassPermissions");
  }

  limitInSeconds(inBackground: boolean): number {
    return inBackground ? 2 * 60 * 60 : 10 * 60;
  }

  async screen(output: Result): Promise<Result> {
    const reason = await this.gate.hooks.screenText(output.text, "poll_event");
    return reason === undefined ? output : failure(reason);
  }
}
