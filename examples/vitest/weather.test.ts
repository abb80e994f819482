import Anthropic from "@anthropic-ai/sdk";
import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import { expect, test, vi } from "vitest";

// It reads ANTHROPIC_BASE_URL and ANTHROPIC_API_KEY, which `rehearse exec` sets.
const client = new Anthropic();
const request = { model: "claude-opus-5", max_tokens: 1024 };

test("a reply is streamed", async () => {
  const stream = client.messages.stream({
    ...request,
    messages: [{ role: "user", content: "Hello" }],
  });
  expect(await stream.finalText()).toBe("Hello from the mock.");
});

test("the tool result reaches the model", async () => {
  const run = vi.fn(() => "4 degrees and sleet");
  const weather = betaTool({
    name: "get_weather",
    description: "The current weather in a city.",
    inputSchema: { type: "object", properties: { city: { type: "string" } } },
    run,
  });
  const message = await client.beta.messages.toolRunner({
    ...request,
    tools: [weather],
    messages: [{ role: "user", content: "How is the weather?" }],
  });
  expect(run).toHaveBeenCalledExactlyOnceWith({ city: "Oslo" }, expect.anything());
  expect(message.content).toMatchObject([{ text: "Take an umbrella." }]);
});
