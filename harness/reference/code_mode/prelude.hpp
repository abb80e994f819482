#pragma once

#include <string_view>

namespace rehearse::code_mode {

/// Defines what the model's code may use, and evaluates to the functions that Sandbox calls. The
/// queue lives here so that it counts towards the memory limit.
inline constexpr std::string_view k_prelude = R"js((() => {
  const MAX_OUTPUT = 100000;
  const { stringify } = JSON;
  const queue = [];
  const waiting = new Map();
  let nextId = 0;

  const call = (name, input) => new Promise((resolve) => {
    const id = nextId++;
    queue.push(stringify([id, String(name), input]));
    waiting.set(id, resolve);
  });

  const outputOrThrow = ({ ok, output }) => {
    if (!ok) throw new Error(output);
    return output;
  };

  const quote = (value) => {
    if (Array.isArray(value)) return value.map(quote).join(" ");
    const word = String(value);
    return /^[\w@%+:,.\/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  };

  // A value's own quotes would cancel the template's, so the template's are closed around it.
  const interpolate = (pieces, values) => {
    let open = "";
    return pieces.map((piece, index) => {
      for (let at = 0; at < piece.length; at++) {
        if (piece[at] === "\\" && open !== "'") {
          if (++at === piece.length && index < values.length) {
            throw new TypeError("a value cannot follow a backslash in a command");
          }
        } else if (piece[at] === open) open = "";
        else if (!open && `'"`.includes(piece[at])) open = piece[at];
      }
      return index < values.length ? piece + open + quote(values[index]) + open : piece;
    }).join("");
  };

  globalThis.$ = (strings, ...values) => {
    if (!strings?.raw) throw new TypeError("$ is a template tag: write $`command`");
    const result = call("Bash", { command: interpolate(strings.raw, values) });
    const output = result.then(outputOrThrow);
    return Object.assign(output, { text: () => output, nothrow: () => result });
  };
  globalThis.tool = (name, input = {}) => call(name, input).then(outputOrThrow);
  globalThis.edit = (file_path, old_string, new_string) =>
    call("Edit", { file_path, old_string, new_string }).then(outputOrThrow);

  const settle = async (pending, parents = []) => {
    const value = await pending;
    if (typeof value === "bigint" || value instanceof Error) return String(value);
    if (typeof value !== "object" || value === null || value.toJSON) return value;
    if (parents.includes(value)) throw new TypeError("the result contains itself");
    const inner = (item) => settle(item, [...parents, value]);
    if (value[Symbol.iterator]) return Promise.all(Array.from(value, inner));
    const items = await Promise.all(Object.values(value).map(inner));
    return Object.fromEntries(Object.keys(value).map((key, index) => [key, items[index]]));
  };

  const shorten = (text) =>
    (text.length > MAX_OUTPUT ? `${text.slice(0, MAX_OUTPUT)}\n[cut]` : text).toWellFormed();

  return {
    take: () => queue.shift(),
    answer(id, ok, output) {
      waiting.get(id)({ ok, output });
      waiting.delete(id);
    },
    async finish(completion) {
      const value = await settle((await completion).value);
      return shorten((typeof value === "string" ? value : stringify(value)) || "(no output)");
    },
    // QuickJS throws null when it has no memory left even for an error.
    describe: (error) => shorten(error === null ? "out of memory" : String(error) || "error"),
  };
})())js";

} // namespace rehearse::code_mode
