#include "app/shared/output.h"

#include "broker/protocol/text.h"

#include <algorithm>
#include <cstdio>

namespace gatehouse::app {
namespace {

/// One long cell must not push every other row's columns off the screen.
constexpr std::size_t kWidestColumn = 48;

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

void printLine(std::FILE* stream, const std::string& line) {
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

} // namespace

void printJson(json::value value) {
    printLine(stdout, protocol::printableJson(std::move(value)));
}

void printTable(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::vector<std::string>> shown = rows;
    std::vector<std::size_t> widths;
    for (auto& row : shown) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = protocol::printable(row[column]);
            widths[column] = std::clamp(characterCount(row[column]), widths[column], kWidestColumn);
        }
    }
    for (const auto& row : shown) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::size_t padding =
                widths[column] - std::min(widths[column], characterCount(row[column]));
            line.append(row[column]).append(column + 1 < row.size() ? padding + 2 : 0, ' ');
        }
        printLine(stdout, line);
    }
}

void printNotice(std::string_view message) {
    printLine(stderr, "gatehouse: " + protocol::printable(message, protocol::Layout::Paragraph));
}

int exitStatusOf(const Result<>& result) {
    if (result) return 0;
    if (!result.error().message.empty()) printNotice(result.error().message);
    return std::to_underlying(result.error().fault);
}

} // namespace gatehouse::app
