#pragma once

#include "sandbox/os/json.h"

// Reads a settings file, and edits its text in place. Each edit is read back, and is an error unless it
// changed just what was meant.
namespace gatehouse::setup {

enum class Syntax {
    Json, ///< With comments and trailing commas.
    Toml
};
constexpr auto namesOf(Syntax) {
    return names("json", "toml");
}

/// The way to a value, from the top.
using Keys = std::vector<std::string>;

Keys operator/(Keys keys, std::string_view last);

const json::value* valueAt(const json::object& top, const Keys& keys);

/// Empty unless there is an object.
const json::object& tableAt(const json::object& top, const Keys& keys);

/// A value with its spelling and comments, for putting it back as it was.
struct Clipping {
    json::value value;
    std::string source;
};

class Document {
public:
    /// An error starts "LINE:COLUMN: ".
    static Result<Document> parse(std::string text, Syntax syntax);

    Syntax syntax() const { return m_syntax; }
    const std::string& text() const { return m_text; }
    const json::object& top() const { return m_top; }
    const json::value* find(const Keys& keys) const { return valueAt(m_top, keys); }

    std::optional<Clipping> clip(const Keys& keys) const;

    /// Adds or replaces a value, and adds the tables on the way to it.
    Result<> put(const Keys& keys, const Clipping& clipping);
    Result<> erase(const Keys& keys);

    /// Adds to a list, or begins one.
    Result<> append(const Keys& keys, const json::value& item);
    Result<> eraseItem(const Keys& keys, std::size_t index);

    /// Where a value that is no list or table stands. An item has the keys of its list.
    struct Literal {
        Keys keys;
        std::size_t start = 0;
        std::size_t end = 0;
    };
    std::vector<Literal> literals() const;

private:
    Result<> become(std::string text, json::object expected, const Keys& edited);

    Syntax m_syntax = Syntax::Json;
    std::string m_text;
    json::object m_top;
};

} // namespace gatehouse::setup
