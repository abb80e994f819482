#pragma once

#include "mock_server/recording/secret_values.hpp"
#include "mock_server/util/headers.hpp"

namespace rehearse {

struct Secret {
  /// A part of what was searched.
  std::string_view value;
  /// In words, such as "password".
  std::string_view kind;
  Evidence evidence;
};

/// By their form, or by a label before them. The text may be code, settings, prose, or JSON inside
/// JSON strings to any depth.
std::vector<Secret> find_secrets(std::string_view text);

/// In the value of a JSON field, by the field's name.
std::vector<Secret> find_secrets_in_field(std::string_view name, std::string_view value);

std::vector<Secret> find_secrets(const Headers& headers);

/// The ids of a device, an account or a session, as agents put them in `metadata.user_id`.
std::vector<Secret> find_private_ids(std::string_view user_id);

} // namespace rehearse
