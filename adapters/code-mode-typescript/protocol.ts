// The host's side of docs/code-mode.md.

import type Anthropic from "@anthropic-ai/sdk";
import type { Case } from "../common-node/protocol.ts";

export type Request = Anthropic.MessageCreateParams & { tools: Anthropic.Tool[] };
export type HostCase = Case<Request> & { host: Host };
export type Layer = "managed" | "flag" | "local" | "project" | "user";
export type RuleList = "allow" | "ask" | "deny";
export type Hook = { timeout?: number; onFailure?: "continue" | "block" } & (
  | { type: "command"; command: string }
  | { type: "http"; url: string }
);

export interface Settings {
  env?: Record<string, string>;
  permissions?: Partial<Record<RuleList, string[]>>;
  hooks?: Record<string, { matcher?: string; hooks: Hook[] }[]>;
  apiKeyHelper?: string;
}

export interface Host {
  url: string;
  time_scale: number;
  env: Record<string, string>;
  settings: Record<Layer, Settings>;
  permission_mode: string;
  options: {
    tools?: string[];
    disallowed_tools: string[];
    restricted: boolean;
    remote_control: boolean;
  };
  resume?: { code_mode: boolean; from: "continue" | "list" };
  confirmed: boolean;
  version: string;
  surface: string;
  native: boolean;
  platform: string;
  git: boolean;
  ide: boolean;
  account: { open: boolean; provider: string; hipaa: boolean; zero_data_retention: boolean };
  mods: { name: string; checks_tool_calls: boolean }[];
}

export interface Call {
  name: string;
  input: Record<string, unknown>;
}

export type UserAction =
  | { action: "message"; text: string }
  | { action: "mode"; mode: string }
  | { action: "use"; feature: string }
  | { action: "settings" | "wait" | "look" | "leave" };

/** Posts to one of the routes where the runner plays the user, the classifier or the disk. */
export async function ask<Answer = { allow: boolean }>(host: Host, route: string, body = {}) {
  const request = { method: "POST", body: JSON.stringify(body) };
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${host.url}/${route}`, { ...request, headers });
  if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`);
  return (await response.json()) as Answer;
}

/** The real milliseconds that one of Code Mode's limits lasts in this case. */
export function scaled(host: Host, seconds: number): number {
  return seconds * host.time_scale * 1000;
}

export function rules(host: Host, list: RuleList): string[] {
  return Object.values(host.settings).flatMap((layer) => layer.permissions?.[list] ?? []);
}
