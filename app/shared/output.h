#pragma once

#include "sandbox/os/json.h"

// How commands print. An agent's text goes through protocol::printable() before it reaches a terminal.
namespace gatehouse::app {

/// "1 event", "2 events".
std::string counted(long count, std::string_view noun);

/// "512 B", "1.5 MiB".
std::string sizeInWords(std::int64_t bytes);

/// Prints one line of valid JSON to stdout.
void printJson(json::value value);

/// Prints aligned columns to stdout, escaping every cell. The first row holds the headings.
void printTable(const std::vector<std::vector<std::string>>& rows);

/// Prints "gatehouse: MESSAGE" to stderr, escaped.
void printNotice(std::string_view message);

/// Reads a line from the terminal. Anything but y or yes is a no.
bool readYes();

/// Prints a command's error, if it has one, and gives its exit status.
int exitStatusOf(const Result<>& result);

} // namespace gatehouse::app
