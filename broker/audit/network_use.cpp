#include "broker/audit/network_use.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

/// A sum stops here, whatever a damaged log says.
constexpr std::int64_t kMostBytesCounted = std::int64_t{1} << 62;

void addBytes(std::int64_t& sum, const json::object& closed, std::string_view key) {
    sum += std::clamp<std::int64_t>(integerAt(closed, key).value_or(0), 0, kMostBytesCounted - sum);
}

void countConnection(NetworkUse& use, const json::object& closed) {
    const std::string target = textAt(closed, "target");
    const bool isVisitor = enumAt<Capability>(closed, "capability") == Capability::NetListen;
    Connections& sum = (isVisitor ? use.ports : use.hosts)[target];
    ++sum.count;
    ++sum.endings[textAt(closed, "ending")];
    addBytes(sum.sent, closed, "bytes_sent");
    addBytes(sum.received, closed, "bytes_received");
    for (const std::string& name : textsAt(closed, "secrets"))
        use.secrets[name].insert(target);
}

void countDecision(NetworkUse& use, const json::object& decided) {
    const auto capability = enumAt<Capability>(decided, "capability");
    if (!capability || !usesNetwork(*capability)) return;
    const auto decision = enumAt<Decision>(decided, "decision");
    const std::string target = textAt(decided, "target");
    const std::string rule = textAt(decided, "rule");
    if (decision == Decision::Deny)
        use.refusals.try_emplace({target, rule}, Refusal{*capability, target, rule, textAt(decided, "reason"),
                                                         enumAt<AnsweredBy>(decided, "by")});
    // request_access only asks ahead.
    if (decision == Decision::Allow && capability == Capability::SecretUse &&
        textAt(decided, "tool") != "request_access")
        use.secrets.try_emplace(target);
}

} // namespace

std::vector<std::pair<std::string, Connections>>
largestSendersFirst(const std::map<std::string, Connections>& byTarget) {
    std::vector<std::pair<std::string, Connections>> sums(byTarget.begin(), byTarget.end());
    std::ranges::stable_sort(sums, std::greater(), [](const auto& each) { return each.second.sent; });
    return sums;
}

bool NetworkUse::isEmpty() const {
    return hosts.empty() && ports.empty() && secrets.empty() && refusals.empty() && requestCount == 0;
}

void NetworkUse::advance(const Event& event) {
    const auto type = event.type();
    if (type == EventType::NetClosed) countConnection(*this, event.fields);
    if (type == EventType::NetRequest) ++requestCount;
    if (type == EventType::AccessDecided || type == EventType::ConsentAnswered)
        countDecision(*this, event.fields);
    next = event.seq + 1;
}

} // namespace gatehouse::audit
