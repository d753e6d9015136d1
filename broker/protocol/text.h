#pragma once

#include "sandbox/os/json.h"

// Bytes from an agent, made fit to leave Gatehouse or to be shown.
namespace gatehouse::protocol {

bool isUtf8(std::string_view bytes);

/// Replaces each byte that is not UTF-8 with U+FFFD.
std::string toUtf8(std::string_view bytes);

/// The longest start of `bytes` within `limit` that does not split a character.
std::string_view cutAtCharacter(std::string_view bytes, std::size_t limit);

enum class Layout {
    OneLine,  ///< Line breaks and tabs are escaped too.
    Paragraph ///< They are kept.
};

/// Writes as an escape (`\x1b`, `\u{202e}`) whatever could hide, reorder or redraw text: control and
/// format characters, unusual spaces, invisible letters and bytes that are not UTF-8.
std::string printable(std::string_view bytes, Layout layout = Layout::OneLine);

/// Makes every string valid UTF-8. A field KEY whose text was not gains KEY_base64 with the exact bytes.
void makePortable(json::value& value);
void makePortable(json::object& object);

/// One line of portable JSON, with JSON's own escapes for all that printable() would escape.
std::string printableJson(json::value value);

std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);

/// Quotes words so that a shell would read them back; plain ones stay as they are.
std::string shellLine(const std::vector<std::string>& words);

/// A new id such as "c-0mk3x9q2a7fd". Later ones sort after earlier ones, which keeps indexes compact.
std::string newId(char kind);

} // namespace gatehouse::protocol
