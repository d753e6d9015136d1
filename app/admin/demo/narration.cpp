#include "app/admin/demo/narration.h"

#include "app/shared/ink.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

namespace gatehouse::app::demo {
namespace {

/// With its margin, a line fits 80 columns.
constexpr std::size_t kLineWidth = 75;

/// Not fmt::print, which throws when the reader has left, and so would skip the cleaning up.
void put(const std::string& text) {
    std::fputs(text.c_str(), stdout);
}

/// Breaks at line ends, and at the last space that keeps a line within `width`.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t width = kLineWidth) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        if (line.size() > width)
            line = line.substr(0, std::min(line.rfind(' ', width), line.find(' ', width)));
        lines.push_back(line);
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return lines;
}

void putMarked(std::string_view mark, Ink ink, std::string_view text) {
    for (const std::string_view line : wrapped(text))
        put(fmt::format("  {} {}\n", inked(ink, std::exchange(mark, " ")), inked(ink, line)));
}

} // namespace

void heading(std::string_view text) {
    put(fmt::format("\n{}\n", inked(Ink::Bold, text)));
}

void remark(std::string_view text) {
    for (const std::string_view line : wrapped(text))
        put(line.empty() ? "\n" : fmt::format("  {}\n", inked(Ink::Plain, line)));
}

void showExample(std::string_view text) {
    put(fmt::format("      {}\n", inked(Ink::Cyan, text)));
}

void showCall(std::string_view tool, std::string_view subject) {
    put(fmt::format("  {}  {}\n", inked(Ink::Cyan, fmt::format("→ {}", tool)), inked(Ink::Plain, subject)));
}

void showOutput(std::string_view text) {
    for (const std::string_view line : wrapped(text))
        put(fmt::format("  {} {}\n", inked(Ink::Faint, "│"), inked(Ink::Plain, line)));
}

void showEdit(std::string_view before, std::string_view after) {
    putMarked("-", Ink::Red, before);
    putMarked("+", Ink::Green, after);
}

void showRefusal(std::string_view reason) {
    putMarked("✗", Ink::Red, reason);
}

void confirm(std::string_view text) {
    putMarked("✓", Ink::Green, text);
}

void question(std::string_view description, std::string_view prompt) {
    put("\n");
    for (const std::string_view line : wrapped(description, std::string_view::npos))
        put(fmt::format("  {} {}\n", inked(Ink::Yellow, "┃"), inked(Ink::Plain, line)));
    put(fmt::format("  {} {} ", inked(Ink::Yellow, "┃"), inked(Ink::Bold, prompt)));
}

} // namespace gatehouse::app::demo
