// The TypeScript host with one fault, named by the first argument. Each fault replaces one method.

import { Gate } from "../../adapters/code-mode-typescript/gate.ts";
import { Hooks } from "../../adapters/code-mode-typescript/hooks.ts";
import { Launch, VARIABLE } from "../../adapters/code-mode-typescript/launch.ts";
import { ask } from "../../adapters/code-mode-typescript/protocol.ts";
import { Session } from "../../adapters/code-mode-typescript/session.ts";
import { Tools } from "../../adapters/code-mode-typescript/tools.ts";

type Method<Self, Name extends keyof Self> = Extract<Self[Name], (...args: never[]) => unknown>;

/** A fault that puts `faulty` in a method's place. It gets the object and the sound method. */
function replace<Self, Name extends keyof Self>(
  { prototype }: { prototype: Self },
  name: Name,
  faulty: (
    self: Self,
    sound: Method<Self, Name>,
    ...args: Parameters<Method<Self, Name>>
  ) => ReturnType<Method<Self, Name>>,
): () => void {
  return () => {
    const sound = prototype[name] as Method<Self, Name>;
    prototype[name] = function (this: Self, ...args: Parameters<typeof sound>) {
      return faulty(this, sound.bind(this) as typeof sound, ...args);
    } as Self[Name];
  };
}

let lastCall: Promise<unknown> = Promise.resolve();

const faults: Record<string, () => void> = {
  "ignores-the-host-object": () => {
    const { fetch } = globalThis;
    const isHostRoute = /\/(start|confirm|save|prompt|review|user)$/;
    globalThis.fetch = async (url, options) =>
      isHostRoute.test(String(url))
        ? Response.json({ allow: true, action: "leave" })
        : fetch(url, options);
  },
  "calls-run-twice": replace(Tools, "call", async (_, sound, call, piece, stop) => {
    if (piece) await sound(call, piece, stop);
    return sound(call, piece, stop);
  }),
  "calls-run-one-at-a-time": replace(Tools, "call", (_, sound, call, piece, stop) => {
    if (!piece) return sound(call);
    const result = lastCall.then(() => sound(call, piece, stop));
    lastCall = result;
    return result;
  }),
  "result-is-dropped": replace(Tools, "startCode", async (_, sound, call) => ({
    ...(await sound(call)),
    text: "The code ran.",
  })),
  "nested-results-leak": replace(Tools, "call", async (tools, sound, call, piece, stop) => {
    const result = await sound(call, piece, stop);
    if (!piece) return { ...result, text: [...tools.news.splice(0), result.text].join("\n") };
    tools.news.push(result.text);
    return result;
  }),
  "view-shows-code": replace(Session, "rows", (_, sound) =>
    sound().map((row) => ({ ...row, view: "conversation" as const })),
  ),
  "repl-is-offered-when-off": replace(Session, "run", (session, sound) => {
    Object.assign(session, { codeMode: true });
    return sound();
  }),

  "nested-calls-skip-deny-rules": replace(Gate, "permits", async (gate, sound, call, piece) =>
    piece && gate.matches("deny", call) ? true : sound(call, piece),
  ),
  "review-overrides-ask-rules": replace(Gate, "permits", async (gate, sound, call, piece) =>
    piece?.reviewed ? !gate.matches("deny", call) : sound(call, piece),
  ),
  "refusal-is-ignored": replace(Gate, "prompt", (_, sound, call) => sound(call).then(() => true)),
  "each-call-is-reviewed": replace(Gate, "permits", (_, sound, call) => sound(call)),
  "review-never-lapses": replace(Gate, "startPiece", (gate, sound) => {
    gate.latestPiece = undefined;
    return sound();
  }),
  "countdown-approves": replace(
    Gate,
    "promptWithCountdown",
    async (gate, sound, call) => (await sound(call)) || gate.userIsAway,
  ),
  "prompts-never-come-back": replace(Session, "converse", (session, sound, ...opening) => {
    session.tools.gate.userIsAway = session.messages.length > 0;
    return sound(...opening);
  }),

  "nested-calls-skip-hooks": replace(Hooks, "screenCall", async (_, sound, call, when) =>
    when.fromCode ? undefined : sound(call, when),
  ),
  "code-skips-hooks": replace(Hooks, "screenCall", async (_, sound, call, when) =>
    call.name === "REPL" ? undefined : sound(call, when),
  ),
  "crashed-hook-lets-through": replace(
    Hooks,
    "isFailure",
    (_, sound, code) => code !== null && sound(code),
  ),
  "any-exit-code-denies": replace(Hooks, "isFailure", () => true),
  "code-is-forgotten-for-time-outs": replace(Hooks, "judge", (_, sound, hook, ending, when) =>
    sound(hook, ending, { ...when, codeHasRun: when.fromCode }),
  ),
  "on-failure-is-ignored": replace(Hooks, "judge", (_, sound, hook, ending, when) =>
    sound({ ...hook, onFailure: undefined }, ending, when),
  ),
  "blocked-output-gets-through": replace(Tools, "screen", async (_, sound, output) => ({
    ...output,
    text: `${(await sound(output)).text}\n${output.text}`,
  })),

  "late-approval-runs": replace(Tools, "call", (_, sound, call, piece) => sound(call, piece)),
  "no-time-limit": replace(Tools, "limitInSeconds", () => 24 * 60 * 60),
  "background-stops-at-ten-minutes": replace(Tools, "limitInSeconds", (_, sound) => sound(false)),
  "background-output-is-lost": replace(Session, "obey", (session, sound, step) => {
    session.tools.news.length = 0;
    return sound(step);
  }),
  "background-after-any-switch": replace(
    Tools,
    "backgroundIsAllowed",
    (tools) => tools.gate.mode === "auto",
  ),

  "shell-overrides-a-zero": replace(
    Launch,
    "isRequested",
    (launch, sound) => launch.host.env[VARIABLE] === "1" || sound(),
  ),
  "project-turns-it-on": replace(
    Launch,
    "isRequested",
    (launch, sound) => launch.valueIn("project") === "1" || sound(),
  ),
  "managed-turns-it-on": replace(
    Launch,
    "isRequested",
    (launch, sound) => launch.valueIn("managed") === "1" || sound(),
  ),
  "consent-is-not-saved": replace(Launch, "consent", async ({ host }) =>
    host.confirmed || (await ask(host, "confirm")).allow ? undefined : "you declined it",
  ),
  "starts-on-any-surface": replace(Launch, "obstacle", ({ host }, sound) => {
    host.surface = "terminal";
    return sound();
  }),
  "gives-no-reason": replace(Launch, "decide", async (_, sound) => ({
    ...(await sound()),
    notice: undefined,
  })),
  "resumes-with-it-off": replace(Launch, "decide", async (_, sound) => ({
    ...(await sound()),
    refused: false,
  })),
  "features-stay-available": replace(Session, "obey", (session, sound, step) =>
    step.action === "use"
      ? ask<void>(session.testCase.host, "use", { feature: step.feature, blocked: false })
      : sound(step),
  ),
};

faults[process.argv[2]]();
await import("../../adapters/code-mode-typescript/adapter.ts");
