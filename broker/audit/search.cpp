#include "broker/audit/search.h"

#include <re2/re2.h>

#include <algorithm>
#include <sstream>

namespace gatehouse::audit {
namespace {

/// Keys and escapes are left out: nobody wrote them.
void appendStrings(std::string& text, const json::value& value) {
    if (const json::string* string = value.if_string()) {
        text.append(*string).push_back('\n');
    } else if (const json::array* array = value.if_array()) {
        for (const json::value& item : *array)
            appendStrings(text, item);
    } else if (const json::object* object = value.if_object()) {
        for (const auto& field : *object)
            appendStrings(text, field.value());
    }
}

bool holdsJson(std::string_view role) {
    return role == "input" || role == "output" || role == "shown";
}

Result<std::string> searchableText(Reader& reader, const Event& event) {
    std::string text;
    for (const auto& field : event.fields)
        if (field.key() != "prev" && field.key() != "time" && field.key() != "payloads")
            appendStrings(text, field.value());
    for (const auto& entry : objectAt(event.fields, "payloads")) {
        const std::string bytes = TRY(reader.payload(event, entry.key())).bytes;
        if (const auto value = parseJson(holdsJson(entry.key()) ? bytes : std::string_view()))
            appendStrings(text, *value);
        else
            text.append(bytes).push_back('\n');
    }
    return text;
}

} // namespace

Result<Search> Search::compile(std::string_view words) {
    RE2::Options options(RE2::Quiet);
    options.set_literal(true);
    options.set_case_sensitive(false);
    Search search;
    search.m_written = words;
    std::istringstream stream{std::string(words)};
    for (std::string word; stream >> word;) {
        search.m_words.push_back(std::make_shared<const RE2>(word, options));
        if (!search.m_words.back()->ok())
            return badInput("cannot search for that word: {}", search.m_words.back()->error());
    }
    if (search.m_words.empty()) return badInput("a search needs at least one word");
    return search;
}

Result<bool> Search::matches(Reader& reader, const Event& event) const {
    const std::string text = TRY(searchableText(reader, event));
    return std::ranges::all_of(m_words, [&](const auto& word) { return RE2::PartialMatch(text, *word); });
}

} // namespace gatehouse::audit
