#include "broker/audit/index/terms.h"

#include "broker/audit/hash.h"
#include "broker/audit/index/packing.h"
#include "broker/audit/index/words.h"
#include "broker/protocol/text.h"

#include <sodium.h>

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::size_t kLongestWordSearch = 1000;

/// Of an alert, and also the rule by which the calls of such a tool ask.
constexpr std::string_view kToolChanged = "tool_changed";

/// Gives an absolute path, and then each folder above it.
template <typename Take>
void eachLevel(std::string_view path, const Take& take) {
    if (!path.starts_with('/')) return;
    for (; path.size() > 1; path = path.substr(0, path.rfind('/')))
        take(path);
    take("/");
}

bool holdsPath(std::string_view key) {
    return key == "target" || key == "path" || key == "from" || key == "to" || key == "as";
}

/// Leave to use a folder concerns each file in it.
bool concernsLeave(const Event& event) {
    const auto capability = enumAt<Capability>(event.fields, "capability");
    if (!capability || !targetIsPath(*capability)) return false;
    const auto type = event.type();
    return type == EventType::ConsentAnswered || type == EventType::GrantCreated ||
           type == EventType::GrantRevoked ||
           (type == EventType::CallStarted && textAt(event.fields, "tool") == "request_access");
}

std::string inLowerCase(std::string text) {
    for (char& byte : text)
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
    return text;
}

/// Where the ":PORT" begins, or the end.
std::size_t endOfHost(std::string_view endpoint) {
    const std::size_t colon = endpoint.rfind(':');
    return colon == std::string_view::npos || endpoint.ends_with(']') ? endpoint.size() : colon;
}

std::vector<std::string> endpointsIn(const Event& event) {
    std::vector<std::string> endpoints = textsAt(event.fields, "hosts");
    std::ranges::move(textsAt(event.fields, "recipients"), std::back_inserter(endpoints));
    if (event.fields.contains("resolved_from")) endpoints.push_back(textAt(event.fields, "resolved_from"));

    const std::string target = textAt(event.fields, "target");
    if (enumAt<Capability>(event.fields, "capability") == Capability::NetConnect ||
        event.type() == EventType::NetRequest)
        endpoints.push_back(target);
    // An address has neither brackets nor a port, so it takes the target's.
    if (const std::string address = textAt(event.fields, "address"); !address.empty())
        endpoints.push_back((address.contains(':') ? '[' + address + ']' : address) +
                            target.substr(endOfHost(target)));
    return endpoints;
}

} // namespace

/// Stored by number: see kIndexFormat.
enum class Lexicon::Kind : unsigned char {
    Word,
    Pair,
    Path,
    Leave,
    Host,
    Alert,
    Concern, ///< Of a call that an alert is about.
    Type,
    Session,
    Agent,
    Tool,
    Decision
};

Term Lexicon::term(Kind kind, std::string_view text) const {
    auto key = m_keys.terms;
    key.front() ^= std::to_underlying(kind);
    std::array<unsigned char, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), readable(text), text.size(), key.data());
    return Unpacker(bytesOf(hash)).wide();
}

void Lexicon::addPaths(const json::value& value, std::vector<Term>& terms) const {
    if (const json::array* array = value.if_array()) {
        for (const json::value& item : *array)
            addPaths(item, terms);
    } else if (const json::object* object = value.if_object()) {
        addPaths(*object, terms);
    }
}

void Lexicon::addPaths(const json::object& object, std::vector<Term>& terms) const {
    for (const auto& field : object) {
        if (const json::string* path = field.value().if_string(); path && holdsPath(field.key()))
            eachLevel(*path, [&](std::string_view level) { terms.push_back(term(Kind::Path, level)); });
        else
            addPaths(field.value(), terms);
    }
}

void Lexicon::addHosts(const Event& event, std::vector<Term>& terms) const {
    constexpr std::string_view kPlainScheme = "http://"; // which a secret's hosts may have
    for (const std::string& written : endpointsIn(event)) {
        const std::string endpoint =
            inLowerCase(written.substr(written.starts_with(kPlainScheme) ? kPlainScheme.size() : 0));
        terms.push_back(term(Kind::Host, endpoint));
        terms.push_back(term(Kind::Host, endpoint.substr(0, endOfHost(endpoint))));
    }
}

