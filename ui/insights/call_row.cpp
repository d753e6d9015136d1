#include "ui/insights/call_row.h"

#include "ui/common/words.h"

#include <QUrl>

namespace gatehouse::ui {
namespace {

constexpr std::size_t kSubjectBytes = 160;

enum class Tense { Wanted, Running, Done, Tried };

struct ToolWording {
    std::string_view tool;
    const char* icon;
    std::string_view subject;             ///< The argument that stands for %1.
    std::array<const char*, 4> sentences; ///< By Tense.
    std::optional<Capability> capability; ///< Set if it is only for calls that need this.
};

constexpr ToolWording kOtherTool{
    {},
    "plug",
    {},
    {QT_TRANSLATE_NOOP("CallRow", "Wants to call %1"), QT_TRANSLATE_NOOP("CallRow", "Calling %1"),
     QT_TRANSLATE_NOOP("CallRow", "Called %1"), QT_TRANSLATE_NOOP("CallRow", "Tried to call %1")}};

constexpr std::array kRunSentences{
    QT_TRANSLATE_NOOP("CallRow", "Wants to run %1"), QT_TRANSLATE_NOOP("CallRow", "Running %1"),
    QT_TRANSLATE_NOOP("CallRow", "Ran %1"), QT_TRANSLATE_NOOP("CallRow", "Tried to run %1")};

constexpr ToolWording kToolWordings[] = {
    {"run", "terminal", "command", kRunSentences},
    {"run_command", "terminal", "command", kRunSentences},
    {"run_outside", "outside", "command", kRunSentences},
    {"fetch_url",
     "globe",
     "url",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to fetch %1"), QT_TRANSLATE_NOOP("CallRow", "Fetching %1"),
      QT_TRANSLATE_NOOP("CallRow", "Fetched %1"), QT_TRANSLATE_NOOP("CallRow", "Tried to fetch %1")}},
    {"read_output",
     "terminal",
     "call",
     {QT_TRANSLATE_NOOP("CallRow", "Wants the output of %1"),
      QT_TRANSLATE_NOOP("CallRow", "Reading the output of %1"),
      QT_TRANSLATE_NOOP("CallRow", "Read the output of %1"),
      QT_TRANSLATE_NOOP("CallRow", "Tried to read the output of %1")}},
    {"stop_process",
     "terminal",
     "call",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to stop %1"), QT_TRANSLATE_NOOP("CallRow", "Stopping %1"),
      QT_TRANSLATE_NOOP("CallRow", "Stopped %1"), QT_TRANSLATE_NOOP("CallRow", "Tried to stop %1")}},
    {"read_file",
     "file",
     "path",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to read %1"), QT_TRANSLATE_NOOP("CallRow", "Reading %1"),
      QT_TRANSLATE_NOOP("CallRow", "Read %1"), QT_TRANSLATE_NOOP("CallRow", "Tried to read %1")}},
    {"write_file",
     "pencil",
     "path",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to write %1"), QT_TRANSLATE_NOOP("CallRow", "Writing %1"),
      QT_TRANSLATE_NOOP("CallRow", "Wrote %1"), QT_TRANSLATE_NOOP("CallRow", "Tried to write %1")}},
    {"edit_file",
     "pencil",
     "path",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to edit %1"), QT_TRANSLATE_NOOP("CallRow", "Editing %1"),
      QT_TRANSLATE_NOOP("CallRow", "Edited %1"), QT_TRANSLATE_NOOP("CallRow", "Tried to edit %1")}},
    {"list_directory",
     "folder",
     "path",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to list %1"), QT_TRANSLATE_NOOP("CallRow", "Listing %1"),
      QT_TRANSLATE_NOOP("CallRow", "Listed %1"), QT_TRANSLATE_NOOP("CallRow", "Tried to list %1")}},
    {"search_files",
     "search",
     "pattern",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to search for %1"),
      QT_TRANSLATE_NOOP("CallRow", "Searching for %1"), QT_TRANSLATE_NOOP("CallRow", "Searched for %1"),
      QT_TRANSLATE_NOOP("CallRow", "Tried to search for %1")}},
    {"request_access",
     "globe",
     "target",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to connect to %1"),
      QT_TRANSLATE_NOOP("CallRow", "Asking to connect to %1"),
      QT_TRANSLATE_NOOP("CallRow", "May connect to %1"),
      QT_TRANSLATE_NOOP("CallRow", "Asked to connect to %1")},
     Capability::NetConnect},
    {"request_access",
     "plug",
     "target",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to open port %1"), QT_TRANSLATE_NOOP("CallRow", "Opening port %1"),
      QT_TRANSLATE_NOOP("CallRow", "Opened port %1"), QT_TRANSLATE_NOOP("CallRow", "Asked to open port %1")},
     Capability::NetListen},
    {"request_access",
     "key",
     "target",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to use the secret %1"),
      QT_TRANSLATE_NOOP("CallRow", "Asking to use the secret %1"),
      QT_TRANSLATE_NOOP("CallRow", "May use the secret %1"),
      QT_TRANSLATE_NOOP("CallRow", "Asked to use the secret %1")},
     Capability::SecretUse},
    {"request_access",
     "key",
     "target",
     {QT_TRANSLATE_NOOP("CallRow", "Wants access to %1"),
      QT_TRANSLATE_NOOP("CallRow", "Asking for access to %1"),
      QT_TRANSLATE_NOOP("CallRow", "Got access to %1"),
      QT_TRANSLATE_NOOP("CallRow", "Asked for access to %1")}},
    {"submit_changes",
     "changes",
     "summary",
     {QT_TRANSLATE_NOOP("CallRow", "Wants a review of “%1”"), QT_TRANSLATE_NOOP("CallRow", "Submitting “%1”"),
      QT_TRANSLATE_NOOP("CallRow", "Submitted “%1”"),
      QT_TRANSLATE_NOOP("CallRow", "Asked for a review of “%1”")}}};

