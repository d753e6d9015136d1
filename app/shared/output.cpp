#include "app/shared/output.h"

#include "broker/protocol/text.h"

#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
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

std::string counted(long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string sizeInWords(std::int64_t bytes) {
    constexpr std::array kUnits{"KiB", "MiB", "GiB", "TiB"};
    if (bytes < 1024) return fmt::format("{} B", bytes);
    double amount = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < kUnits.size(); ++unit)
        amount /= 1024;
    return fmt::format("{:.1f} {}", amount, kUnits.at(unit));
}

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

bool readYes() {
    char buffer[256];
    const ssize_t count = ::read(STDIN_FILENO, buffer, sizeof buffer);
    std::string line(buffer, static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    std::erase_if(line, [](unsigned char letter) { return std::isspace(letter); });
    return ::strcasecmp(line.c_str(), "y") == 0 || ::strcasecmp(line.c_str(), "yes") == 0;
}

int exitStatusOf(const Result<>& result) {
    if (result) return 0;
    if (!result.error().message.empty()) printNotice(result.error().message);
    return std::to_underlying(result.error().fault);
}

} // namespace gatehouse::app
