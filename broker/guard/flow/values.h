#pragma once

#include "broker/guard/flow/fingerprint.h"

// What is worth remembering of a text. All of it is safe on any thread.
namespace gatehouse::guard::flow {

/// Keys of well-known shapes, private key blocks, URLs' passwords, and real-looking values of secret names.
void addCredentials(std::string_view text, Fingerprints& prints);

/// Those, and what else in a `.env` file looks random or has a secret's name.
void addEnvValues(std::string_view text, Fingerprints& prints);

/// E-mail addresses, card, phone and ID numbers, and words that look like tokens.
void addIdentifiers(std::string_view text, Fingerprints& prints);

/// Windows of running text, but for those that say too little to tell one text from another.
void addPassages(std::string_view text, Fingerprints& prints);

/// All that there is in a private text.
void addPrivateText(std::string_view text, Fingerprints& prints);

/// `.env`, `.env.local` or `prod.env`, but not `.env.example`.
bool isEnvFile(std::string_view path);

} // namespace gatehouse::guard::flow
