// Drivers for the SDK's browser and computer toolsets. A driver returns typed values that the SDK
// renders, so each canned result is turned into the value that its member must return.

import type Anthropic from "@anthropic-ai/sdk";
import {
  BetaAbstractBrowserToolset20260801,
  BetaAbstractComputerToolset20260801,
  type BetaBrowserState,
  type BetaFilePolicy,
  type BetaScreenshotResult,
} from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type { BetaToolResultContentBlockParam as Block } from "@anthropic-ai/sdk/resources/beta";
import { type Case, callHandler, unsupported } from "../common-node/protocol.ts";

type BrowserEntry = Anthropic.Beta.BetaBrowserToolset20260801;
type ComputerEntry = Anthropic.Beta.BetaComputerToolset20260801;

// Whether to let an action through is the application's policy, and no scenario's subject.
const confirm = () => true;
const filePolicy: BetaFilePolicy = {
  resolveUploadPaths: (_, paths) => [...paths],
  resolveUploadDocuments: (_, ids) => [...ids],
  isPathVisible: () => true,
};

export function toolset(testCase: Case<unknown>, entry: BrowserEntry | ComputerEntry) {
  return entry.type === "browser_toolset_20260801"
    ? browser(testCase, entry)
    : computer(testCase, entry);
}

function computer(testCase: Case<unknown>, { type, configs, ...toolConfigs }: ComputerEntry) {
  class Computer extends BetaAbstractComputerToolset20260801 {
    protected override async execute(_: unknown, name: string, input: object) {
      const blocks = await callMember(testCase, "computer", name, input);
      if (name !== "cursor_position") return imageOrText(name, blocks);
      const [, x, y] =
        /^X=(\d+),Y=(\d+)$/.exec(text(name, blocks)) ??
        unsupported("cursor_position can only answer X=<x>,Y=<y>");
      return { x: Number(x), y: Number(y) };
    }
  }
  return new Computer({ configs: configs ?? undefined, toolConfigs, confirm });
}

function browser(testCase: Case<unknown>, { type, configs, ...toolConfigs }: BrowserEntry) {
  let tabs: BetaBrowserState["tabs"] = [];
  const changes: Anthropic.Beta.BetaBrowserStateChange[] = [];

  class Browser extends BetaAbstractBrowserToolset20260801 {
    protected override async execute(_: unknown, name: string, input: object) {
      const blocks = await callMember(testCase, "browser", name, input);
      const state = blocks.find((block) => block.type === "browser_state");
      tabs = state?.tabs ?? tabs;
      changes.push(...(state?.state_changes ?? []));
      if (name === "list_tabs") return tabs;
      if (name === "new_tab" || name === "switch_tab") return tabs.find((tab) => tab.active);
      if (name !== "navigate") return imageOrText(name, blocks);
      return { url: (input as { url: string }).url, title: text(name, blocks) };
    }
  }
  const browserState = () => ({ tabs, state_changes: changes.splice(0) });
  const options = { toolConfigs, confirm, filePolicy, browserState };
  return new Browser({ configs: configs ?? undefined, ...options });
}

async function callMember(testCase: Case<unknown>, toolset: string, name: string, input: object) {
  const content = await callHandler<Block>(testCase, { toolset, name, input });
  return typeof content === "string" ? [{ type: "text" as const, text: content }] : content;
}

function imageOrText(name: string, blocks: Block[]): BetaScreenshotResult | string {
  if (name !== "screenshot" && name !== "zoom") return text(name, blocks);
  const [image, ...others] = blocks.filter((block) => block.type !== "browser_state");
  if (image?.type !== "image" || image.source.type !== "base64" || others.length > 0) {
    unsupported(`${name} can only answer with one base64 image`);
  }
  return { data: image.source.data, mediaType: image.source.media_type };
}

function text(name: string, blocks: Block[]): string {
  return blocks
    .filter((block) => block.type !== "browser_state")
    .map((block) => (block.type === "text" ? block.text : unsupported(`${name} answers with text`)))
    .join("\n");
}
