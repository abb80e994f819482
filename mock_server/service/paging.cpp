#include "mock_server/service/paging.hpp"

#include "mock_server/util/text.hpp"

namespace rehearse {

std::string_view query_value(std::string_view target, std::string_view name) {
  const size_t mark = target.find('?');
  for (const auto pair :
       split(mark == std::string_view::npos ? "" : target.substr(mark + 1), '&')) {
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('='))
      return pair.substr(name.size() + 1);
  }
  return {};
}

Reply page_reply(const Json::array_t& items, std::string_view target) {
  const std::string given(query_value(target, "limit"));
  const long limit = given.empty() ? 20 : std::strtol(given.c_str(), nullptr, 10);
  if (limit < 1 || limit > 1000) return error_reply(400, "limit: Input should be from 1 to 1000");
  const auto find = [&](std::string_view parameter) {
    return std::ranges::find(items, query_value(target, parameter),
                             [](const Json& item) { return text_of(item, "id"); });
  };
  auto first = find("after_id") == items.end() ? items.begin() : find("after_id") + 1;
  auto last = std::max(first, find("before_id"));
  const bool has_more = last - first > limit;
  if (has_more && last != items.end()) {
    first = last - limit;
  } else if (has_more) {
    last = first + limit;
  }
  const Json data = Json::array_t(first, last);
  return json_reply(dump({{"data", data},
                          {"has_more", has_more},
                          {"first_id", at_path(data, "0.id")},
                          {"last_id", at_path(data, "-1.id")}}));
}

} // namespace rehearse
