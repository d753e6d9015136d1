#include "broker/policy/value.h"
#include "broker/protocol/text.h"

#include <re2/re2.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

// The only file that sees toml++.
namespace gatehouse::policy {
namespace {

Position positionOf(const toml::source_region& region) {
    return {std::max(region.begin.line, 1U), std::max(region.begin.column, 1U)};
}

Value valueOf(const toml::node& node, std::string_view key, Position keyAt) {
    Value value{.kind = Value::Kind::Other, .key = std::string(key), .keyAt = keyAt};
    value.at = positionOf(node.source());
    if (const toml::table* table = node.as_table()) {
        value.kind = Value::Kind::Table;
        for (const auto& [name, item] : *table)
            value.items.push_back(valueOf(item, name.str(), positionOf(name.source())));
        std::ranges::sort(value.items, {}, &Value::keyAt);
    } else if (const toml::array* array = node.as_array()) {
        value.kind = Value::Kind::List;
        // Each item copies the key, so one of absurd length is cut.
        for (const toml::node& item : *array)
            value.items.push_back(valueOf(item, key.substr(0, 64), keyAt));
    } else if (node.is_string()) {
        value.kind = Value::Kind::Text;
        value.written = node.as_string()->get();
    } else if (node.is_integer()) {
        value.kind = Value::Kind::Integer;
        value.written = std::to_string(node.as_integer()->get());
    } else if (node.is_floating_point()) {
        value.kind = Value::Kind::Fraction;
        value.written = fmt::format("{}", node.as_floating_point()->get());
    } else if (node.is_boolean()) {
        value.kind = Value::Kind::Flag;
        value.written = node.as_boolean()->get() ? "true" : "false";
    } else if (node.is_date() || node.is_date_time()) {
        value.kind = Value::Kind::Moment;
        std::ostringstream text;
        node.is_date() ? text << node.as_date()->get() : text << node.as_date_time()->get();
        value.written = text.str();
    }
    return value;
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

/// Refuses what toml++ would describe badly, or could not survive.
Result<> checkLines(const std::vector<std::string_view>& lines) {
    // toml++ recurses once for each part of a dotted key, without a limit.
    static const RE2 kDeepKey(R"((?:\.[ \t]*(?:[\w-]+|"(?:[^"\\]|\\.)*"|'[^']*')[ \t]*){24})");
    Position at;
    for (const std::string_view line : lines) {
        if (line.contains('\0')) return at.error("the file is UTF-16, or not text; save it as UTF-8");
        if (!protocol::isUtf8(line)) return at.error("this line is not UTF-8; save the file as UTF-8");
        if (RE2::PartialMatch(re2::StringPiece(line.data(), line.size()), kDeepKey))
            return at.error("a key here has more than 24 dotted parts; no setting has more than 5");
        ++at.line;
    }
    return {};
}

/// The likely fix for a line that is not TOML.
std::string_view fixFor(std::string_view problem, std::string_view line) {
    if (problem.contains("redefine") && !problem.contains("rules")) return "keep only one of them";
    constexpr std::pair<const char*, std::string_view> kFixes[] = {
        {"^[^#]*[“”„‘’]", R"(replace the curly quotes with straight ones ("))"},
        {R"(^[^#]*[\x{a0}\x{2000}-\x{200f}\x{202f}\x{3000}\x{feff}])",
         "the line has an invisible character or an unusual space; type it again"},
        {R"(\r.)", "lines must end in LF or CRLF; save the file with those"},
        {R"(^\s*(//|;)|["'\]}\w]\s+//[^"']*$)", "a comment starts with #"},
        {R"(^\s*\{)", "this file must be TOML in plain text, not JSON or rich text"},
        {R"(=\s*\{\s*$)", "keep a { … } on one line, or give it a [table] of its own"},
        {R"(,\s*\})", "remove the comma before the }"},
        {R"(=\s*\d+,\d)", "write a number without a comma, as in 1024 or 1.5"},
        {"^\\s*```", "remove this line, which is Markdown"},
        {R"(^\s*\[rules\])", "start each rule with [[rules]]"},
        {R"(^\s*[\w.]+\s*:)", "write key = value"},
        {R"("[^"]*\\[^"\\])", "put text that has a backslash in 'single quotes'"},
        {R"(=\s*(True|TRUE|False|FALSE|yes|no)\s*$)", "write true or false"},
        {R"(=\s*\[?\s*([^\s"'\[{\d]|\d+[a-z])[^"']*$)", R"(put text in "quotes")"},
    };
    for (const auto& [symptom, fix] : kFixes)
        if (RE2::PartialMatch(re2::StringPiece(line.data(), line.size()), symptom)) return fix;
    if (problem.contains("expected comma")) return "a comma or a closing bracket is missing before this";
    if (problem.contains("whitespace, saw ','")) return "remove the comma, or put the list in [ ]";
    return "correct the TOML here";
}

} // namespace

Result<Value> parseToml(std::string_view text) {
    const std::vector<std::string_view> lines = linesOf(text);
    TRY(checkLines(lines));
    try {
        return valueOf(toml::parse(text), {}, {});
    } catch (const toml::parse_error& error) {
        const Position at = positionOf(error.source());
        std::string_view problem = error.description();
        if (problem.starts_with("Error while parsing ")) problem.remove_prefix(problem.find(": ") + 2);
        return at.error("{}; {}", problem,
                        fixFor(problem, at.line <= lines.size() ? lines[at.line - 1] : ""));
    }
}

} // namespace gatehouse::policy
