// Runs one piece of code in a worker thread, which can be stopped even in an endless loop.

import { Worker } from "node:worker_threads";
import { parse } from "acorn";
import type { Call } from "./protocol.ts";

export interface Result {
  text: string;
  failed: boolean;
}

export type FromWorker = { id: number; call: Call } | { result: Result };

export function failure(error: unknown): Result {
  return { text: error instanceof Error ? error.message : String(error), failed: true };
}

/** Resolves with the value of the last expression, or with why there is none. */
export async function runCode(
  code: string,
  stop: AbortSignal,
  makeCall: (call: Call) => Promise<Result>,
): Promise<Result> {
  const workerData = returnLastExpression(code);
  const worker = new Worker(new URL("worker.ts", import.meta.url), { workerData });
  const { promise, resolve } = Promise.withResolvers<Result>();
  stop.onabort = () => resolve(failure("the code was stopped at its time limit"));
  worker.on("error", (error) => resolve(failure(error)));
  worker.on("message", async (message: FromWorker) => {
    if ("result" in message) return resolve(message.result);
    worker.postMessage({ id: message.id, result: await makeCall(message.call) });
  });
  return promise.finally(() => void worker.terminate());
}

function returnLastExpression(code: string): string {
  const options = { ecmaVersion: "latest", allowAwaitOutsideFunction: true } as const;
  const last = parse(code, options).body.at(-1);
  if (last?.type !== "ExpressionStatement") return code;
  return `${code.slice(0, last.start)};return ${code.slice(last.start)}`;
}
