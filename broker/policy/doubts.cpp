#include "broker/policy/doubts.h"

#include "broker/policy/value.h"
#include "broker/protocol/text.h"
#include "broker/protocol/vocabulary.h"
#include "sandbox/os/files.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>

namespace gatehouse::policy {
namespace {

/// The kinds of text in which people make the same slips.
enum class Slot { Path, Command, Name, Call, Word, Variable, Retention, ByteRate, ProxyException };

struct Slip {
    Slot slot;
    const char* symptom;
    std::string_view advice;
};

constexpr const char* kInvisible = R"([\p{Cf}\x{a0}\x{2000}-\x{200a}\x{202f}\r])";
constexpr std::string_view kRetype = "has an invisible character or an unusual space; type it again";
constexpr std::string_view kOneEach = R"(is read as one; write a list, as in ["a", "b"])";

constexpr Slip kSlips[] = {
    {Slot::Path, kInvisible, kRetype},
    {Slot::Path, R"(^["'“„‘].*["'”“’]$)", "has quotes inside its quotes; remove them"},
    {Slot::Path, R"(^[^{]*(?:[,; ] ?~/|[,;] ?(?:/|\*)|, \.\w))", kOneEach},
    {Slot::Path, R"((?:^|/)(?:\$[A-Z_]{3,}|%[A-Z_]{3,}%)(?:/|$))",
     "has a variable, which is not expanded; write ~/ or a full path"},
    {Slot::Path, "^file:/", "is a URL; write the path alone"},
    {Slot::Path, "^[～˜∼]", "starts with a look-alike of ~; type it again"},
    {Slot::Command, kInvisible, kRetype},
    {Slot::Command, R"(^ | $|\S  )", "has a stray space, which a command must have too; remove it"},
    {Slot::Command, " [–—]|[“”‘’]", "has a word processor's dash or quote; type it again"},
    {Slot::Command, R"(^\^|\.\*\$$|\\[sb])", "is no regular expression; only * and ? are special"},
    {Slot::Name, kInvisible, kRetype},
    {Slot::Name, "^[^{]*,", kOneEach},
    {Slot::Call, kInvisible, kRetype},
    {Slot::Call, "^[^{]*,", kOneEach},
    {Slot::Call, "^mcp__", "is spelled as in a client; here a tool is SERVER__TOOL, without mcp__"},
    {Slot::Word, R"(^\$\{?HOME\b)", "is passed as it stands, since no shell reads it; write ~/"},
    {Slot::Variable, R"(^~/|\$\{?(?:HOME|PATH)\b)", "is set as it stands; write the paths in full"},
    {Slot::Retention, R"(^\s*\d+\s*m\s*$)", R"(counts minutes; for months, write days, as in "90d")"},
    {Slot::ByteRate, R"(\d\s*[KMG]b\s*/)", "counts bytes, not bits; write a capital B"},
    {Slot::ProxyException, "://", "is a URL; write the host alone"},
};

/// The names that Gatehouse gives agents by itself.
constexpr auto kUsualAgents = names("default", "claude", "codex", "gemini", "cursor", "vscode");

std::span<const Value> listUnder(const Value& table, std::string_view key) {
    const Value* value = table.find(key);
    return value ? value->list() : std::span<const Value>();
}

std::span<const Value> membersUnder(const Value& table, std::string_view key) {
    const Value* value = table.find(key);
    return value ? std::span(value->items) : std::span<const Value>();
}

class Doubter {
public:
    Doubter(const std::string& file, const Value& top) : m_file(file), m_top(top) {}

    std::vector<Doubt> find() && {
        for (const Value& defaults : listUnder(m_top, "defaults"))
            readSettings(defaults);
        for (const Value& agent : membersUnder(m_top, "agents")) {
            readAgentName(agent.key, agent.keyAt);
            readSettings(agent);
        }
        for (const Value& server : membersUnder(m_top, "servers")) {
            readSettings(server);
            readAgentNames(listUnder(server, "agents"));
            read(listUnder(server, "workspaces"), Slot::Path);
        }
        for (const Value& audit : listUnder(m_top, "audit")) {
            read(listUnder(audit, "watch"), Slot::Path);
            read(listUnder(audit, "keep_payloads"), Slot::Retention);
        }
        for (const Value& network : listUnder(m_top, "network"))
            read(listUnder(network, "no_proxy"), Slot::ProxyException);
        for (const Value& rule : listUnder(m_top, "rules"))
            readRule(rule);
        std::ranges::sort(m_doubts, {}, &Doubt::at);
        return std::move(m_doubts);
    }

private:
    /// Only the first doubt about each text is kept.
    void add(Position at, std::string_view text, std::string_view advice) {
        if (std::ranges::count(m_doubts, at, &Doubt::at) == 0)
            m_doubts.push_back({m_file, at, fmt::format(R"("{}" {})", protocol::printable(text), advice)});
    }

