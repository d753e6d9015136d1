#include "broker/policy/value.h"

#include <algorithm>

namespace gatehouse::policy {

const Value* Value::find(std::string_view name) const {
    const auto found = std::ranges::find(items, name, &Value::key);
    return found == items.end() ? nullptr : &*found;
}

Result<> Value::expect(Kind wanted, std::string_view example) const {
    if (kind == wanted) return {};
    return at.error(R"("{}" must be {})", key, example);
}

Result<std::string> Value::text() const {
    constexpr std::size_t kLongestText = 4096;
    TRY(expect(Kind::Text, "text in quotes"));
    if (written.size() > kLongestText)
        return at.error(R"("{}" is longer than {} bytes; shorten it)", key, kLongestText);
    if (written.contains('\0')) return at.error(R"("{}" holds a NUL character; remove it)", key);
    return written;
}

Result<bool> Value::flag() const {
    TRY(expect(Kind::Flag, "true or false, without quotes"));
    return written == "true";
}

Result<std::int64_t> Value::integer(std::int64_t least, std::int64_t most) const {
    TRY(expect(Kind::Integer, "a whole number, without quotes"));
    const std::int64_t number = std::stoll(written);
    if (number < least || number > most) return at.error(R"("{}" must be from {} to {})", key, least, most);
    return number;
}

std::span<const Value> Value::list() const {
    return kind == Kind::List ? std::span(items) : std::span(this, 1);
}

Result<std::size_t> Value::oneOf(Names known) const {
    const auto found = std::ranges::find(known, TRY(text()));
    if (found != known.end()) return static_cast<std::size_t>(found - known.begin());
    return at.error(R"("{}" cannot be "{}"; {})", key, written, suggestion(written, known));
}

} // namespace gatehouse::policy
