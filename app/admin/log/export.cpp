#include "app/admin/log/commands.h"
#include "app/admin/log/filters.h"
#include "app/shared/output.h"
#include "app/shared/signals.h"
#include "broker/audit/export/handover.h"
#include "sandbox/os/files.h"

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
    const std::string path =
        written.starts_with('/') ? written : TRY(readLink(AT_FDCWD, "/proc/self/cwd")) + '/' + written;
    return TRY(audit::checkExportPath(given.home, path));
}

audit::Handover writeOut(const protocol::Home& home, audit::ExportOptions options,
                         std::unique_ptr<Destination> destination) {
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
    audit::Handover handover = audit::handOver(home, options, std::move(destination));
    if (showsProgress) fmt::print(stderr, "{:16}\r", "");
    if (signals.caught() != 0 && !handover.exported) dieOf(signals.caught());
    return handover;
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

    const audit::Handover handover = writeOut(given.home, options, std::move(destination));
    const Result<audit::Exported>& exported = handover.exported;
    if (exported) explainExport(options, *exported);
    if (!given.has("--no-record"))
        if (const auto recorded = audit::recordExport(given.home, options, path, handover); !recorded)
            printNotice(recorded.error().message);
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
