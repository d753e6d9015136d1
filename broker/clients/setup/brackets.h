#pragma once

#include "broker/clients/setup/scanner.h"

// Edits within { } and [ ], which is all of JSON, and TOML's inline tables and lists.
namespace gatehouse::setup {

/// A value on one line.
std::string spelledInline(const json::value& value, Syntax syntax);
std::string spelledKeys(KeySpan keys, Syntax syntax);

/// The value that `keys` lead to from `from`, if it is written as one.
const Node* nodeAt(const Node& from, KeySpan keys);

/// Each function gives the text after one edit. `keys` lead on from the node that it was made for.
class Brackets {
public:
    Brackets(std::string_view text, Syntax syntax, const Node& from);

    std::string put(KeySpan keys, const Clipping& clipping) const;
    std::string append(KeySpan keys, const json::value& item) const;
    std::string eraseItem(KeySpan keys, std::size_t index) const;

    /// Takes out one member that is at `keys` or below them. Repeated and dotted keys make several.
    std::string eraseOnce(KeySpan keys) const;

private:
    std::string spelled(const json::value& value, const std::optional<std::string>& indent) const;
    std::string inserted(const Node& into, KeySpan keys, const Clipping& clipping) const;
    std::string removed(const Node& from, std::size_t index) const;
    bool startsLine(std::size_t at) const;

    std::string_view m_text;
    Syntax m_syntax;
    const Node& m_from;
    std::string m_lineBreak;
    std::string m_step = "  "; ///< One level of indentation.
};

} // namespace gatehouse::setup