void Lexicon::addSubjects(const Event& event, std::vector<Term>& terms) const {
    addPaths(event.fields, terms);
    if (concernsLeave(event)) terms.push_back(term(Kind::Leave, textAt(event.fields, "target")));
    addHosts(event, terms);

    const auto addAlert = [&](Kind kind, std::string_view name) {
        terms.push_back(term(kind, name));
        terms.push_back(term(kind, ""));
    };
    const auto type = event.type();
    if (type == EventType::AlertRaised) {
        addAlert(Kind::Alert, textAt(event.fields, "kind"));
        addAlert(Kind::Concern, textAt(event.fields, "kind"));
    } else if (textAt(event.fields, "rule") == kToolChanged ||
               (type == EventType::ToolPinned && event.fields.contains("call"))) {
        addAlert(Kind::Concern, kToolChanged);
    }
}

void Lexicon::addFields(const Event& event, std::vector<Term>& terms) const {
    constexpr std::pair<std::string_view, Kind> kFields[] = {{"type", Kind::Type},
                                                             {"session", Kind::Session},
                                                             {"agent", Kind::Agent},
                                                             {"tool", Kind::Tool},
                                                             {"decision", Kind::Decision}};
    for (const auto& [key, kind] : kFields)
        if (event.fields.contains(key)) terms.push_back(term(kind, textAt(event.fields, key)));
}

void Lexicon::addWords(std::string_view text, std::vector<Term>& terms) const {
    std::string pair;
    Term previous = 0;
    eachWord(text, [&](std::string_view word, Bond bond) {
        const Term alone = term(Kind::Word, word);
        terms.push_back(alone);
        if (bond == Bond::Joined) {
            pair.clear();
            packWide(pair, previous);
            terms.push_back(term(Kind::Pair, pair.append(word)));
        }
        previous = alone;
    });
}

std::vector<Clause> Lexicon::subjectsOf(const Filter& filter) const {
    std::vector<Clause> clauses;
    if (filter.path) {
        std::string path = protocol::toUtf8(*filter.path);
        if (path.size() > 1 && path.ends_with('/')) path.pop_back();
        Clause& either = clauses.emplace_back(1, term(Kind::Path, path));
        eachLevel(path, [&](std::string_view level) { either.push_back(term(Kind::Leave, level)); });
    }
    if (filter.host) clauses.push_back({term(Kind::Host, inLowerCase(*filter.host))});
    if (filter.alert) clauses.push_back({term(Kind::Alert, *filter.alert)});
    return clauses;
}

std::vector<Clause> Lexicon::subjectsOf(const CallFilter& filter) const {
    std::vector<Clause> clauses = subjectsOf(Filter{.path = filter.path, .host = filter.host});
    if (filter.alert) clauses.push_back({term(Kind::Concern, *filter.alert)});
    return clauses;
}

std::vector<Clause> Lexicon::fieldsOf(const Filter& filter) const {
    std::vector<Clause> clauses;
    if (filter.session) clauses.push_back({term(Kind::Session, *filter.session)});
    if (filter.agent) clauses.push_back({term(Kind::Agent, *filter.agent)});
    if (filter.tool) clauses.push_back({term(Kind::Tool, *filter.tool)});
    if (filter.type) clauses.push_back({term(Kind::Type, nameOf(*filter.type))});
    if (filter.decision) clauses.push_back({term(Kind::Decision, nameOf(*filter.decision))});
    return clauses;
}

Result<std::vector<Clause>> Lexicon::wordsOf(std::string_view words) const {
    if (words.size() > kLongestWordSearch)
        return badInput("a search for words may have at most {} bytes; keep the rarest", kLongestWordSearch);
    std::vector<Term> terms;
    addWords(words, terms);
    if (terms.empty() && words.find_first_not_of(" \t") != std::string_view::npos)
        return badInput("a word needs a letter or a digit; to find signs alone, search for a pattern");
    tidy(terms);
    std::vector<Clause> clauses(terms.size());
    std::ranges::transform(terms, clauses.begin(), [](Term each) { return Clause{each}; });
    return clauses;
}

void tidy(std::vector<Term>& terms) {
    std::ranges::sort(terms);
    terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
}

bool meets(const std::vector<Term>& terms, const Clause& clause) {
    return std::ranges::any_of(clause, [&](Term each) { return std::ranges::binary_search(terms, each); });
}

} // namespace gatehouse::audit
