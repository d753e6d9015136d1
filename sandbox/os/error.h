#pragma once

#include <fmt/core.h>

#include <expected>
#include <string>
#include <string_view>
#include <utility>

namespace gatehouse {

/// Whose fault a failure is. The values are the command line's exit statuses.
enum class Fault { Refused = 1, BadInput = 2, Failed = 3 };

struct Error {
    std::string message; ///< For a person: the cause and, where there is one, the fix.
    Fault fault = Fault::Failed;
    int code = 0; ///< The errno behind it, or 0.
};

template <typename T = void>
using Result = std::expected<T, Error>;
using Failure = std::unexpected<Error>;

template <typename... Args>
Failure fail(fmt::format_string<Args...> format, Args&&... args) {
    return Failure(Error{fmt::format(format, std::forward<Args>(args)...), Fault::Failed});
}

template <typename... Args>
Failure badInput(fmt::format_string<Args...> format, Args&&... args) {
    return Failure(Error{fmt::format(format, std::forward<Args>(args)...), Fault::BadInput});
}

template <typename... Args>
Failure refuse(fmt::format_string<Args...> format, Args&&... args) {
    return Failure(Error{fmt::format(format, std::forward<Args>(args)...), Fault::Refused});
}

/// "cannot OPERATION OBJECT: " and the text of the current errno.
Failure systemError(std::string_view operation, std::string_view object = {});

/// Turns a system call's negative result into a systemError.
Result<> check(long result, std::string_view operation, std::string_view object = {});

} // namespace gatehouse

/// Yields a Result's value, or returns its error. Not for coroutines.
#define TRY(...) GATEHOUSE_TRY_AS(GATEHOUSE_NUMBERED(tried, __COUNTER__), __VA_ARGS__)

// Each use has a name of its own, so that one TRY may hold another.
#define GATEHOUSE_NUMBERED(name, number) GATEHOUSE_JOINED(name, number)
#define GATEHOUSE_JOINED(left, right) left##right
#define GATEHOUSE_TRY_AS(tried, ...)                                                                         \
    ({                                                                                                       \
        auto tried = (__VA_ARGS__); /* NOLINT(bugprone-macro-parentheses): it declares the name */           \
        if (!(tried)) return ::gatehouse::Failure(std::move(tried).error());                                 \
        std::move(tried).value();                                                                            \
    })
