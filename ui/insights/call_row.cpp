#include "ui/insights/call_row.h"

#include "ui/common/words.h"

namespace gatehouse::ui {
namespace {

constexpr std::size_t kSubjectBytes = 160;

enum class Tense { Wanted, Running, Done, Tried };

struct ToolWording {
    std::string_view tool;
    const char* icon;
    std::string_view subject;             ///< The argument that stands for %1.
    std::array<const char*, 4> sentences; ///< By Tense.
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

const ToolWording& wordingOf(std::string_view tool) {
    const auto* found = std::ranges::find(kToolWordings, tool, &ToolWording::tool);
    return found == std::end(kToolWordings) ? kOtherTool : *found;
}

Tense tenseOf(const audit::CallSummary& call, Verdict verdict) {
    if (call.waiting) return Tense::Wanted;
    const bool turnedDown =
        verdict == Verdict::Blocked || verdict == Verdict::Denied || verdict == Verdict::Withdrawn;
    const bool failed = call.outcome == Outcome::Error && !call.exitCode;
    if (turnedDown || failed) return Tense::Tried;
    return call.outcome ? Tense::Done : Tense::Running;
}

QString subjectOf(const audit::CallSummary& call, std::string_view argument, const json::object& arguments,
                  const std::string& workspace) {
    // The target is what was decided on, with links resolved; an argument is only what was asked for.
    const auto capability = enumAt<Capability>(call.started.fields, "capability");
    if (capability && !call.target.empty() && (argument == "path" || argument == "target"))
        return Words::target(*capability, call.target, workspace);
    return Words::line(textAt(arguments, argument), kSubjectBytes);
}

} // namespace

CallRow CallRow::describe(const audit::CallSummary& call, const json::object& arguments,
                          const std::string& workspace) {
    const ToolWording& own = wordingOf(call.tool);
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
    const char* sentence = wording.sentences[std::to_underlying(tenseOf(call, row.verdict))];
    row.action = fill(tr(sentence), {{subject.isEmpty() ? tool : subject}}, Tone::Muted);
    if (const QString ending = endingOf(call); !ending.isEmpty()) row.action.append(muted(" · " + ending));
    if (!call.outcome) row.took = call.waiting ? tr("waiting") : tr("running");
    if (call.duration) row.took = Words::duration(*call.duration);
    return row;
}

CallRow CallRow::unreadable(audit::Seq seq) {
    return {.seq = seq, .action = {{tr("Event %1 cannot be read").arg(seq), Tone::Bad}}};
}

QString CallRow::endingOf(const audit::CallSummary& call) {
    if (call.outcome == Outcome::Timeout) return tr("timed out");
    if (call.outcome == Outcome::Interrupted) return tr("interrupted");
    if (call.outcome == Outcome::Cancelled) return tr("cancelled");
    if (call.exitCode.value_or(0) != 0) return tr("exit code %1").arg(*call.exitCode);
    return call.outcome == Outcome::Error ? tr("failed") : QString();
}

} // namespace gatehouse::ui
