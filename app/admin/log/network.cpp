#include "app/admin/log/network.h"

#include "app/admin/log/printing.h"
#include "app/admin/log/wording.h"
#include "app/shared/output.h"
#include "broker/protocol/text.h"

#include <fmt/format.h>

#include <ranges>

namespace gatehouse::app {
namespace {

constexpr std::size_t kMostNetworkLines = 100;

/// `total` counts also what `lines` leaves out.
void printNetworkList(std::string_view heading, const std::vector<std::string>& lines, std::int64_t total) {
    if (lines.empty()) return;
    emitOutput(fmt::format("\n{}\n", heading));
    const auto first = lines | std::views::take(kMostNetworkLines);
    for (const std::string& line : first)
        emitOutput(fmt::format("  {}\n", protocol::printable(line)));
    if (total > std::ssize(first))
        emitOutput(
            fmt::format("  … and {} more; `gatehouse log --call` lists them\n", total - std::ssize(first)));
}

void printConnections(std::string_view heading, const std::map<std::string, audit::Connections>& byTarget) {
    std::vector<std::string> lines;
    for (const auto& [target, sum] : audit::largestSendersFirst(byTarget)) {
        std::string line = fmt::format("{}  {}, {}", target, counted(sum.count, "connection"),
                                       describeTraffic(sum.sent, sum.received));
        for (const auto& [ending, count] : sum.endings)
            if (ending != "closed") line += fmt::format(", {} {}", count, describeEnding(ending));
        lines.push_back(std::move(line));
    }
    printNetworkList(heading, lines, std::ssize(lines));
}

std::string groundsOf(const audit::Refusal& refusal) {
    if (!refusal.by) return fmt::format("[rule {}] {}", refusal.rule, refusal.reason);
    switch (*refusal.by) {
    case AnsweredBy::Console:
    case AnsweredBy::Cli: return "denied when asked";
    case AnsweredBy::Timeout: return "no answer came in time";
    case AnsweredBy::Withdrawn: return "the program stopped waiting";
    case AnsweredBy::Grant: return "denied by a remembered answer";
    }
    std::unreachable();
}

} // namespace

void printNetworkUse(const audit::NetworkUse& use) {
    printConnections("Hosts", use.hosts);
    printConnections("Ports opened", use.ports);

    std::vector<std::string> secrets;
    secrets.reserve(use.secrets.size());
    for (const auto& [name, hosts] : use.secrets)
        secrets.push_back(hosts.empty() ? name : fmt::format("{}  for {}", name, fmt::join(hosts, ", ")));
    printNetworkList("Secrets used", secrets, std::ssize(secrets));

    std::vector<std::string> refusals;
    refusals.reserve(use.refusals.size());
    for (const auto& [key, refusal] : use.refusals)
        refusals.push_back(
            fmt::format("{} {}  {}", nameOf(refusal.capability), refusal.target, groundsOf(refusal)));
    printNetworkList("Refused", refusals, std::ssize(refusals));

    std::vector<std::string> requests;
    requests.reserve(use.requests.size());
    for (const auto& [method, target, url] : use.requests)
        requests.push_back(fmt::format("{} {}", method, url.empty() ? target : url));
    printNetworkList("Inspected requests", requests, use.requestCount);
}

} // namespace gatehouse::app
