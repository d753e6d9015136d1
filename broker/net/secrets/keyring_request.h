#pragma once

#include "sandbox/os/names.h"

// gatehouse-keyring takes one request, {verb, home, name, edition, value?}, from the Channel that is its
// stdin. It may say {"unlocking": true}, and then replies. An error with code ENODEV means that the desktop
// has no keyring.
namespace gatehouse::net {

enum class KeyringVerb {
    Put,     ///< → {}
    Get,     ///< → {value}
    KeepOnly ///< → {}: removes every other edition of that name.
};
constexpr auto namesOf(KeyringVerb) {
    return names("put", "get", "keep_only");
}

} // namespace gatehouse::net
