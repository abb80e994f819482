// Turns the API's tool definitions into the AI SDK's.

import { isDeepStrictEqual } from "node:util";
import { anthropic } from "@ai-sdk/anthropic";
import { jsonSchema, type Tool as SdkTool, type ToolSet, tool } from "ai";
import { type Case, callHandler, isClientTool, unsupported } from "../common-node/protocol.ts";
import { toOutput } from "./messages.ts";
import {
  type Block,
  type Content,
  camelCase,
  type Fields,
  type McpToolset,
  type Request,
  type Tool,
} from "./wire.ts";

export function toTools(testCase: Case<Request>): ToolSet {
  const entries = testCase.request.tools.filter(({ type }) => type !== "mcp_toolset");
  // Only the computer toolset has no name. The API refuses any other tool called "computer".
  return Object.fromEntries(entries.map((t) => [t.name ?? "computer", toTool(testCase, t)]));
}

/** The provider writes each `mcp_toolset` itself, from a server's list of allowed tools. */
export function toMcpServers({ mcp_servers, tools }: Request) {
  return mcp_servers?.map(({ authorization_token, ...fields }) => {
    const server = { ...fields, authorizationToken: authorization_token };
    const toolset = (tools as McpToolset[]).find((t) => t.mcp_server_name === server.name);
    const { type, mcp_server_name, ...settings } = toolset ?? {};
    if (Object.keys(settings).length === 0) return server;
    const allowedTools = Object.keys(toolset?.configs ?? {});
    const configs = Object.fromEntries(allowedTools.map((name) => [name, { enabled: true }]));
    if (!isDeepStrictEqual(settings, { default_config: { enabled: false }, configs })) {
      unsupported("an MCP server takes a list of allowed tools, and no other setting");
    }
    return { ...server, toolConfiguration: { allowedTools } };
  });
}

function toTool(testCase: Case<Request>, entry: Tool): SdkTool {
  const { type, name = "", description, input_schema, input_examples, strict, ...rest } = entry;
  const toModelOutput = ({ output }: { output: Content }) => toOutput(output);
  const execute = (input: Fields) => callHandler<Block>(testCase, { toolset: null, name, input });
  if (input_schema) {
    return tool({
      description,
      inputSchema: jsonSchema<Fields>(input_schema),
      inputExamples: input_examples?.map((input) => ({ input })),
      strict,
      providerOptions: { anthropic: camelCase(rest) },
      execute,
      toModelOutput,
    });
  }

  const make = factory(entry);
  if (type === "computer_toolset_20260801") {
    // The members are one tool here, with the member's name as its `action`.
    const execute = ({ action, ...input }: { action: string }) =>
      callHandler<Block>(testCase, { toolset: "computer", name: action, input });
    const members = Object.entries((rest as { configs?: Record<string, object> }).configs ?? {});
    const configs = Object.fromEntries(members.map(([name, config]) => [name, camelCase(config)]));
    return make({ ...(members.length > 0 && { configs }), execute, toModelOutput });
  }
  return make({ ...camelCase(rest), ...(isClientTool(entry) && { execute, toModelOutput }) });
}

/** The provider's factory for one of Anthropic's tools: `webSearch_20250305` and the like. */
function factory(entry: Tool): (options: object) => SdkTool {
  const takesCallers = entry.type?.startsWith("web_");
  const refused = ["cache_control", "defer_loading", "strict", "input_examples"];
  for (const field of takesCallers ? refused : [...refused, "allowed_callers"]) {
    if (field in entry) unsupported(`${entry.type} takes no ${field}`);
  }
  const key = entry.type?.replace("search_tool", "search").replaceAll("_", "");
  const found = Object.entries(anthropic.tools).find(
    ([name]) => name.toLowerCase().replace("_", "") === key,
  );
  return (found?.[1] as (options: object) => SdkTool) ?? unsupported(`no tool for ${entry.type}`);
}
