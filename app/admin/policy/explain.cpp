#include "app/admin/policy/commands.h"
#include "app/shared/output.h"
#include "broker/policy/doubts.h"
#include "broker/policy/explanation.h"
#include "broker/policy/load.h"
#include "broker/policy/spelling.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::app {
namespace {

Result<Capability> capabilityNamed(const std::string& name) {
    if (const auto capability = fromName<Capability>(name)) return *capability;
    return badInput(R"(there is no capability "{}"; {})", name,
                    policy::suggestion(name, namesOf(Capability{})));
}

void printExplanation(Capability capability, const policy::Explanation& explanation, bool asJson) {
    const auto& [subject, target, verdict, remedy] = explanation;
    const bool asks = verdict.decision == Decision::Ask;
    if (asJson) {
        json::object facts{
            {"decision", nameOf(verdict.decision)}, {"rule", verdict.rule}, {"reason", verdict.reason},
            {"capability", nameOf(capability)},     {"target", target},     {"agent", subject.agent},
            {"workspace", subject.workspace}};
        if (!subject.server.empty()) facts["server"] = subject.server;
        if (asks) facts["rememberable"] = verdict.rememberable;
        if (verdict.inspects) facts["inspect"] = true;
        if (!verdict.ruleReason.empty()) facts["rule_reason"] = verdict.ruleReason;
        if (remedy) facts["remedy"] = remedy->asJson();
        printJson(std::move(facts));
        return;
    }
    const std::string_view everyTime = asks && !verdict.rememberable ? ", every time" : "";
    std::vector<std::vector<std::string>> rows{
        {"Decision", fmt::format("{}{}", nameOf(verdict.decision), everyTime)},
        {"Rule", verdict.rule},
        {"Reason", verdict.reason}};
    if (!verdict.reason.contains(verdict.ruleReason)) rows.push_back({"", verdict.ruleReason});
    if (verdict.inspects) rows.push_back({"Inspect", "each request's method and URL is recorded"});
    rows.push_back({"Action", fmt::format("{} {}", nameOf(capability), target)});
    rows.push_back({"Agent", subject.agent});
    if (!subject.server.empty()) rows.push_back({"Server", subject.server});
    rows.push_back({"Workspace", subject.workspace});
    printTable(rows);
    if (!remedy || remedy->advice.empty()) return;
    fmt::print("\n{}\n", protocol::printable(remedy->advice));
    if (!remedy->lines.empty())
        fmt::print("\n{}", protocol::printable(remedy->toml(), protocol::Layout::Paragraph));
}

} // namespace

Result<> explainPolicy(const Invocation& given) {
    const Capability capability = TRY(capabilityNamed(*given.text("CAPABILITY")));
    if (capability != Capability::ToolCall && (given.has("--arguments") || given.has("--read-only")))
        return badInput("--arguments and --read-only are for tool.call");
    if (capability == Capability::ToolCall && given.has("--server"))
        return badInput("--server is for what a server does itself; name one of its tools as SERVER__TOOL");
    const auto arguments = parseObject(given.text("--arguments").value_or("{}"));
    if (!arguments)
        return badInput(R"(--arguments: {}; write them as in '{{"to": "a@example.com"}}')",
                        arguments.error().message);

    const std::string current = TRY(readLink(AT_FDCWD, "/proc/self/cwd"));
    const std::string folder = expandHome(given.text("--workspace").value_or("."), protocol::userHome());
    const policy::Inquiry inquiry{.agent = given.text("--agent").value_or("default"),
                                  .folder = normalPath(folder, current),
                                  .server = given.text("--server"),
                                  .capability = capability,
                                  .target = *given.text("TARGET"),
                                  .arguments = *arguments,
                                  .isReadOnly = given.has("--read-only")};
    const auto rules = TRY(policy::load(TRY(policy::readSources(given.home)), given.home));
    const policy::Explanation explanation = TRY(policy::explain(*rules, inquiry));
    if (!given.has("--json"))
        for (const policy::Doubt& doubt : policy::doubtsAbout(given.home))
            printNotice(doubt.line());
    printExplanation(capability, explanation, given.has("--json"));
    if (explanation.verdict.decision == Decision::Deny) return refuse("");
    return {};
}

} // namespace gatehouse::app
