#include "app/admin/log/show_guards.h"

#include "app/admin/log/printing.h"
#include "app/admin/log/show_text.h"
#include "app/admin/log/wording.h"
#include "broker/audit/family.h"
#include "broker/audit/flow_path.h"
#include "broker/protocol/text.h"

namespace gatehouse::app {
namespace {

void printStep(std::string_view label, std::string_view text) {
    emitOutput(fmt::format("  {:<7} {}\n", label, protocol::printable(text)));
}

std::string describeOrigin(const audit::Origin& origin) {
    return origin.call.empty() ? origin.source
                               : fmt::format("{}, read by call {}", origin.source, origin.call);
}

Result<> printFlow(audit::Reader& reader, const audit::Event& alert) {
    const audit::FlowPath path = TRY(audit::readFlowPath(reader, alert));
    printHeading("Private data");
    if (path.instructions) printStep("told by", describeOrigin(*path.instructions));
    printStep("from", describeOrigin(path.value));
    printStep("to",
              fmt::format("{} ({})", path.destination.empty() ? "an unsandboxed command" : path.destination,
                          path.encoding.empty() ? "Gatehouse cannot see what is sent" : path.encoding));
    if (path.answer) printStep("answer", describeEvent(reader, *path.answer));
    return {};
}

Result<> printFindings(audit::Reader& reader, const audit::Event& alert) {
    const json::value findings =
        parseJson(TRY(reader.payload(alert, "findings")).bytes).value_or(json::value());
    if (!findings.is_array()) return {};
    printHeading("Found by the scanner");
    for (const json::value& each : findings.get_array()) {
        if (!each.is_object()) continue;
        const json::object& finding = each.get_object();
        emitOutput(fmt::format("  {} [rule {}]\n", protocol::printable(textAt(finding, "what")),
                               protocol::printable(textAt(finding, "rule"))));
        printQuoted(textAt(finding, "excerpt"));
    }
    return {};
}

} // namespace

Result<> printAlerts(audit::Reader& reader, const audit::CallStory& story) {
    for (const audit::Event& event : story.events) {
        if (event.type() != audit::EventType::AlertRaised) continue;
        if (event.hasPayload("findings")) TRY(printFindings(reader, event));
        if (textAt(event.fields, "kind") == "flow") TRY(printFlow(reader, event));
    }
    return {};
}

Result<> printFamily(audit::Reader& reader, const audit::CallStory& story) {
    const std::vector<audit::Relative> family = TRY(audit::readFamily(reader, story.summary));
    if (!family.empty()) printHeading("Agents");
    for (const audit::Relative& relative : family)
        emitOutput(fmt::format("  {:{}}{} {}{}\n", "", 2 * relative.depth,
                               protocol::printable(textAt(relative.started.fields, "agent")),
                               protocol::printable(relative.session()),
                               relative.session() == story.summary.session ? " (this session)" : ""));
    return {};
}

} // namespace gatehouse::app
