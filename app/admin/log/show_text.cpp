#include "app/admin/log/show_text.h"

#include "app/admin/log/printing.h"
#include "broker/protocol/outline.h"
#include "broker/protocol/text.h"

#include <ranges>

namespace gatehouse::app {

void printHeading(std::string_view heading) {
    emitOutput(fmt::format("\n{}\n", protocol::printable(heading)));
}

void printFact(std::string_view label, std::string_view text) {
    emitOutput(fmt::format("{:10}{}\n", label, protocol::printable(text)));
}

void printQuoted(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    for (const auto line : std::views::split(text, '\n'))
        emitOutput(fmt::format("  │ {}\n",
                               protocol::printable({line.begin(), line.end()}, protocol::Layout::Paragraph)));
}

void printStart(std::string_view text) {
    printQuoted(protocol::cutAtCharacter(text, kShownBytes));
    if (text.size() > kShownBytes) emitOutput("  … --json prints the rest\n");
}

void printField(std::string_view name, const std::string& text) {
    const bool isBlock = text.contains('\n') || text.size() > kShownBytes;
    emitOutput(
        fmt::format("  {}:{}\n", protocol::printable(name), isBlock ? "" : ' ' + protocol::printable(text)));
    if (isBlock) printStart(text);
}

void printFields(std::string_view heading, const json::value& value) {
    if (value.is_null()) return;
    printHeading(heading);
    const auto textOf = [](const json::value& part) {
        return part.is_string() ? std::string(part.get_string()) : json::serialize(part);
    };
    if (!value.is_object()) return printStart(textOf(value));
    for (const auto& field : value.get_object())
        printField(field.key(), textOf(field.value()));
}

void printOutline(std::string_view heading, const json::value& value) {
    constexpr std::size_t kMostFields = 200;
    if (!value.is_object()) return printFields(heading, value);
    if (value.get_object().empty()) return;
    printHeading(heading);
    const auto fields = protocol::outline(value.get_object(), kMostFields);
    if (!fields) return printStart(protocol::indented(value));
    for (const protocol::Field& field : *fields)
        printField(field.name, field.text + (field.isList ? "\n" : ""));
}

} // namespace gatehouse::app
