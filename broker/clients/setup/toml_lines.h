#pragma once

#include "broker/clients/setup/scanner.h"

namespace gatehouse::setup {

/// Edits TOML's headers and pairs, as Brackets does what is inside one value.
class TomlLines {
public:
    explicit TomlLines(std::string_view text);

    /// A table that is written with headers or dotted keys must have been erased first.
    std::string put(KeySpan keys, const Clipping& clipping) const;
    std::string append(KeySpan keys, const json::value& item) const;
    std::string eraseItem(KeySpan keys, std::size_t index) const;
    std::string eraseOnce(KeySpan keys) const;

    /// The value as it is written, or else the lines of its headers and what stands below them.
    std::string sourceOf(KeySpan keys) const;

    /// Whether the value is written after one "=".
    bool isInline(KeySpan keys) const;

    /// The text with these lines at its end, after a blank one.
    std::string withSection(std::string_view lines) const;

private:
    const Statement* pairAround(KeySpan keys) const;
    std::string withPair(KeySpan keys, std::string_view value) const;
    std::string withLine(std::size_t at, std::string_view line) const;
    std::string section(Statement::Kind kind, KeySpan keys, const json::object& table) const;
    std::string withoutSection(std::size_t header) const;
    std::size_t sectionEnd(std::size_t header) const;

    std::string_view m_text;
    std::string m_lineBreak;
    std::vector<Statement> m_statements;
};

} // namespace gatehouse::setup
