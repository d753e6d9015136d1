#include "broker/clients/setup/reading.h"

#include "broker/clients/setup/scanner.h"
#include "broker/policy/value.h"
#include "broker/protocol/foreign_text.h"

#include <boost/json/parser.hpp>
#include <toml++/toml.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <sstream>

namespace gatehouse::setup {
namespace {

policy::Position positionIn(std::string_view text, std::size_t offset) {
    policy::Position at;
    for (const char byte : text.substr(0, offset).substr(std::min(markSize(text), offset))) {
        if (byte == '\n')
            at = {at.line + 1, 1};
        else if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80)
            ++at.column;
    }
    return at;
}

/// Gives the end of the string that starts at `at`.
std::size_t mendString(std::string& text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n';)
        at = text[at] == '\\' ? protocol::mendJsonEscape(text, at) : at + 1;
    return at + 1;
}

/// JSON of the same length, with spaces for the byte order mark and the comments.
Result<std::string> withoutComments(std::string_view written) {
    std::string text(written);
    std::fill_n(text.begin(), markSize(written), ' ');
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view ahead = text[at] == '/' ? written.substr(at, 2) : std::string_view();
        if (ahead == "//" || ahead == "/*") {
            const std::size_t close = written.find(ahead == "//" ? "\n" : "*/", at + 2);
            if (ahead == "/*" && close == std::string::npos)
                return positionIn(written, at).error("this comment has no end; close it with */");
            const std::size_t end = ahead == "//" ? std::min(close, text.size()) : close + 2;
            text.replace(at, end - at, end - at, ' ');
            at = end;
        } else {
            at = text[at] == '"' ? mendString(text, at) : at + 1;
        }
    }
    return text;
}

std::string_view likelyJsonSlip(std::string_view read, std::string_view rest) {
    const std::size_t last = read.find_last_not_of(" \t\r\n");
    const char before = last == std::string_view::npos ? ' ' : read[last];
    const bool isAtWord = !rest.empty() && std::isalpha(static_cast<unsigned char>(rest.front()));
    if (before == '\\') return R"(a backslash starts an escape; write \\ for one, or / between folders)";
    if (!read.contains('{') && rest.starts_with(':'))
        return "this is only a part of the settings; put it in { }";
    if (isAtWord && (before == '{' || before == ',' || before == ':'))
        return R"(put names and texts in "quotes")";
    if (rest.empty()) return "the file ends early; a closing bracket or quote is missing";
    if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with('\''))
        return R"(JSON takes only straight double quotes ("))";
    if (rest.starts_with("\u00a0") || rest.starts_with("\u200b") || markSize(rest) != 0)
        return "there is an invisible character here; type the line again";
    if (rest.starts_with('#')) return "a comment starts with //";
    if (rest.starts_with("```")) return "remove this line, which is Markdown";
    return "this is not valid JSON; look for a missing comma, quote or bracket here or just before";
}

Result<json::object> readJsonSettings(std::string_view written) {
    if (written.contains('\0'))
        return policy::Position().error("the file is UTF-16, or not text; save it as UTF-8");
    const std::string text = TRY(withoutComments(written));
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) return json::object();

    json::parse_options options;
    options.max_depth = kMaxJsonDepth;
    options.allow_invalid_utf8 = true;
    options.allow_trailing_commas = true;
    json::parser parser({}, options);
    json::error_code problem;
    const std::size_t read = parser.write(text, problem);
    if (problem == json::error::too_deep)
        return positionIn(written, read).error("JSON may nest at most {} levels", kMaxJsonDepth);
    if (problem)
        return positionIn(written, read)
            .error("{}", likelyJsonSlip(std::string_view(text).substr(0, read), written.substr(read)));
    json::value top = parser.release();
    if (!top.is_object())
        return positionIn(written, first).error("the settings must be one object, in {{ }}");
    return std::move(top.get_object());
}

json::value fromToml(const toml::node& node) {
    if (const toml::table* table = node.as_table()) {
        json::object object;
        for (const auto& [key, item] : *table)
            object[key.str()] = fromToml(item);
        return object;
    }
    if (const toml::array* items = node.as_array()) {
        json::array array;
        for (const toml::node& item : *items)
            array.push_back(fromToml(item));
        return array;
    }
    if (node.is_string()) return json::string(node.as_string()->get());
    if (node.is_integer()) return node.as_integer()->get();
    if (node.is_boolean()) return node.as_boolean()->get();
    if (const auto* number = node.as_floating_point(); number && std::isfinite(number->get()))
        return number->get();
    std::ostringstream spelled;
    spelled << toml::node_view(node);
    return json::string(spelled.str());
}

} // namespace

Result<json::object> readSettings(std::string_view text, Syntax syntax) {
    if (syntax == Syntax::Json) return readJsonSettings(text);
    // The policy's reader words a mistake well, but keeps only the kinds of value that a policy has.
    TRY(policy::parseToml(text));
    return std::move(fromToml(toml::parse(text)).as_object());
}

} // namespace gatehouse::setup
