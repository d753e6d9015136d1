#include "broker/policy/arguments.h"

#include "broker/protocol/argument_name.h"
#include "broker/protocol/text.h"

#include <re2/re2.h>

#include <algorithm>
#include <span>

namespace gatehouse::policy {
namespace {

/// What may stand between the items of a list that is written as one text.
constexpr std::string_view kSeparators = R"(,;\pZ\p{Cc}\p{Cf})";

/// In a narrow one, only `**` runs past a separator.
std::string regexOfValue(std::string_view pattern, bool isNarrow) {
    constexpr std::string_view kEscapable = R"(*?{},\)";
    const std::string character = isNarrow ? fmt::format("[^{}]", kSeparators) : ".";
    std::string regex;
    while (!pattern.empty()) {
        std::size_t length = 1;
        if (pattern.front() == '*') {
            length = std::min(pattern.find_first_not_of('*'), pattern.size());
            regex.append(length == 1 ? character : ".").append("*");
        } else if (pattern.front() == '?') {
            regex += character;
        } else {
            length = pattern.front() == '\\' && pattern.size() > 1 && kEscapable.contains(pattern[1]) ? 2 : 1;
            regex += RE2::QuoteMeta(re2::StringPiece(&pattern[length - 1], 1));
        }
        pattern.remove_prefix(length);
    }
    return regex;
}

bool hasParentFolder(std::string_view text) {
    static const RE2 kParent(R"((?i)(?:^|[/\\]|%2f|%5c)(?:\.|%2e){2}(?:$|[/\\?#]|%2f|%5c))");
    return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), kParent);
}

std::string spellingOf(const json::value& value) {
    if (value.is_string()) return protocol::toUtf8(value.get_string());
    // Boost would write 5.0 as 5E0.
    return value.is_double() ? fmt::format("{}", value.get_double()) : json::serialize(value);
}

struct ArgumentSearch {
    const std::vector<ValuePattern>& patterns;
    bool needsAll = false;

    bool fits(const json::value& value, std::span<const std::string> keys) const {
        if (const json::array* list = value.if_array()) {
            const auto itemFits = [&](const json::value& item) { return fits(item, keys); };
            // To a tool, an empty list may well mean everything.
            return needsAll ? !list->empty() && std::ranges::all_of(*list, itemFits)
                            : std::ranges::any_of(*list, itemFits);
        }
        if (const json::object* object = value.if_object()) return fitsInside(*object, keys);
        return keys.empty() &&
               std::ranges::any_of(patterns, [&](const ValuePattern& one) { return one.matches(value); });
    }

    bool fitsInside(const json::object& object, std::span<const std::string> keys) const {
        if (keys.empty())
            return !needsAll && std::ranges::any_of(
                                    object, [&](const auto& member) { return fits(member.value(), keys); });
        const std::string name = protocol::foldedArgumentName(keys.front());
        for (const auto& member : object)
            if (protocol::foldedArgumentName(member.key()) == name &&
                fits(member.value(), keys.subspan(1)) != needsAll)
                return !needsAll;
        return needsAll && object.contains(keys.front());
    }
};

} // namespace

Result<ValuePattern> ValuePattern::compile(std::string_view pattern, Type type, Decision decision) {
    const bool allows = decision == Decision::Allow;
    const bool isAnything = pattern.find_first_not_of('*') == std::string_view::npos;
    std::string regex = regexOfValue(pattern, allows && !isAnything);
    // One item is enough, also as mail writes it: Name <a@example.com>.
    if (!allows)
        regex = fmt::format(R"re((?:.*[{0}<>"'()\[\]])?{1}(?:[{0}<>"'()\[\]].*)?)re", kSeparators, regex);

    RE2::Options options;
    options.set_dot_nl(true);
    options.set_case_sensitive(allows);
    options.set_log_errors(false);
    options.set_max_mem(1 << 20);
    ValuePattern compiled;
    compiled.m_regex = std::make_shared<const RE2>(regex, options);
    if (!compiled.m_regex->ok()) return badInput("it is too complex; use fewer wildcards");
    compiled.m_type = allows ? type : Type::Any;
    compiled.m_refusesParentFolders = allows && !isAnything && !hasParentFolder(pattern);
    return compiled;
}

bool ValuePattern::matches(const json::value& value) const {
    // The text "false" is true in some languages.
    if ((m_type == Type::Number && !value.is_number()) || (m_type == Type::Flag && !value.is_bool()))
        return false;
    const std::string text = spellingOf(value);
    return RE2::FullMatch(text, *m_regex) && !(m_refusesParentFolders && hasParentFolder(text));
}

bool ArgumentMatch::fits(const json::object& arguments, Decision decision) const {
    return ArgumentSearch{patterns, decision == Decision::Allow}.fitsInside(arguments, keys);
}

} // namespace gatehouse::policy
