#pragma once

#include "mock_server/util/json.hpp"

#include <simdjson.h>

#include <memory>

namespace rehearse {

constexpr int k_max_json_depth = 512;

/// A read-only view into a Document, which must outlive it. Reading never throws: what is absent,
/// or of another type, is null, empty or the fallback.
///
/// It is two words, and so travels in registers. Make none before `main` starts.
class Value {
public:
  Value() : m_element(k_stand_ins.null) {}
  Value(simdjson::dom::element element) : m_element(element) {}

  /// True if it is there and not null.
  explicit operator bool() const { return !m_element.is_null(); }

  bool is_object() const { return m_element.is_object(); }
  bool is_array() const { return m_element.is_array(); }
  bool is_bool() const { return m_element.is_bool(); }
  bool is_string() const { return m_element.is_string() && !is_big_number(); }
  bool is_number() const { return m_element.is_number() || is_big_number(); }
  bool is_integer() const;
  bool is_true() const { return is_bool() && m_element.get_bool().value_unsafe(); }
  bool is_false() const { return is_bool() && !is_true(); }

  [[gnu::always_inline]] std::string_view text() const {
    return m_element.is_string() ? m_element.get_string().value_unsafe() : std::string_view();
  }
  double number(double fallback = 0) const;

  /// How far a 64-bit integer is from `number`, which rounds those past 2^53. Otherwise 0.
  int64_t rounding_error() const;

  /// Not inlined: one copy of the search stays in the processor's caches between requests.
  [[gnu::noinline]] Value operator[](std::string_view key) const;

  simdjson::dom::array items() const {
    return is_array() ? m_element.get_array().value_unsafe() : k_stand_ins.array;
  }
  simdjson::dom::object fields() const {
    return is_object() ? m_element.get_object().value_unsafe() : k_stand_ins.object;
  }

  /// True if this is the string `word`, or a list that holds it.
  bool names(std::string_view word) const;

  Json to_json() const;

private:
  /// For what is not there.
  struct StandIns {
    simdjson::dom::element null;
    simdjson::dom::array array;
    simdjson::dom::object object;
  };
  static const StandIns k_stand_ins;

  [[gnu::always_inline]] bool is_big_number() const {
    return text().starts_with(k_big_number_mark);
  }

  simdjson::dom::element m_element;
};

/// A Value that is asked for many keys. Most of those that it lacks are not searched for.
class IndexedValue : public Value {
public:
  explicit IndexedValue(Value value) : Value(value) {
    for (const auto field : fields()) m_key_bits |= key_bit(field.key);
  }

  [[gnu::always_inline]] Value operator[](std::string_view key) const {
    return (m_key_bits & key_bit(key)) == 0 ? Value() : Value::operator[](key);
  }

private:
  static constexpr uint64_t key_bit(std::string_view key) {
    return key.empty() ? 1 : uint64_t{1} << ((key.size() + 7 * static_cast<uint8_t>(key[0])) % 64);
  }

  uint64_t m_key_bits = 0;
};

/// Parsed JSON that owns its data. Moving it would leave its Values dangling, so it cannot move.
class Document {
public:
  /// Spare capacity after `text` that saves a copy.
  static constexpr size_t k_padding = simdjson::SIMDJSON_PADDING;

  explicit Document(std::string_view text) : Document(text, 0) {}
  explicit Document(const std::string& text) : Document(text, text.capacity() - text.size()) {}
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document();

  /// Empty if the text was JSON.
  std::string_view error() const { return m_error; }
  Value root() const { return m_root; }

  /// Roughly the memory that it holds.
  size_t weight() const;

private:
  Document(std::string_view text, size_t spare);

  std::unique_ptr<simdjson::dom::document> m_tape;
  Value m_root;
  std::string_view m_error;
};

} // namespace rehearse
