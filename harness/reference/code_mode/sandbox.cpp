#include "harness/reference/code_mode/sandbox.hpp"

#include "harness/reference/code_mode/prelude.hpp"

#include <quickjs/quickjs.h>

#include <utility>
#include <vector>

namespace rehearse::code_mode {
namespace {

constexpr size_t k_mebibyte = size_t{1} << 20;
constexpr size_t k_memory_limit = 64 * k_mebibyte;
constexpr size_t k_stack_limit = k_mebibyte / 2;

} // namespace

/// Owns one reference to a JavaScript value.
class JsValue {
public:
  JsValue(JSContext* context, JSValue value) : m_context(context), m_value(value) {}
  ~JsValue() { JS_FreeValue(m_context, m_value); }
  JsValue(const JsValue&) = delete;
  JsValue& operator=(const JsValue&) = delete;

  JSValue get() const { return m_value; }
  bool is_exception() const { return JS_IsException(m_value) != 0; }

  /// Nothing for a value that is not a string.
  std::optional<std::string> text() const {
    size_t size = 0;
    const char* data =
        JS_IsString(m_value) != 0 ? JS_ToCStringLen(m_context, &size, m_value) : nullptr;
    if (data == nullptr) return std::nullopt;
    std::string copy(data, size);
    JS_FreeCString(m_context, data);
    return copy;
  }

private:
  JSContext* m_context;
  JSValue m_value;
};

struct Sandbox::Engine {
  std::function<bool()> must_stop;
  std::optional<Output> output;
  std::unique_ptr<JSRuntime, decltype(&JS_FreeRuntime)> runtime{JS_NewRuntime(), JS_FreeRuntime};
  std::unique_ptr<JSContext, decltype(&JS_FreeContext)> context{JS_NewContext(runtime.get()),
                                                                JS_FreeContext};
  JsValue prelude = evaluate(k_prelude, JS_EVAL_FLAG_STRICT);
  std::optional<JsValue> completion;

  static int interrupt(JSRuntime* runtime, void* engine) {
    if (!static_cast<Engine*>(engine)->must_stop()) return 0;
    // A promise turns the interrupt into a rejection, and a loop around it could start another.
    // With no stack left, no function can be entered again.
    JS_SetMaxStackSize(runtime, 1);
    return 1;
  }

  bool failed() const { return output && output->failed; }

  JsValue own(JSValue value) const { return {context.get(), value}; }

  /// QuickJS reads the zero byte after `source`.
  JsValue evaluate(std::string_view source, int flags) const {
    return own(JS_Eval(context.get(), source.data(), source.size(), "code", flags));
  }

  /// Calls one of the prelude's functions. The caller owns the result.
  JSValue invoke(const char* name, std::vector<JSValue> arguments) const {
    const JsValue function = own(JS_GetPropertyStr(context.get(), prelude.get(), name));
    return JS_Call(context.get(), function.get(), prelude.get(), static_cast<int>(arguments.size()),
                   arguments.data());
  }

  void fail(const JsValue& error) {
    // Code that ran out of memory may still hold all of it.
    JS_SetMemoryLimit(runtime.get(), k_memory_limit + k_mebibyte);
    const JsValue description = own(invoke("describe", {error.get()}));
    output = Output{description.text().value_or("the code threw a value that has no text"), true};
  }

  void fail_with_exception() { fail(own(JS_GetException(context.get()))); }

  /// False if `value` stands for an exception, which then ends the code.
  bool check(const JsValue& value) {
    if (value.is_exception()) fail_with_exception();
    return !value.is_exception();
  }

  void read_completion() {
    const JSPromiseStateEnum state = JS_PromiseState(context.get(), completion->get());
    const JsValue result = own(JS_PromiseResult(context.get(), completion->get()));
    if (state == JS_PROMISE_REJECTED) {
      fail(result);
    } else if (state == JS_PROMISE_FULFILLED) {
      const std::optional<std::string> text = result.text();
      output = Output{text.value_or("the result could not be read"), !text};
    }
  }
};

Sandbox::Sandbox(const std::string& code, std::function<bool()> must_stop)
    : m_engine(std::make_unique<Engine>()) {
  Engine& engine = *m_engine;
  engine.must_stop = std::move(must_stop);
  JS_SetMemoryLimit(engine.runtime.get(), k_memory_limit);
  JS_SetMaxStackSize(engine.runtime.get(), k_stack_limit);
  JS_SetInterruptHandler(engine.runtime.get(), Engine::interrupt, &engine);

  const JsValue started = engine.evaluate(code, JS_EVAL_FLAG_ASYNC);
  if (engine.check(started)) {
    const JSValue finished = engine.invoke("finish", {started.get()});
    engine.check(engine.completion.emplace(engine.context.get(), finished));
  }
}

Sandbox::~Sandbox() = default;

void Sandbox::resume() {
  Engine& engine = *m_engine;
  while (!engine.failed() && !engine.must_stop()) {
    JSContext* context = nullptr;
    const int ran = JS_ExecutePendingJob(engine.runtime.get(), &context);
    if (ran < 0) {
      engine.fail_with_exception();
    } else if (!engine.output) {
      engine.read_completion();
    }
    if (ran == 0) return;
  }
}

std::optional<Sandbox::QueuedCall> Sandbox::take_call() {
  const JsValue taken = m_engine->own(m_engine->invoke("take", {}));
  const std::optional<std::string> text = m_engine->check(taken) ? taken.text() : std::nullopt;
  if (!text) return std::nullopt;
  // Code can reach the queue by changing Array.prototype, so nothing in it is taken on trust.
  const Json entry = Json::parse(*text, nullptr, false);
  if (!entry.is_array() || entry.size() != 3 || !entry[0].is_number_unsigned() ||
      !entry[1].is_string() || !entry[2].is_object()) {
    m_engine->output = Output{"a tool's input must be an object of well-formed text", true};
    return std::nullopt;
  }
  return QueuedCall{entry[0].get<size_t>(), {entry[1].get<std::string>(), entry[2]}};
}

void Sandbox::answer(size_t id, const Output& output) {
  Engine& engine = *m_engine;
  JSContext* context = engine.context.get();
  const JsValue text = engine.own(JS_NewStringLen(context, output.text.data(), output.text.size()));
  if (engine.check(text)) {
    const JSValue number = JS_NewInt64(context, static_cast<std::int64_t>(id));
    const JSValue ok = JS_NewBool(context, output.failed ? 0 : 1);
    engine.check(engine.own(engine.invoke("answer", {number, ok, text.get()})));
  }
}

Output Sandbox::explain_standstill() const {
  // Rejecting a promise takes memory too, so code that has none left may just fall silent.
  JSMemoryUsage usage{};
  JS_ComputeMemoryUsage(m_engine->runtime.get(), &usage);
  const bool is_full = static_cast<size_t>(usage.malloc_size) + k_mebibyte > k_memory_limit;
  return {is_full ? "out of memory" : "the code awaits a promise that never settles", true};
}

const std::optional<Output>& Sandbox::output() const {
  return m_engine->output;
}

} // namespace rehearse::code_mode
