#include "broker/policy/document.h"

#include "broker/policy/audit_reader.h"
#include "broker/policy/guard_reader.h"
#include "broker/policy/keys.h"
#include "broker/policy/network_reader.h"
#include "broker/policy/pattern_reader.h"
#include "broker/policy/rule_reader.h"
#include "broker/policy/server_reader.h"
#include "broker/policy/settings_reader.h"

#include <limits>

namespace gatehouse::policy {
namespace {

constexpr std::int64_t kFormatVersion = 1;
constexpr std::size_t kMaxAgents = 1000;

Result<> checkVersion(const Value& version) {
    if (TRY(version.integer(1, std::numeric_limits<int>::max())) <= kFormatVersion) return {};
    return version.at.error(
        "this policy has version {}, and this Gatehouse reads version {}; install a newer Gatehouse",
        version.written, kFormatVersion);
}

Result<AgentTable> readAgent(const Value& written, AgentTable table, PatternReader& patterns) {
    TRY(checkKeys(written, Section::Agent));
    return readSettings(written, std::move(table), patterns);
}

Result<> readAgents(const Value& agents, Document& document, PatternReader& patterns) {
    TRY(agents.expect(Value::Kind::Table, "written as one [agents.NAME] for each agent"));
    if (agents.items.size() > kMaxAgents)
        return agents.at.error("there are more than {} agents; put what they share in [defaults]",
                               kMaxAgents);
    for (const Value& agent : agents.items) {
        if (agent.kind != Value::Kind::Table)
            return agent.keyAt.error(R"(put "{}" under [defaults] or [agents.NAME])", agent.key);
        if (agent.key.empty() || agent.key.find_first_of("*?") != std::string::npos)
            return agent.keyAt.error("write one agent's full name here; [defaults] is for every agent");
        document.agents[agent.key] = TRY(readAgent(agent, document.defaults, patterns));
    }
    return {};
}

Result<> readConsent(const Value& consent, Document& document) {
    TRY(checkKeys(consent, Section::Consent));
    if (const Value* timeout = consent.find("timeout")) document.consentTimeout = TRY(readDuration(*timeout));
    if (const Value* cli = consent.find("cli")) document.consentCli = TRY(cli->flag());
    return {};
}

} // namespace

const AgentTable& Document::tableFor(const std::string& agent) const {
    const auto own = agents.find(agent);
    return own == agents.end() ? defaults : own->second;
}

Result<Document> parseDocument(std::string_view text, Author author, const std::string& userHome) {
    const Value top = TRY(parseToml(text));
    // First, since a newer format has keys that this one would call unknown.
    if (const Value* version = top.find("version")) TRY(checkVersion(*version));
    TRY(checkKeys(top, Section::Top));

    Document document;
    PatternReader patterns(userHome);
    if (const Value* consent = top.find("consent")) TRY(readConsent(*consent, document));
    if (const Value* table = top.find("network")) document.network = TRY(readNetwork(*table, userHome));
    if (const Value* table = top.find("audit")) document.audit = TRY(readAudit(*table, patterns));
    if (const Value* table = top.find("guard")) document.guardModel = TRY(readGuard(*table));
    if (const Value* table = top.find("defaults")) document.defaults = TRY(readAgent(*table, {}, patterns));
    if (const Value* agents = top.find("agents")) TRY(readAgents(*agents, document, patterns));
    if (const Value* servers = top.find("servers"))
        document.servers = TRY(readServers(*servers, author, patterns));
    if (const Value* rules = top.find("rules")) document.rules = TRY(readRules(*rules, author, patterns));
    return document;
}

} // namespace gatehouse::policy
