#pragma once

#include "broker/clients/setup/document.h"

// Tells credentials from other settings, by their names and shapes. In doubt, a value counts as one.
namespace gatehouse::setup {

/// `name` is a variable's, a header's, a key's or an option's, and may be empty.
bool isCredential(std::string_view name, std::string_view value);

/// Whether a word of a command holds one, as in `--token VALUE`, `--token=VALUE` or a URL with a password.
bool isCredentialWord(std::string_view previous, std::string_view word);

/// The text with "(hidden)" for each, in its comments too.
std::string withoutCredentials(const Document& document);

} // namespace gatehouse::setup
