#include "broker/guard/scanner/rules.h"

#include "broker/policy/value.h"

#include <re2/re2.h>

#include <algorithm>

namespace gatehouse::guard::scanning {
namespace {

using policy::Value;

constexpr std::int64_t kRulesVersion = 1;

Result<> checkKeys(const Value& table, policy::Names known) {
    for (const Value& item : table.items)
        if (std::ranges::find(known, item.key) == known.end())
            return item.keyAt.error(R"(unknown key "{}"; {})", item.key, policy::suggestion(item.key, known));
    return {};
}

Result<> checkVersion(const Value& top) {
    const Value* version = top.find("version");
    if (!version) return top.at.error("the file has no version; start it with version = {}", kRulesVersion);
    if (TRY(version->integer(1, INT32_MAX)) == kRulesVersion) return {};
    return version->at.error(
        "version {} is newer than this Gatehouse reads; upgrade it, or write version = {}", version->written,
        kRulesVersion);
}

template <typename T>
Result<T> blameKey(const Value& value, Result<T> made) {
    if (made) return made;
    return value.keyAt.error("{}", made.error().message);
}

Result<TermId> readTerm(const Value& value, Phrasebook& phrases) {
    if (value.list().empty()) return value.at.error(R"("{}" is empty; give it a phrase)", value.key);
    const TermId term = phrases.addTerm();
    for (const Value& phrase : value.list())
        TRY(phrase.blame(phrases.addPhrase(term, TRY(phrase.text()))));
    return term;
}

Result<std::shared_ptr<const RE2>> compilePattern(const std::string& text, const Value& value) {
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(false);
    options.set_never_capture(true);
    options.set_max_mem(4 << 20);
    auto pattern = std::make_shared<const RE2>(text, options);
    if (!pattern->ok())
        return value.at.error("this pattern has a mistake ({}); write it for RE2", pattern->error());
    if (RE2::FullMatch("", *pattern)) return value.at.error("this pattern matches empty text; narrow it");
    return pattern;
}

/// One pattern, or a list of which any may match.
Result<std::shared_ptr<const RE2>> readPattern(const Value& value) {
    if (value.list().empty()) return value.at.error(R"("pattern" is empty; give it an expression)");
    if (value.list().size() == 1)
        return compilePattern(TRY(value.list().front().text()), value.list().front());
    std::string any;
    for (const Value& item : value.list())
        any += fmt::format("{}(?:{})", any.empty() ? "" : "|", TRY(item.text()));
    auto pattern = compilePattern(any, value);
    if (!pattern) // Names the one that is at fault.
        for (const Value& item : value.list())
            TRY(compilePattern(TRY(item.text()), item));
    return pattern;
}

Result<std::vector<Sign>> readSigns(const Value& table, const Phrasebook& phrases) {
    TRY(table.expect(Value::Kind::Table, "a table of terms and weights, such as { secret = 1 }"));
    std::vector<Sign> signs;
    signs.reserve(table.items.size());
    for (const Value& item : table.items) {
        const auto term = TRY(blameKey(item, phrases.termNamed(item.key)));
        const auto weight = TRY(item.integer(-100, 100));
        signs.push_back({term, int(weight)});
    }
    return signs;
}

Result<std::string> readId(const Value& value, const RuleBook& book) {
    std::string id = TRY(value.text());
    if (id.empty() || id.size() > 64 ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-") != id.npos)
        return value.at.error(
            "an id has up to 64 small letters, digits, dots and dashes, as in team.codename");
    if (std::ranges::find(book.rules, id, &Rule::id) != book.rules.end())
        return value.at.error(R"(there is a rule "{}" already; choose another id, or list it in "disable")",
                              id);
    return id;
}

Result<> readRuleKey(const Value& item, Rule& rule, RuleBook& book) {
    if (item.key == "id") rule.id = TRY(readId(item, book));
    if (item.key == "what") rule.what = TRY(item.text());
    if (item.key == "direction") rule.direction = TRY(item.choice<Direction>());
    if (item.key == "find") rule.find = TRY(readTerm(item, book.phrases));
    if (item.key == "pattern") rule.pattern = TRY(readPattern(item));
    if (item.key == "invisible") rule.invisible = TRY(item.choice<Trick>());
    if (item.key == "near") rule.near = TRY(readSigns(item, book.phrases));
    if (item.key == "needs") rule.needs = static_cast<int>(TRY(item.integer(-100, 100)));
    if (item.key == "within") rule.within = static_cast<std::size_t>(TRY(item.integer(0, 200)));
    if (item.key == "reach") rule.reach = static_cast<std::size_t>(TRY(item.integer(1, 2000)));
    if (item.key == "prose") rule.prose = TRY(item.flag());
    if (item.key == "encoded") rule.encoded = TRY(item.flag());
    return {};
}

Result<Rule> readRule(const Value& table, RuleBook& book) {
    TRY(table.expect(Value::Kind::Table, "tables that each start with [[rules]]"));
    TRY(checkKeys(table, names("id", "what", "direction", "find", "pattern", "invisible", "near", "needs",
                               "within", "reach", "prose", "encoded")));
    Rule rule;
    for (const Value& item : table.items)
        TRY(readRuleKey(item, rule, book));
    if (rule.id.empty()) return table.at.error(R"(this rule has no id; add one, as in id = "team.codename")");
    if (rule.what.empty())
        return table.at.error(R"(this rule does not say what it finds; add what = "a few words")");
    if (rule.invisible.has_value() == (rule.find || rule.pattern) || (rule.invisible && !rule.near.empty()))
        return table.at.error(R"(give this rule "find", "pattern" or both, or else "invisible" alone)");

    int most = 0;
    for (const Sign& sign : rule.near)
        most += std::max(sign.weight, 0);
    if (!table.find("needs")) rule.needs = most;
    if (rule.needs > most)
        return table.at.error(R"(the weights in "near" add up to only {}; lower "needs")", most);
    return rule;
}

Result<> disableRule(const Value& id, RuleBook& book) {
    std::vector<std::string_view> known(book.rules.size());
    std::ranges::transform(book.rules, known.begin(), &Rule::id);
    const std::size_t index = TRY(id.oneOf(known));
    book.rules.erase(book.rules.begin() + static_cast<std::ptrdiff_t>(index));
    return {};
}

Result<> readRuleFile(std::string_view text, RuleBook& book, std::vector<std::string>& disabled) {
    const Value top = TRY(policy::parseToml(text));
    TRY(checkVersion(top));
    TRY(checkKeys(top, names("version", "disable", "terms", "rules")));
    if (const Value* ids = top.find("disable")) {
        for (const Value& id : ids->list()) {
            const bool isKnown = std::ranges::find(book.rules, id.written, &Rule::id) != book.rules.end();
            if (!isKnown && std::ranges::find(disabled, id.written) != disabled.end()) continue;
            TRY(disableRule(id, book));
            disabled.push_back(id.written);
        }
    }
    if (const Value* terms = top.find("terms")) {
        TRY(terms->expect(Value::Kind::Table, "a table that starts with [terms]"));
        for (const Value& term : terms->items)
            TRY(blameKey(term, book.phrases.nameTerm(TRY(readTerm(term, book.phrases)), term.key)));
    }
    if (const Value* rules = top.find("rules"))
        for (const Value& table : rules->list()) {
            Rule rule = TRY(readRule(table, book));
            book.rules.push_back(std::move(rule));
        }
    return {};
}

} // namespace

Result<RuleBook> readRules(std::span<const RuleFile> files) {
    RuleBook book;
    std::vector<std::string> disabled;
    for (const RuleFile& file : files)
        if (const Result<> read = readRuleFile(file.text, book, disabled); !read)
            return badInput("{}:{}", file.name, read.error().message);
    book.phrases.seal();
    return book;
}

} // namespace gatehouse::guard::scanning
