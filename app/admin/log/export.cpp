#include "broker/audit/export/export.h"

#include "app/admin/log/commands.h"
#include "app/admin/log/filters.h"
#include "app/shared/output.h"
#include "app/shared/signals.h"
#include "broker/audit/export/destination.h"
#include "broker/protocol/client.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

#include <csignal>

namespace gatehouse::app {
namespace {

using audit::Destination;
using audit::ExportFormat;

/// While it lives, a signal that would end the program cancels the export instead, so that its draft is
/// removed. A stream has no draft, and a write to it may block, so there they keep their usual effect.
class ExportSignals {
public:
    explicit ExportSignals(const Destination& destination)
        : m_onBrokenPipe(std::signal(SIGPIPE, SIG_IGN)), m_onLargeFile(std::signal(SIGXFSZ, SIG_IGN)) {
        ::sigprocmask(SIG_BLOCK, nullptr, &m_mask);
        if (destination.isFile()) m_signals = catchSignals({SIGINT, SIGTERM, SIGHUP, SIGQUIT}).value_or(Fd());
    }
    ExportSignals(const ExportSignals&) = delete;
    ~ExportSignals() {
        std::signal(SIGPIPE, m_onBrokenPipe);
        std::signal(SIGXFSZ, m_onLargeFile);
        ::sigprocmask(SIG_SETMASK, &m_mask, nullptr);
    }

