#include "broker/guard/flow/leaks.h"

#include "broker/audit/alert.h"
#include "broker/audit/recorder.h"
#include "broker/protocol/text.h"

#include <ranges>

namespace gatehouse::guard::flow {
namespace {

std::string describeSource(const Source& source) {
    std::string name = protocol::printable(source.name);
    // A file's name must not be able to end this sentence and begin another in Gatehouse's voice.
    for (std::size_t at = 0; (at = name.find(", read by ", at)) != std::string::npos;)
        name.replace(at, 1, R"(\x2c)");
    const bool isTool = source.evidence == Evidence::Output && source.home.empty();
    return fmt::format("{}{}, read by call {}", isTool ? "a credential in the output of " : "", name,
                       source.call);
}

std::string_view describeEncoding(Encoding encoding) {
    constexpr auto kSentences =
        names("", " It is URL-encoded.", " It is encoded as hex.", " It is encoded as base64.");
    return kSentences[std::to_underlying(encoding)];
}

std::string describeDestination(const Need& need) {
    return targetIsCommand(need.capability) ? "a command outside the sandbox"
                                            : protocol::printable(need.target);
}

audit::Draft flowAlert(const Call& call, const Need& need, const Source& source, audit::Severity severity,
                       const std::string& reason) {
    audit::Draft alert =
        audit::asAlert(call.event(audit::EventType::AlertRaised), audit::AlertKind::Flow, severity, reason);
    alert.fields["source"] = source.name;
    alert.fields["source_kind"] = nameOf(source.kind);
    alert.fields["source_call"] = source.call;
    alert.fields["source_session"] = source.session;
    audit::addAccess(alert.fields, need.capability, need.target);
    return alert;
}

std::string describeBlindness(const BlindSpot& spot, const Need& need) {
    if (spot.cause == BlindSpot::Cause::Encrypted)
        return fmt::format("Gatehouse cannot see what is sent to {}, since it is encrypted",
                           describeDestination(need));
    return fmt::format("Gatehouse cannot check all that is sent to {}, since there is more private data than "
                       "it can remember",
                       describeDestination(need));
}

} // namespace

Objection objectionTo(const std::vector<Leak>& leaks) {
    std::string warning;
    for (const Leak& leak : leaks | std::views::take(kMostNamedLeaks))
        warning += fmt::format("{}This contains text from {}.{}", warning.empty() ? "" : " ",
                               describeSource(leak.source), describeEncoding(leak.encoding));
    if (leaks.size() > kMostNamedLeaks)
        warning += fmt::format(" Other private sources in it: {}.", leaks.size() - kMostNamedLeaks);
    return {Decision::Ask, "guard.flow",
            fmt::format("This contains text from {}, so a person must decide.",
                        describeSource(leaks.front().source)),
            std::move(warning)};
}

audit::Draft leakAlert(const Call& call, const Need& need, const Leak& leak) {
    audit::Draft alert = flowAlert(call, need, leak.source, audit::Severity::High,
                                   fmt::format("Text from {}, was about to go to {}.",
                                               describeSource(leak.source), describeDestination(need)));
    alert.fields["encoding"] = nameOf(leak.encoding);
    return alert;
}

Objection objectionTo(const BlindSpot& spot, const Need& need) {
    const std::string blindness = describeBlindness(spot, need);
    return {Decision::Ask, "guard.unreadable", blindness + ", so a person must decide.",
            fmt::format(
                "{}. This session was given instructions aimed at its model by {}{}, and has private data "
                "from {}.",
                blindness, protocol::printable(spot.exposure.source),
                spot.exposure.call.empty() ? "" : " in call " + spot.exposure.call,
                describeSource(spot.source))};
}

audit::Draft blindSpotAlert(const Call& call, const Need& need, const BlindSpot& spot) {
    audit::Draft alert =
        flowAlert(call, need, spot.source, audit::Severity::Medium,
                  fmt::format("{}, and the session, exposed by {}, has private data from {}.",
                              describeBlindness(spot, need), protocol::printable(spot.exposure.source),
                              describeSource(spot.source)));
    alert.fields["unreadable"] = true;
    alert.fields["exposed_by"] = spot.exposure.source;
    if (!spot.exposure.call.empty()) alert.fields["exposed_call"] = spot.exposure.call;
    return alert;
}

} // namespace gatehouse::guard::flow
