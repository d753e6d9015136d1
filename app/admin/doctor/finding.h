#pragma once

#include "sandbox/os/names.h"

#include <string>

namespace gatehouse::app {

enum class Health {
    Ok,
    Note, ///< Gatehouse works, with less.
    Problem
};
constexpr auto namesOf(Health) {
    return names("ok", "note", "problem");
}

struct Finding {
    std::string_view check;
    Health health = Health::Ok;
    std::string detail;
    std::string fix;
};

} // namespace gatehouse::app
