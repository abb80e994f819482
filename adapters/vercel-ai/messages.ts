// Turns the API's messages and tool results into the AI SDK's.

import type { AssistantContent, FilePart, ModelMessage, TextPart, ToolResultPart } from "ai";
import { unsupported } from "../common-node/protocol.ts";
import { type Block, type Content, camelCase, type Message } from "./wire.ts";

export function toMessages(messages: Message[]): ModelMessage[] {
  const calls = messages
    .flatMap(({ content }) => blocks(content))
    .filter((block) => block.type === "tool_use");

  // The provider joins neighbouring messages of one role again.
  const toMessage = (role: Message["role"], block: Block): ModelMessage => {
    const providerOptions = { anthropic: { cacheControl: block.cache_control } };
    if (role === "assistant") return { role, content: assistantContent(block), providerOptions };
    if (role === "system") {
      if (block.type !== "text") unsupported(`no system message for ${block.type}`);
      return { role, content: block.text, providerOptions };
    }
    if (block.type !== "tool_result") return { role, content: [part(block)], providerOptions };
    const { tool_use_id: toolCallId, content = "", is_error } = block;
    const toolName = calls.find(({ id }) => id === toolCallId)?.name ?? "";
    const output = is_error ? errorOutput(content) : toOutput(content);
    const result = { type: "tool-result" as const, toolCallId, toolName, output };
    return { role: "tool", content: [result], providerOptions };
  };
  return messages.flatMap(({ role, content }) => blocks(content).map((b) => toMessage(role, b)));
}

export function toOutput(content: Content): ToolResultPart["output"] {
  if (typeof content === "string") return { type: "text", value: content };
  const value = content.map((block) => {
    if (block.type === "tool_reference") {
      const anthropic = { type: "tool-reference", toolName: block.tool_name };
      return { type: "custom" as const, providerOptions: { anthropic } };
    }
    if (block.type === "document" && block.source.type === "text") {
      unsupported("a tool's output can hold a PDF, but no plain-text document");
    }
    return part(block);
  });
  return { type: "content", value };
}

function errorOutput(content: Content): ToolResultPart["output"] {
  if (typeof content !== "string") unsupported("a tool's error is a string");
  return { type: "error-text", value: content };
}

function blocks(content: Content): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function assistantContent(block: Block): AssistantContent {
  const reasoning = (text: string, anthropic: Record<string, string>): AssistantContent => [
    { type: "reasoning", text, providerOptions: { anthropic } },
  ];
  switch (block.type) {
    case "thinking":
      return reasoning(block.thinking, { signature: block.signature });
    case "redacted_thinking":
      return reasoning("", { redactedData: block.data });
    case "tool_use":
      return [
        { type: "tool-call", toolCallId: block.id, toolName: block.name, input: block.input },
      ];
    default:
      return [part(block)];
  }
}

type FileData = Extract<FilePart["data"], { type: string }>;

function part(block: Block): TextPart | (FilePart & { data: FileData }) {
  if (block.type === "text") return { type: "text", text: block.text };
  if (block.type === "container_upload") {
    const source = { type: "file" as const, file_id: block.file_id };
    const providerOptions = { anthropic: { containerUpload: true } };
    return { ...part({ type: "document", source }), providerOptions };
  }
  if (block.type !== "image" && block.type !== "document") unsupported(`no part for ${block.type}`);
  const { type, source, cache_control, ...fields } = block;
  const file = (data: FileData, mediaType = type === "image" ? "image" : "application/pdf") =>
    ({ type: "file", data, mediaType, providerOptions: { anthropic: camelCase(fields) } }) as const;
  switch (source.type) {
    case "base64":
      return file({ type: "data", data: source.data }, source.media_type);
    case "text":
      return file({ type: "text", text: source.data }, source.media_type);
    case "url":
      return file({ type: "url", url: new URL(source.url) });
    case "file":
      return file({ type: "reference", reference: { anthropic: source.file_id } });
    default:
      return unsupported(`no file part for a ${source.type} source`);
  }
}