    void read(std::span<const Value> texts, Slot slot) {
        for (const Slip& slip : kSlips) {
            if (slip.slot != slot || texts.empty()) continue;
            const RE2& symptom = m_symptoms.try_emplace(slip.symptom, slip.symptom).first->second;
            for (const Value& text : texts)
                if (RE2::PartialMatch(text.written, symptom)) add(text.at, text.written, slip.advice);
        }
    }

    void readSettings(const Value& table) {
        read(listUnder(table, "read"), Slot::Path);
        read(listUnder(table, "command"), Slot::Word);
        read(membersUnder(table, "set_env"), Slot::Variable);
        for (const Value& limits : listUnder(table, "limits"))
            for (const std::string_view key : {"io", "egress"})
                read(listUnder(limits, key), Slot::ByteRate);
    }

    void readAgentName(const std::string& name, Position at) {
        const std::string lower = lowerCase(name);
        for (const std::string_view usual : kUsualAgents)
            if (name != usual && lower.starts_with(usual) &&
                std::ranges::count(names("", "-code", " code", "-cli", " cli"), lower.substr(usual.size())))
                add(at, name, fmt::format(R"(is not the agent "{}"; a name must match exactly)", usual));
    }

    void readAgentNames(std::span<const Value> agents) {
        read(agents, Slot::Name);
        for (const Value& agent : agents)
            readAgentName(agent.written, agent.at);
    }

    void readRule(const Value& rule) {
        readAgentNames(listUnder(rule, "agent"));
        read(listUnder(rule, "server"), Slot::Name);
        read(listUnder(rule, "workspace"), Slot::Path);
        const std::span<const Value> match = listUnder(rule, "match");
        const bool allows = std::ranges::count(listUnder(rule, "decision"), "allow", &Value::written) > 0;
        for (const Value& named : listUnder(rule, "capability")) {
            const auto capability = fromName<Capability>(named.written);
            if (!capability) continue;
            if (targetIsPath(*capability)) read(match, Slot::Path);
            if (targetIsCommand(*capability)) read(match, Slot::Command);
            if (targetIsCommand(*capability) && !allows) readBareCommands(match);
            if (capability == Capability::SecretUse) read(match, Slot::Name);
            if (capability == Capability::ToolCall) readCalls(match);
        }
    }

    void readBareCommands(std::span<const Value> match) {
        if (std::ranges::any_of(match, [](const Value& each) { return each.written.contains('*'); })) return;
        for (const Value& command : match)
            add(command.at, command.written,
                fmt::format(R"(matches only that very text; to cover more arguments, add "{} *")",
                            protocol::printable(command.written)));
    }

    /// Doubts a pattern that starts like a server's name, but not like the names of any server's tools.
    void readCalls(std::span<const Value> match) {
        read(match, Slot::Call);
        for (const Value& call : match) {
            const std::size_t wildcard = call.written.find_first_of("*?{");
            const std::string fixed = asToolName(call.written.substr(0, wildcard));
            std::string meant;
            bool fits = false;
            for (const Value& server : membersUnder(m_top, "servers")) {
                const std::string prefix = asToolName(server.key) + "__";
                fits |=
                    fixed.starts_with(prefix) || (wildcard != std::string::npos && prefix.starts_with(fixed));
                if (lowerCase(fixed + '_').starts_with(lowerCase(asToolName(server.key) + '_')))
                    meant = prefix;
            }
            if (!fits && !meant.empty())
                add(call.at, call.written,
                    fmt::format("matches none of that server's tools, which start with {}", meant));
        }
    }

    const std::string& m_file;
    const Value& m_top;
    std::map<const char*, RE2> m_symptoms;
    std::vector<Doubt> m_doubts;
};

} // namespace

std::string Doubt::line() const {
    return fmt::format("{}:{}:{}: warning: {}", file, at.line, at.column, message);
}

std::vector<Doubt> doubtsAbout(const std::string& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    const auto top = parseToml(readFile(file, static_cast<std::size_t>(status.st_size)).value_or(""));
    return top ? Doubter(file, *top).find() : std::vector<Doubt>();
}

std::vector<Doubt> doubtsAbout(const protocol::Home& home) {
    std::vector<Doubt> doubts = doubtsAbout(home.policyFile());
    std::ranges::move(doubtsAbout(home.adminPolicy), std::back_inserter(doubts));
    return doubts;
}

} // namespace gatehouse::policy