    /// The first that has come, or 0.
    int caught() {
        if (m_caught == 0 && m_signals)
            if (const auto signal = nextSignal(m_signals)) m_caught = static_cast<int>(signal->ssi_signo);
        return m_caught;
    }

private:
    sighandler_t m_onBrokenPipe;
    sighandler_t m_onLargeFile;
    sigset_t m_mask{};
    Fd m_signals;
    int m_caught = 0;
};

Result<audit::ExportOptions> readExportOptions(const Invocation& given) {
    const auto format = fromName<ExportFormat>(given.text("--format").value_or(""));
    if (!format)
        return badInput("export needs --format with one of {}", fmt::join(namesOf(ExportFormat{}), ", "));
    if (given.has("--payloads") && given.has("--no-payloads"))
        return badInput("give --payloads or --no-payloads, but not both");
    EventChoice choice = TRY(readFilterOptions(given));
    return audit::ExportOptions{.format = *format,
                                .filter = std::move(choice.filter),
                                .search = std::move(choice.search),
                                .withPayloads = given.has("--payloads") || (format == ExportFormat::Bundle &&
                                                                            !given.has("--no-payloads"))};
}

/// Nothing for stdout.
Result<std::optional<std::string>> outputPath(const Invocation& given) {
    const std::string written = given.text("--output").value_or("-");
    if (written == "-") return std::nullopt;
    if (written.ends_with('/')) return badInput("--output needs a file, and {} names a folder", written);
    std::string path =
        written.starts_with('/') ? written : TRY(readLink(AT_FDCWD, "/proc/self/cwd")) + '/' + written;
    const auto real = [](const std::string& of) { return resolveLinks(normalPath(of, "/")).value_or(of); };
    if (real(path).starts_with(real(given.home.logFile().substr(0, given.home.logFile().rfind('.'))) + '.'))
        return badInput("{} is a name of the log's own files; choose another", written);
    return normalPath(path, "/");
}

/// Times are given as they were understood, since "2h" means nothing later.
json::object filterAsGiven(const Invocation& given, const audit::Filter& filter) {
    json::object parts;
    for (const std::string_view option :
         {"--agent", "--session", "--call", "--type", "--decision", "--search"})
        if (const auto text = given.text(option)) parts[option.substr(2)] = *text;
    if (filter.path) parts["path"] = *filter.path;
    if (filter.host) parts["host"] = *filter.host;
    if (filter.since) parts["since"] = formatTime(*filter.since);
    if (filter.until) parts["until"] = formatTime(*filter.until);
    return parts;
}

/// Evidence must get out even when nothing can be recorded. A broker is not started on a damaged log, which
/// it would add to.
void recordExport(const protocol::Home& home, json::object facts, bool isDamaged) {
    auto socket = isDamaged ? protocol::connectToBroker(home, protocol::Door::Control)
                            : protocol::connectOrStartBroker(home, protocol::Door::Control);
    if (!socket && isDamaged)
        return printNotice("this export is not recorded, so that the log stays as it is");
    const Result<json::value> recorded =
        socket
            ? protocol::Client(std::move(*socket)).ask(protocol::ControlVerb::ExportRecord, std::move(facts))
            : Failure(socket.error());
    if (!recorded) printNotice("this export is not recorded in the log: " + recorded.error().message);
}

Result<audit::Exported> writeOut(const protocol::Home& home, audit::ExportOptions options,
                                 std::unique_ptr<Destination>& destination) {
    constexpr Duration kProgressInterval{500};
    ExportSignals signals(*destination);
    std::stop_source stop;
    const bool showsProgress = destination->isFile() && ::isatty(STDERR_FILENO) != 0;
    Time shown = currentTime();
    options.stop = stop.get_token();
    options.progress = [&](audit::Seq done, audit::Seq total) {
        if (signals.caught() != 0) stop.request_stop();
        if (!showsProgress || currentTime() - shown < kProgressInterval) return;
        shown = currentTime();
        fmt::print(stderr, "Exporting: {}%\r", done * 100 / total);
    };
    auto exported =
        audit::exportLog(home, options, [&](std::string_view bytes) { return destination->write(bytes); });
    if (showsProgress) fmt::print(stderr, "{:16}\r", "");
    if (signals.caught() != 0) {
        destination.reset();
        dieOf(signals.caught());
    }
    if (exported) TRY(destination->finish());
    return exported;
}

void explainExport(const audit::ExportOptions& options, const audit::Exported& exported) {
    if (!exported.logSize)
        printNotice("nothing is recorded yet");
    else if (exported.events == 0)
        printNotice("no event matches");
    if (exported.isDamaged)
        printNotice("the log is damaged, and is exported as it is; `gatehouse verify` says more");
    if (exported.lacksPayloadKey) printNotice("payloads are left out, for want of audit.payload-key");
    if (options.format == ExportFormat::Bundle && options.withPayloads && !exported.lacksPayloadKey &&
        ::isatty(STDERR_FILENO))
        printNotice("the bundle holds commands and their output unencrypted; --no-payloads leaves them out");
}

Result<> exportEvents(const Invocation& given) {
    const audit::ExportOptions options = TRY(readExportOptions(given));
    const std::optional<std::string> path = TRY(outputPath(given));
    auto destination = path ? TRY(Destination::open(*path))
                            : std::make_unique<Destination>(TRY(
                                  own(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "write", "the output")));
    if (options.format == ExportFormat::Bundle && destination->isTerminal())
        return badInput("a bundle is a tar file, and not for a terminal; give -o FILE, or redirect it");

    const Result<audit::Exported> exported = writeOut(given.home, options, destination);
    json::object facts{{"format", nameOf(options.format)},
                       {"filter", filterAsGiven(given, options.filter)},
                       {"with_payloads", options.withPayloads && !(exported && exported->lacksPayloadKey)}};
    if (path) facts["file"] = *path;
    if (exported) {
        explainExport(options, *exported);
        facts["events"] = exported->events;
        facts["log_size"] = exported->logSize.value_or(0);
        facts["sha256"] = destination->sha256();
    }
    // What a stream has taken is out, even if the rest never follows.
    const bool isOut =
        exported ? exported->logSize.has_value() : !destination->isFile() && destination->hasBegun();
    destination.reset();
    if (isOut && !given.has("--no-record"))
        recordExport(given.home, std::move(facts),
                     exported ? exported->isDamaged : exported.error().code == EBADMSG);
    if (exported) return {};
    if (exported.error().code == EPIPE) dieOf(SIGPIPE);
    return Failure(exported.error());
}

} // namespace

void addExportCommand(Command& program) {
    Command& command = program.add("export", "Write events as JSON Lines, CSV, OCSF, syslog or a bundle")
                           .option("--format", "FORMAT", "jsonl, csv, ocsf, syslog or bundle")
                           .option("-o,--output", "FILE", "Write this file, and not to stdout")
                           .flag("--payloads", "Include commands, output and other free text")
                           .flag("--no-payloads", "Leave them out of a bundle, which otherwise has them")
                           .flag("--no-record", "Start no broker and add no event: for a copy of the log");
    addFilterOptions(command)
        .footer("A bundle is a tar file that anyone can check with `gatehouse verify BUNDLE --key KEY`.")
        .runs(exportEvents);
}

} // namespace gatehouse::app
