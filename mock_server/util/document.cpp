#include "mock_server/util/document.hpp"

#include "mock_server/util/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <charconv>
#include <cmath>
#include <mutex>

namespace rehearse {
namespace {

/// Buffers of `smallest` bytes and more are reused last in, first out, so that they are still in
/// the processor's cache and there are only as many as there are parses under way.
template <typename Buffer, size_t smallest>
class BufferPool {
public:
  std::unique_ptr<Buffer> take(size_t size) {
    if (is_pooled(size)) {
      const std::lock_guard lock(m_mutex);
      if (!m_free.empty()) {
        auto buffer = std::move(m_free.back());
        m_free.pop_back();
        return buffer;
      }
    }
    return std::make_unique<Buffer>();
  }

  void give_back(std::unique_ptr<Buffer> buffer) {
    if (!is_pooled(buffer->capacity())) return;
    const std::lock_guard lock(m_mutex);
    if (m_free.size() < 16) m_free.push_back(std::move(buffer));
  }

private:
  static bool is_pooled(size_t size) { return size >= smallest && size <= (4U << 20U); }

  std::mutex m_mutex;
  std::vector<std::unique_ptr<Buffer>> m_free; // guarded by m_mutex
};

BufferPool<simdjson::dom::parser, 1> parser_pool;
// A small document may be kept for long, and must not hold a large tape.
BufferPool<simdjson::dom::document, (16U << 10U)> tape_pool;

template <typename Number>
bool fits(std::string_view digits) {
  Number number{};
  return std::from_chars(digits.begin(), digits.end(), number).ec == std::errc();
}

std::string mark_big_numbers(std::string_view text) {
  static const RE2 token(
      R"(((?:"(?:[^"\\]|\\.)*"|[^-"\d])*)(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?))",
      RE2::Latin1);
  std::string result;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string before, number; RE2::Consume(&rest, token, &before, &number);) {
    const bool small = number.find_first_of(".eE") == std::string::npos
                           ? fits<int64_t>(number) || fits<uint64_t>(number)
                           : fits<double>(number);
    result += before;
    result += small ? number : fmt::format("\"{}{}\"", k_big_number_mark, number);
  }
  return result.append(rest.data(), rest.size());
}

} // namespace

Document::Document(std::string_view text, size_t spare) : m_tape(tape_pool.take(text.size())) {
  // simdjson copies from the pointer even when there are no bytes.
  if (text.data() == nullptr) text = "";
  auto parser = parser_pool.take(text.size());
  if (parser->capacity() < text.size()) {
    std::ignore = parser->allocate(std::max<size_t>(text.size(), 32), k_max_json_depth);
  }
  auto result = parser->parse_into_document(*m_tape, text.data(), text.size(), spare < k_padding);
  if (result.error() == simdjson::NUMBER_ERROR) {
    result = parser->parse_into_document(*m_tape, mark_big_numbers(text));
  }
  if (result.error() == simdjson::SUCCESS) {
    m_root = result.value_unsafe();
  } else if (result.error() == simdjson::DEPTH_ERROR) {
    m_error = "nested deeper than the limit of 512 levels";
  } else if (result.error() == simdjson::STRING_ERROR) {
    m_error = "a string has a bad escape, or half of a surrogate pair";
  } else {
    m_error = simdjson::error_message(result.error());
  }
  parser_pool.give_back(std::move(parser));
}

Document::~Document() {
  tape_pool.give_back(std::move(m_tape));
}

size_t Document::weight() const {
  // The tape's first word holds its length. Text takes less than its size there, and numbers more.
  const size_t tape =
      m_error.empty() ? 8 * (m_tape->tape[0] & simdjson::internal::JSON_VALUE_MASK) : 0;
  return m_tape->capacity() + std::max(m_tape->capacity(), tape) + 512;
}

const Value::StandIns Value::k_stand_ins = [] {
  static simdjson::dom::parser parser;
  const auto list = parser.parse(std::string("[null, [], {}]"));
  return StandIns{list.at(0), list.at(1), list.at(2)};
}();

[[gnu::flatten]] Value Value::operator[](std::string_view key) const {
  if (is_object()) {
    const auto object = m_element.get_object().value_unsafe();
    for (auto it = object.begin(), end = object.end(); it != end; ++it) {
      if (same_key(it.key(), key)) return it.value();
    }
  }
  return {};
}

bool Value::is_integer() const {
  return is_number() && number() == std::floor(number());
}

double Value::number(double fallback) const {
  if (is_big_number()) return std::strtod(text().data() + k_big_number_mark.size(), nullptr);
  return is_number() ? m_element.get_double().value_unsafe() : fallback;
}

int64_t Value::rounding_error() const {
  if (!m_element.is_int64() && !m_element.is_uint64()) return 0;
  const __int128 exact = m_element.is_int64() ? __int128{m_element.get_int64().value_unsafe()}
                                              : __int128{m_element.get_uint64().value_unsafe()};
  return static_cast<int64_t>(exact - static_cast<__int128>(number()));
}

bool Value::names(std::string_view word) const {
  for (const Value item : items()) {
    if (item.text() == word) return true;
  }
  return is_string() && text() == word;
}

Json Value::to_json() const {
  using Type = simdjson::dom::element_type;
  switch (m_element.type()) {
  case Type::ARRAY: {
    Json::array_t array;
    array.reserve(items().size());
    for (const Value item : items()) array.push_back(item.to_json());
    return array;
  }
  case Type::OBJECT: {
    // Appending, unlike inserting, does not search the keys so far.
    Json::object_t object;
    object.reserve(fields().size());
    for (const auto [key, value] : fields()) object.emplace_back(key, Value(value).to_json());
    return object;
  }
  case Type::INT64: return m_element.get_int64().value_unsafe();
  case Type::UINT64: return m_element.get_uint64().value_unsafe();
  case Type::DOUBLE: return number();
  case Type::STRING: return text();
  case Type::BOOL: return is_true();
  default: return nullptr;
  }
}

} // namespace rehearse
