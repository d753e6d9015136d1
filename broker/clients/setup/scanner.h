#pragma once

#include "broker/clients/setup/document.h"

#include <span>

// Finds where things stand in a text that a parser has already accepted.
namespace gatehouse::setup {

using KeySpan = std::span<const std::string>;

bool startsWith(KeySpan keys, KeySpan start);

/// The size of the byte order mark, or 0.
std::size_t markSize(std::string_view text);

/// The line ending that the text uses.
std::string_view lineBreakOf(std::string_view text);

std::size_t lineStartAt(std::string_view text, std::size_t at);

/// Just past the line break, or the end of the text.
std::size_t lineEndAt(std::string_view text, std::size_t at);

/// The spaces and tabs with which that line starts.
std::string indentAt(std::string_view text, std::size_t at);

bool isBlank(std::string_view text);

/// `text` with `added` in place of what stood from `start` to `end`.
std::string spliced(std::string_view text, std::size_t start, std::size_t end, std::string_view added);

/// A value, with its key if it has one.
struct Node {
    Keys keys; ///< Several for TOML's dotted key; none for an item of a list.
    std::size_t start = 0;
    std::size_t valueStart = 0;
    std::size_t end = 0;
    std::optional<std::size_t> comma; ///< The one that follows it.
    std::vector<Node> items;
};

/// A line of TOML, or several where a value spans them.
struct Statement {
    enum class Kind { Pair, Header, ListHeader };
    Kind kind = Kind::Pair;
    Keys keys;                  ///< From the top.
    std::size_t tableDepth = 0; ///< How many of a pair's keys are its header's.
    bool isInList = false;      ///< It is below a [[header]].
    Node node;
};

/// The top object, unless the text is blank.
std::optional<Node> scanJson(std::string_view text);

std::vector<Statement> scanToml(std::string_view text);

} // namespace gatehouse::setup
