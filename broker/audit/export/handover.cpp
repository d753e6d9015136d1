#include "broker/audit/export/handover.h"

#include "broker/audit/database.h"
#include "broker/audit/priority.h"
#include "broker/protocol/client.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::audit {
namespace {

Result<Exported> writeWhole(const protocol::Home& home, const ExportOptions& options,
                            Destination& destination) {
    Exported exported =
        TRY(exportLog(home, options, [&](std::string_view bytes) { return destination.write(bytes); }));
    TRY((Watch{options.progress, options.stop}.reach(1, 1)));
    TRY(destination.finish());
    return exported;
}

/// By the names of the command line's options. Times are as they were understood, since "2h" means nothing
/// later.
json::object partsOfFilter(const auto& filter) {
    json::object parts;
    if (filter.agent) parts["agent"] = *filter.agent;
    if (filter.session) parts["session"] = *filter.session;
    if (filter.tool) parts["tool"] = *filter.tool;
    if (filter.decision) parts["decision"] = nameOf(*filter.decision);
    if (filter.alert) parts["alert"] = *filter.alert;
    if (filter.path) parts["path"] = *filter.path;
    if (filter.host) parts["host"] = *filter.host;
    if (filter.since) parts["since"] = formatTime(*filter.since);
    if (filter.until) parts["until"] = formatTime(*filter.until);
    if (!filter.words.empty()) parts["words"] = filter.words;
    if (!filter.pattern.empty()) parts["pattern"] = filter.pattern;
    return parts;
}

json::object filterAsRecorded(const ExportOptions& options) {
    if (options.calls) return {{"calls", partsOfFilter(*options.calls)}};
    json::object parts = partsOfFilter(options.filter);
    if (options.search) parts["search"] = options.search->written();
    if (options.filter.call) parts["call"] = *options.filter.call;
    if (options.filter.type) parts["type"] = nameOf(*options.filter.type);
    return parts;
}

json::object factsOfExport(const ExportOptions& options, const std::optional<std::string>& file,
                           const Handover& handover) {
    const Result<Exported>& exported = handover.exported;
    json::object facts{{"format", nameOf(options.format)},
                       {"filter", filterAsRecorded(options)},
                       {"with_payloads", options.withPayloads && !(exported && exported->lacksPayloadKey)}};
    if (file) facts["file"] = *file;
    if (exported) {
        facts["events"] = exported->events;
        facts["log_size"] = exported->logSize.value_or(0);
        facts["sha256"] = handover.sha256;
    }
    return facts;
}

} // namespace

Result<std::string> checkExportPath(const protocol::Home& home, const std::string& path) {
    const auto real = [](const std::string& of) { return resolveLinks(normalPath(of)).value_or(of); };
    const std::string log = home.logFile();
    if (real(path).starts_with(real(log.substr(0, log.rfind('.'))) + '.'))
        return badInput("{} is a name of the log's own files; choose another", path);
    return normalPath(path);
}

Handover handOver(const protocol::Home& home, const ExportOptions& options,
                  std::unique_ptr<Destination> destination) {
    Handover handover{atLowPriority([&] { return writeWhole(home, options, *destination); })};
    handover.sha256 = destination->sha256();
    handover.isOut = handover.exported ? handover.exported->logSize.has_value()
                                       : !destination->isFile() && destination->hasBegun();
    destination.reset();
    return handover;
}

Result<> recordExport(const protocol::Home& home, const ExportOptions& options,
                      const std::optional<std::string>& file, const Handover& handover) {
    if (!handover.isOut) return {};
    const Result<Exported>& exported = handover.exported;
    // A broker is not started on a damaged log, which it would add to.
    const bool isDamaged = exported ? exported->isDamaged : exported.error().code == kDamaged;
    auto socket = isDamaged ? protocol::connectToBroker(home, protocol::Door::Control)
                            : protocol::connectOrStartBroker(home, protocol::Door::Control);
    if (!socket && isDamaged) return fail("this export is not recorded, so that the log stays as it is");
    const Result<json::value> recorded =
        socket ? protocol::Client(std::move(*socket))
                     .ask(protocol::ControlVerb::ExportRecord, factsOfExport(options, file, handover))
               : Failure(socket.error());
    if (!recorded) return fail("this export is not recorded in the log: {}", recorded.error().message);
    return {};
}

} // namespace gatehouse::audit
