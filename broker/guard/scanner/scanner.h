#pragma once

#include "sandbox/os/error.h"
#include "sandbox/os/names.h"

#include <memory>
#include <vector>

namespace gatehouse::guard {

/// Which way a text travels.
enum class Direction {
    Result, ///< To the model: a tool's result or description.
    Request ///< From the model: a call's arguments.
};
constexpr auto namesOf(Direction) {
    return names("result", "request");
}

struct Finding {
    std::string rule;
    std::size_t offset = 0; ///< In bytes of the text as it was given.
    std::size_t length = 0;
    std::string what; ///< The rule's own phrase, such as "an instruction addressed to the model".
};

/// Finds text that is aimed at a model, or that asks for data in bulk. Immutable, so any thread may scan.
class Scanner {
public:
    /// The built-in rules and those in a folder, which need not exist. An error names the file and the line.
    static Result<std::shared_ptr<const Scanner>> load(const std::string& userFolder);

    /// The built-in rules alone.
    static std::shared_ptr<const Scanner> builtIn();

    virtual ~Scanner() = default;

    /// In order of offset, and only the first few of each rule. The text may be any bytes.
    virtual std::vector<Finding> scan(std::string_view text, Direction direction) const = 0;
};

} // namespace gatehouse::guard
