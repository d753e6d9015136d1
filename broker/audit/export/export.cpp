#include "broker/audit/export/export.h"

#include "broker/audit/export/bundle_writer.h"
#include "broker/audit/export/records.h"
#include "broker/audit/merkle.h"

namespace gatehouse::audit {
namespace {

std::string lineOfRecord(const ExportOptions& options, const Event& event, const RecordOrigin& origin,
                         const json::object& content) {
    switch (options.format) {
    case ExportFormat::Csv: return csvRecord(event, content, options.withPayloads) + "\r\n";
    case ExportFormat::Ocsf: return ocsfRecord(event, origin, content) + '\n';
    case ExportFormat::Syslog: return syslogRecord(event, origin, content) + '\n';
    default: return jsonRecord(event, content) + '\n';
    }
}

Result<Exported> writeRecords(ExportSource& source, const ExportOptions& options, const ByteSink& sink) {
    Exported exported{.logSize = source.size(), .lacksPayloadKey = options.withPayloads && source.isLocked()};
    const RecordOrigin origin = RecordOrigin::here(source.key());
    Frontier tree;
    TRY(source.eachMatch([&](const Event& event) -> Result<> {
        const Vault::Opened opened = options.withPayloads ? TRY(source.payloadsOf(event)) : Vault::Opened();
        if (event.fields.empty() || opened.isDamaged()) exported.isDamaged = true;
        if (!options.isPartial()) tree.append(leafHash(event.line));
        ++exported.events;
        return sink(lineOfRecord(options, event, origin, contentFields(opened)));
    }));
    if (!options.isPartial() && !source.isSignedTree(tree.size(), tree.root())) exported.isDamaged = true;
    return exported;
}

Result<Exported> writeExport(const protocol::Home& home, const ExportOptions& options, const ByteSink& sink) {
    const Filter& filter = options.filter;
    if (filter.since && filter.until && *filter.since > *filter.until)
        return badInput("the time range ends before it starts");
    std::optional<ExportSource> source = TRY(ExportSource::open(home, options));
    if (options.format == ExportFormat::Bundle) {
        if (!source)
            return refuse("there is no log in {} yet; it is made when the broker first starts", home.state);
        return writeBundle(*source, options, sink);
    }
    if (options.format == ExportFormat::Csv) TRY(sink(csvHeading(options.withPayloads) + "\r\n"));
    return source ? writeRecords(*source, options, sink) : Exported();
}

} // namespace

Result<Exported> exportLog(const protocol::Home& home, const ExportOptions& options, const ByteSink& sink) {
    auto exported = writeExport(home, options, sink);
    if (!exported && exported.error().code == kDamaged)
        exported.error().message = fmt::format("cannot export: {}. To hand the log over as it is, copy {}",
                                               exported.error().message, home.logFile());
    return exported;
}

} // namespace gatehouse::audit
