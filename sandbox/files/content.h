#pragma once

#include "sandbox/os/error.h"

// What the file tools need to know about bytes and words.
namespace gatehouse::sandbox::files {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

/// Judges a file by its start, as git does.
bool looksBinary(std::string_view start);

/// The media type of an image that models can see, by its first bytes. Empty for anything else.
std::string_view imageTypeOf(std::string_view start);

/// An error that says what to do instead, unless a file that starts so is text.
Result<> requireText(std::string_view start, std::string_view name);

/// The nearest place at or before `at` that does not split a UTF-8 character.
std::size_t characterStart(std::string_view text, std::size_t at);

/// Turns each CRLF into LF, in place. Returns the new length.
std::size_t dropCarriageReturns(char* text, std::size_t length);

std::int64_t countLineEnds(std::string_view text);

/// "1 line", "2 lines".
std::string counted(std::int64_t count, std::string_view one, std::string_view many);

/// A file's name, quoted if it would otherwise break the line that it is listed on.
std::string onOneLine(std::string_view name);

} // namespace gatehouse::sandbox::files
