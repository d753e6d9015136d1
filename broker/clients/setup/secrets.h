#pragma once

#include "broker/clients/setup/move.h"

// The credentials of moved servers, which the broker keeps.
namespace gatehouse::setup {

Result<std::set<std::string>> storedSecretNames(const protocol::Home& home);

Result<> storeSecret(const protocol::Home& home, const CarriedSecret& secret);

/// Removes those of the record's secrets that the policy no longer names, and saves the record.
Result<> removeUnusedSecrets(const protocol::Home& home, Client client);

/// Whether `secret` stands in `text` as a whole word.
bool namesSecret(std::string_view text, const std::string& secret);

} // namespace gatehouse::setup
