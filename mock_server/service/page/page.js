// Shows the journal as it grows. A client's text only ever goes into text nodes.

const conversations = document.getElementById("conversations");
const statusLine = document.getElementById("status");
let lastId = 0;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function line(label, text, className = "") {
  const shown = text.length > 600 ? `${text.slice(0, 600)}…` : text;
  return element("div", "line", element("span", "label", label), element("span", className, shown));
}

// A refused request may have any shape.
function asText(value) {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

function listOf(value) {
  return Array.isArray(value) ? value.filter((item) => item) : [];
}

function blocksOf(content) {
  return typeof content === "string" ? [{ type: "text", text: content }] : listOf(content);
}

function textOf(content) {
  return blocksOf(content)
    .map((block) => asText(block.text ?? block.tool_name ?? `[${asText(block.type)}]`))
    .join(" ");
}

function blockLine(role, block) {
  const type = asText(block.type);
  if (type.endsWith("tool_use")) {
    const name = [block.toolset_name, block.name].filter(Boolean).map(asText).join(".");
    return line("call", `${name} ${JSON.stringify(block.input)}`, "call");
  }
  if (type === "tool_result") {
    return line("result", textOf(block.content), block.is_error ? "warn" : "");
  }
  if (type.endsWith("_tool_result")) {
    const found = block.content?.tool_references;
    return line("result", found ? `found: ${textOf(found)}` : asText(block.content));
  }
  if (type === "thinking") return line("thinking", asText(block.thinking));
  return line(role, textOf([block]));
}

function newLines(entry) {
  const messages = listOf(entry.request?.messages);
  const sent = messages.slice(messages.findLastIndex((each) => each.role === "assistant") + 1);
  return [...sent, { role: "assistant", content: entry.response?.content }].flatMap((message) =>
    blocksOf(message.content).map((block) => blockLine(asText(message.role), block)),
  );
}

function cacheLines(entry) {
  const usage = entry.response?.usage;
  const read = entry.cache?.read ?? usage?.cache_read_input_tokens;
  const written = entry.cache?.written ?? usage?.cache_creation_input_tokens;
  const parts = [
    read && `hit: read ${read} tokens`,
    written && `wrote ${written} tokens`,
    entry.cache?.miss && `miss: ${entry.cache.miss}`,
  ].filter(Boolean);
  return parts.length ? [line("cache", parts.join("; "), read ? "hit" : "warn")] : [];
}

function rawBodies(entry) {
  const details = element("details", "", element("summary", "", "Request and response"));
  const bodies = { request: entry.request, response: entry.response ?? entry.error };
  const kept = bodies.request || bodies.response;
  const show = () =>
    details.append(
      element("pre", "", kept ? JSON.stringify(bodies, null, 2) : "No bodies are kept."),
    );
  details.addEventListener("toggle", show, { once: true });
  return details;
}

function requestCard(entry) {
  const time = new Date(entry.time).toLocaleTimeString();
  const source = entry.fault ? `fault: ${entry.fault}` : entry.source;
  const facts = [time, `${entry.method} ${entry.path}`, entry.model, source];
  const failed = entry.error && entry.source !== "refused";
  const card = element(
    "article",
    entry.findings.length ? "has-findings" : "",
    element(
      "div",
      "facts",
      element("b", entry.status < 400 ? "hit" : "fail", `${entry.status} `),
      facts.filter(Boolean).join(" · "),
    ),
    ...(entry.visible_tools.length ? [line("tools", entry.visible_tools.join(", "))] : []),
    ...newLines(entry),
    ...(failed ? [line("error", asText(entry.error.message), "fail")] : []),
    ...cacheLines(entry),
    ...entry.findings.map((finding) =>
      line(
        finding.severity === "fail" ? "refused" : "warning",
        [`${finding.rule}: ${finding.message}`, finding.hint].filter(Boolean).join("\n"),
        finding.severity,
      ),
    ),
    rawBodies(entry),
  );
  card.dataset.id = entry.id;
  return card;
}

function show(entry) {
  const id = `conversation-${entry.conversation}`;
  const title = textOf(listOf(entry.request?.messages)[0]?.content).slice(0, 120);
  const section =
    document.getElementById(id) ??
    element("section", "", element("h2", "", title || "Other requests"));
  section.id = id;
  section.append(requestCard(entry));
  conversations.prepend(section);
  lastId = entry.id;
}

function forgetBefore(oldest) {
  for (const card of conversations.querySelectorAll("article")) {
    if (Number(card.dataset.id) < oldest) card.remove();
  }
  for (const empty of conversations.querySelectorAll("section:not(:has(article))")) empty.remove();
}

// JavaScript would round a large integer, and so show what the client never sent.
function keepDigits(_key, value, context) {
  const isRounded = Number.isInteger(value) && !Number.isSafeInteger(value);
  return isRounded && context ? JSON.rawJSON(context.source) : value;
}

async function poll() {
  try {
    const journal = JSON.parse(await (await fetch(`journal?after=${lastId}`)).text(), keepDigits);
    journal.requests.forEach(show);
    forgetBefore(journal.oldest);
    const count = conversations.querySelectorAll("article").length;
    statusLine.textContent = count
      ? `${count} request${count === 1 ? "" : "s"}`
      : `No requests yet. Point a client at ${location.origin}.`;
  } catch {
    // A mock that is started again numbers its requests from one.
    statusLine.textContent = "The mock is not answering.";
    conversations.replaceChildren();
    lastId = 0;
  }
  setTimeout(poll, 500);
}

document
  .getElementById("reset")
  .addEventListener("click", () => fetch("reset", { method: "POST" }));
poll();
