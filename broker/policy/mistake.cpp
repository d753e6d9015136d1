#include "broker/policy/mistake.h"

#include <re2/re2.h>

namespace gatehouse::policy {

Mistake mistakeIn(std::string_view path, const Error& error) {
    static const RE2 kPosition(R"(:(\d+):(\d+): )");
    if (!error.message.starts_with(path)) return {.message = error.message};
    re2::StringPiece rest(error.message);
    rest.remove_prefix(path.size());
    Position at;
    if (!RE2::Consume(&rest, kPosition, &at.line, &at.column)) return {.message = error.message};
    return {at, std::string(rest)};
}

} // namespace gatehouse::policy
