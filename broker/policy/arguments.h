#pragma once

#include "broker/policy/glob.h"
#include "broker/protocol/vocabulary.h"
#include "sandbox/os/json.h"

// A rule's `arguments`. In doubt a call fits a rule that denies or asks, and does not fit one that allows.
namespace gatehouse::policy {

/// Matches one text, number, flag or null.
class ValuePattern {
public:
    enum class Type { Any, Number, Flag };

    static Result<ValuePattern> compile(std::string_view pattern, Type type, Decision decision);
    bool matches(const json::value& value) const;

private:
    std::shared_ptr<const re2::RE2> m_regex;
    Type m_type = Type::Any;
    bool m_refusesParentFolders = false;
};

/// What one argument must be like.
struct ArgumentMatch {
    std::vector<std::string> keys; ///< From the outermost.
    std::vector<ValuePattern> patterns;

    bool fits(const json::object& arguments, Decision decision) const;
};

} // namespace gatehouse::policy
