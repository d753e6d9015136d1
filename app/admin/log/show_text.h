#pragma once

#include "sandbox/os/json.h"

// The pieces that `gatehouse show` prints. Each escapes what it is given.
namespace gatehouse::app {

/// Of one stream or value.
constexpr std::size_t kShownBytes = 64 << 10;

void printHeading(std::string_view heading);
void printFact(std::string_view label, std::string_view text);

/// The bar before each line keeps an agent's lines from passing for ours.
void printQuoted(std::string_view text);

/// Likewise, up to kShownBytes.
void printStart(std::string_view text);

void printField(std::string_view name, const std::string& text);
void printFields(std::string_view heading, const json::value& value);

/// For what others have given a shape: each value under its full name, however deep it lies.
void printOutline(std::string_view heading, const json::value& value);

} // namespace gatehouse::app
