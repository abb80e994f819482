#pragma once

#include <cstdint>
#include <list>
#include <unordered_map>

namespace rehearse {

/// A map from hashes that drops its least recently used entries once their weights pass a
/// budget. The newest entry always stays. Not thread-safe.
template <typename Item>
class Lru {
public:
  explicit Lru(size_t budget) : m_budget(budget) {}

  Item* find(uint64_t key) {
    const auto found = m_index.find(key);
    if (found == m_index.end()) return nullptr;
    m_entries.splice(m_entries.begin(), m_entries, found->second);
    return &found->second->item;
  }

  Item& put(uint64_t key, Item item, size_t weight = 1) {
    if (find(key) == nullptr) m_index[key] = m_entries.insert(m_entries.begin(), {key, {}, 0});
    Entry& entry = m_entries.front();
    m_weight += weight - entry.weight;
    entry = {key, std::move(item), weight};
    while (m_weight > m_budget && m_entries.size() > 1) drop_oldest();
    return entry.item;
  }

  bool is_empty() const { return m_entries.empty(); }

  /// There must be one.
  void drop_oldest() {
    m_weight -= m_entries.back().weight;
    m_index.erase(m_entries.back().key);
    m_entries.pop_back();
  }

  void clear() {
    m_index.clear();
    m_entries.clear();
    m_weight = 0;
  }

private:
  struct Entry {
    uint64_t key;
    Item item;
    size_t weight;
  };
  std::list<Entry> m_entries;
  std::unordered_map<uint64_t, typename std::list<Entry>::iterator> m_index;
  size_t m_budget;
  size_t m_weight = 0;
};

} // namespace rehearse