const ToolWording& wordingOf(const audit::CallSummary& call) {
    const auto capability = enumAt<Capability>(call.started.fields, "capability");
    const auto* found = std::ranges::find_if(kToolWordings, [&](const ToolWording& wording) {
        return wording.tool == call.tool && (!wording.capability || wording.capability == capability);
    });
    return found == std::end(kToolWordings) ? kOtherTool : *found;
}

Tense tenseOf(const audit::CallSummary& call, Verdict verdict) {
    if (call.waiting) return call.awaited.empty() ? Tense::Wanted : Tense::Running;
    const bool turnedDown =
        verdict == Verdict::Blocked || verdict == Verdict::Denied || verdict == Verdict::Withdrawn;
    const bool failed = call.outcome == Outcome::Error && !call.exitCode;
    if (turnedDown || failed) return Tense::Tried;
    return call.outcome ? Tense::Done : Tense::Running;
}

/// The host is the one that was decided on: a URL can be written to pass for another's.
QString placeFetched(std::string_view target, const std::string& url) {
    if (target.ends_with(":443")) target.remove_suffix(std::string_view(":443").size());
    const QByteArray path = QUrl(QString::fromStdString(url)).path(QUrl::FullyEncoded).toUtf8();
    return Words::host(target) + Words::line(path.toStdString(), kSubjectBytes);
}

QString subjectOf(const audit::CallSummary& call, std::string_view argument, const json::object& arguments,
                  const std::string& workspace) {
    // The target is what was decided on, with links resolved; an argument is only what was asked for.
    const auto capability = enumAt<Capability>(call.started.fields, "capability");
    if (capability == Capability::NetConnect && !call.target.empty())
        return argument == "url" ? placeFetched(call.target, textAt(arguments, "url"))
                                 : Words::host(call.target);
    if (capability && !call.target.empty() && (argument == "path" || argument == "target"))
        return Words::target(*capability, call.target, workspace);
    return Words::line(textAt(arguments, argument), kSubjectBytes);
}

} // namespace

CallRow CallRow::describe(const audit::CallSummary& call, const json::object& arguments,
                          const std::string& workspace) {
    const ToolWording& own = wordingOf(call);
    const QString subject =
        own.subject.empty() ? QString() : subjectOf(call, own.subject, arguments, workspace);
    const ToolWording& wording = subject.isEmpty() ? kOtherTool : own;
    const QString tool =
        call.tool.empty() ? tr("a tool without a name") : Words::line(call.tool, kSubjectBytes);

    CallRow row;
    row.seq = call.started.seq;
    row.id = call.id;
    row.hasEnded = call.outcome.has_value();
    row.time = call.started.time();
    row.agent = Words::line(call.agent);
    row.icon = own.icon;
    row.verdict = verdictOf(call);
    const Tense tense = tenseOf(call, row.verdict);
    row.hasRun = tense == Tense::Running || tense == Tense::Done;
    const char* sentence = wording.sentences[std::to_underlying(tense)];
    row.action = fill(tr(sentence), {{subject.isEmpty() ? tool : subject}}, Tone::Muted);
    // In front, where no command is long enough to push it out of sight.
    if (call.isUnsandboxed()) row.action.prepend(strong(tr("Unsandboxed") + " · ", Tone::Bad));
    if (const QString method = Words::line(textAt(arguments, "method"), 16).toUpper();
        call.tool == "fetch_url" && !method.isEmpty() && method != "GET")
        row.action += Phrase{muted(" · "), {method}};
    row.action += networkNoteOf(call);
    if (const QString ending = endingOf(call); !ending.isEmpty()) row.action.append(muted(" · " + ending));
    if (!call.outcome) row.took = call.waiting ? tr("waiting") : tr("running");
    if (call.duration) row.took = Words::duration(*call.duration);
    return row;
}

CallRow CallRow::unreadable(audit::Seq seq) {
    return {.seq = seq, .action = {{tr("Event %1 cannot be read").arg(seq), Tone::Bad}}};
}

Phrase CallRow::networkNoteOf(const audit::CallSummary& call) {
    const auto note = [](const QString& sentence, const QString& target) {
        return fill(" · " + sentence, {{target}}, Tone::Muted);
    };
    if (call.awaited.empty())
        return call.unreached.empty() ? Phrase()
                                      : note(tr("could not reach %1"), Words::host(call.unreached));
    const auto& [capability, target] = call.awaited.front();
    if (capability == Capability::NetConnect) return note(tr("wants to connect to %1"), Words::host(target));
    return note(capability == Capability::NetListen ? tr("wants to open port %1") : tr("wants the secret %1"),
                Words::line(target));
}

QString CallRow::endingOf(const audit::CallSummary& call) {
    if (call.outcome == Outcome::Timeout) return tr("timed out");
    if (call.outcome == Outcome::Interrupted) return tr("interrupted");
    if (call.outcome == Outcome::Cancelled) return tr("cancelled");
    if (call.exitCode.value_or(0) != 0) return tr("exit code %1").arg(*call.exitCode);
    return call.outcome == Outcome::Error ? tr("failed") : QString();
}

} // namespace gatehouse::ui
