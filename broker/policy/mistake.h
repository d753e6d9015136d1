#pragma once

#include "sandbox/os/error.h"

#include <cstdint>
#include <optional>

// How an error says where in a policy file it lies: "FILE:LINE:COLUMN: MESSAGE", which editors can follow.
namespace gatehouse::policy {

/// Both count from 1. Columns are characters.
struct Position {
    std::uint32_t line = 1;
    std::uint32_t column = 1;
    auto operator<=>(const Position&) const = default;

    /// An error that starts "LINE:COLUMN: ".
    template <typename... Args>
    Failure error(fmt::format_string<Args...> format, Args&&... args) const {
        return badInput("{}:{}: {}", line, column, fmt::format(format, std::forward<Args>(args)...));
    }
};

struct Mistake {
    std::optional<Position> at; ///< Empty if the file could not be read.
    std::string message;
};

/// Takes apart an error about the policy file at `path`.
Mistake mistakeIn(std::string_view path, const Error& error);

} // namespace gatehouse::policy
