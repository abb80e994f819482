// The thread in which a piece of code runs. `node:vm` keeps Node's globals out of sight, but is no
// security boundary: this host is for scenarios that you trust.

import { runInNewContext } from "node:vm";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { FromWorker, Result } from "./code.ts";

const port = parentPort as MessagePort;
const send = (message: FromWorker) => port.postMessage(message);
const waiting: ((result: Result) => void)[] = [];
port.on("message", ({ id, result }: { id: number; result: Result }) => waiting[id](result));

function call(name: string, input: Record<string, unknown>): Promise<Result> {
  return new Promise((resolve) => send({ id: waiting.push(resolve) - 1, call: { name, input } }));
}

function textOrThrow({ text, failed }: Result): string {
  if (failed) throw new Error(text);
  return text;
}

function $(strings: TemplateStringsArray, ...values: unknown[]) {
  const words = values.map((value) => `'${String(value).replaceAll("'", "'\\''")}'`);
  const result = call("Bash", { command: String.raw(strings, ...words) });
  const output = result.then(textOrThrow);
  // Code that only uses `nothrow` must not die of this rejection.
  output.catch(() => {});
  return Object.assign(output, { text: () => output, nothrow: () => result });
}

function edit(file_path: string, old_string: string, new_string: string): Promise<string> {
  return call("Edit", { file_path, old_string, new_string }).then(textOrThrow);
}

/** Awaits the promises inside a value. */
async function settle(pending: unknown): Promise<unknown> {
  const value = await pending;
  if (Array.isArray(value)) return Promise.all(value.map(settle));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(async ([key, item]) => [key, await settle(item)]);
  return Object.fromEntries(await Promise.all(entries));
}

const value = await settle(runInNewContext(`(async () => {${workerData}\n})()`, { $, edit }));
const text = typeof value === "string" ? value : JSON.stringify(value);
send({ result: { text: text || "(no output)", failed: false } });
