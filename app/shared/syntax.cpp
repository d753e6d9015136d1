#include "app/shared/syntax.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>
#include <vector>

namespace gatehouse::app {
namespace {

std::string_view nameOfKind(SyntaxLine::Kind kind) {
    using enum SyntaxLine::Kind;
    switch (kind) {
    case Summary: return "summary";
    case Command: return "command";
    case Flag: return "flag";
    case Option: return "option";
    case Argument: return "argument";
    case OptionalArgument: return "optional";
    case Words: return "words";
    case Note: return "note";
    }
    std::unreachable();
}

std::string withSpacesFor(char unwanted, std::string text) {
    std::ranges::replace(text, unwanted, ' ');
    return text;
}

/// The words of a help that is a list, such as "jsonl, csv or bundle" or "Only those: allow, ask or deny".
std::string choicesIn(std::string help) {
    if (const std::size_t colon = help.find(": "); colon != std::string::npos) help.erase(0, colon + 2);
    std::istringstream words(help.substr(0, help.find(';')));
    std::vector<std::string> choices;
    bool isChoiceDue = true;
    for (std::string word; words >> word;) {
        const bool isBetween = word == "or" || word.ends_with(',');
        if (word.ends_with(',')) word.pop_back();
        if (word != "or") {
            if (!isChoiceDue || word.find_first_not_of("abcdefghijklmnopqrstuvwxyz.") != std::string::npos)
                return {};
            choices.push_back(word);
        }
        isChoiceDue = isBetween;
    }
    return choices.size() > 1 ? fmt::format("{}", fmt::join(choices, " ")) : "";
}

} // namespace

std::string completionOf(const SyntaxLine& line) {
    if (line.value.empty()) return {};
    if (line.value == "DIR") return ":folders";
    if (line.value == "COMMAND") return ":command";
    for (const std::string_view file : {"FILE", "PATH", "BUNDLE", "KEY", "TARGET"})
        if (line.value == file) return ":files";
    return line.value.contains('|') ? withSpacesFor('|', line.value) : choicesIn(line.help);
}

void printSyntax(const SyntaxLine& line) {
    const auto field = [](const std::string& text) { return text.empty() ? "-" : withSpacesFor('\n', text); };
    fmt::print("{}\t{}\t{}\t{}\t{}\n", nameOfKind(line.kind), field(line.name), field(line.value),
               field(completionOf(line)), field(line.help));
}

} // namespace gatehouse::app
