#include "ui/insights/call_row.h"

#include "broker/protocol/server_tool.h"
#include "ui/common/words.h"

#include <QUrl>

#include <algorithm>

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
    {"spawn_agent",
     "box",
     "agent",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to start the agent %1"),
      QT_TRANSLATE_NOOP("CallRow", "Running the agent %1"), QT_TRANSLATE_NOOP("CallRow", "Ran the agent %1"),
      QT_TRANSLATE_NOOP("CallRow", "Tried to start the agent %1")}},
    {"submit_changes",
     "changes",
     "summary",
     {QT_TRANSLATE_NOOP("CallRow", "Wants a review of “%1”"), QT_TRANSLATE_NOOP("CallRow", "Submitting “%1”"),
      QT_TRANSLATE_NOOP("CallRow", "Submitted “%1”"),
      QT_TRANSLATE_NOOP("CallRow", "Asked for a review of “%1”")}}};

// In these, %2 is the server.
constexpr ToolWording kServersTool{{},
                                   "plug",
                                   {},
                                   {QT_TRANSLATE_NOOP("CallRow", "Wants to call %1 on %2"),
                                    QT_TRANSLATE_NOOP("CallRow", "Calling %1 on %2"),
                                    QT_TRANSLATE_NOOP("CallRow", "Called %1 on %2"),
                                    QT_TRANSLATE_NOOP("CallRow", "Tried to call %1 on %2")}};
constexpr ToolWording kServersLife{{},
                                   "box",
                                   {},
                                   {QT_TRANSLATE_NOOP("CallRow", "Wants to start the server %2"),
                                    QT_TRANSLATE_NOOP("CallRow", "Running the server %2"),
                                    QT_TRANSLATE_NOOP("CallRow", "Ran the server %2"),
                                    QT_TRANSLATE_NOOP("CallRow", "Tried to run the server %2")}};
constexpr ToolWording kRelayWordings[] = {
    {"resources/read",
     "file",
     "uri",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to read %1 from %2"),
      QT_TRANSLATE_NOOP("CallRow", "Reading %1 from %2"), QT_TRANSLATE_NOOP("CallRow", "Read %1 from %2"),
      QT_TRANSLATE_NOOP("CallRow", "Tried to read %1 from %2")}},
    {"resources/subscribe",
     "file",
     "uri",
     {QT_TRANSLATE_NOOP("CallRow", "Wants to follow %1 on %2"),
      QT_TRANSLATE_NOOP("CallRow", "Subscribing to %1 on %2"),
      QT_TRANSLATE_NOOP("CallRow", "Subscribed to %1 on %2"),
      QT_TRANSLATE_NOOP("CallRow", "Tried to follow %1 on %2")}},
    {"prompts/get",
     "claim",
     "name",
     {QT_TRANSLATE_NOOP("CallRow", "Wants the prompt %1 from %2"),
      QT_TRANSLATE_NOOP("CallRow", "Getting the prompt %1 from %2"),
      QT_TRANSLATE_NOOP("CallRow", "Got the prompt %1 from %2"),
      QT_TRANSLATE_NOOP("CallRow", "Asked %2 for the prompt %1")}}};

/// The built-in tool that each of the clients' own is like.
constexpr std::pair<std::string_view, std::string_view> kClientTools[] = {
    {"run_command", " Bash PowerShell Monitor Shell run_shell_command run_in_terminal runTerminalCommand "},
    {"read_file", " Read read_file view_image "},
    {"write_file", " Write write_file create_file createFile "},
    {"edit_file", " Edit MultiEdit NotebookEdit replace apply_patch replace_string_in_file editFiles "},
    {"list_directory", " list_directory list_dir "},
    {"search_files", " Grep Glob glob grep_search search_file_content "},
    {"fetch_url", " WebFetch web_fetch fetch_webpage "}};

/// Empty unless the call is a server's life, or goes to one server.
std::string serverOf(const audit::CallSummary& call) {
    if (call.started.entrance() == audit::Entrance::Server) return textAt(call.started.fields, "server");
    return call.goesToServer() ? protocol::ServerTool::parse(call.target).server : std::string();
}

const ToolWording& wordingOf(const audit::CallSummary& call) {
    const auto entrance = call.started.entrance();
    if (entrance == audit::Entrance::Server) return kServersLife;
    if (!serverOf(call).empty()) {
        const auto* found = std::ranges::find(kRelayWordings, call.tool, &ToolWording::tool);
        return entrance && found != std::end(kRelayWordings) ? *found : kServersTool;
    }
    const auto capability = enumAt<Capability>(call.started.fields, "capability");
    std::string_view tool = entrance ? std::string_view() : call.tool;
    if (entrance == audit::Entrance::Hook && capability != Capability::ToolCall)
        for (const auto& [builtIn, alike] : kClientTools)
            if (alike.contains(' ' + call.tool + ' ')) tool = builtIn;
    const auto* found = std::ranges::find_if(kToolWordings, [&](const ToolWording& wording) {
        return wording.tool == tool && (!wording.capability || wording.capability == capability);
    });
    return found == std::end(kToolWordings) ? kOtherTool : *found;
}

/// The first text that is short enough to tell one call of a tool from the next.
QString hintIn(const json::object& arguments) {
    constexpr std::size_t kLongestHint = 80;
    for (const auto& argument : arguments) {
        const json::array* list = argument.value().if_array();
        const json::value& first = list && !list->empty() ? list->front() : argument.value();
        if (const json::string* text = first.if_string();
            text && !text->empty() && text->size() <= kLongestHint)
            return Words::line(*text) + (list && list->size() > 1 ? ", …" : "");
    }
    return {};
}

bool patchesSeveralFiles(const audit::CallSummary& call, const json::object& arguments) {
    const std::string patch =
        call.tool == "apply_patch" ? textAt(arguments, "command") + textAt(arguments, "input") : "";
    return patch.find(" File: ") != patch.rfind(" File: ");
}

Tense tenseOf(const audit::CallSummary& call, Verdict verdict) {
    if (call.waiting) return call.awaited.empty() ? Tense::Wanted : Tense::Running;
    const bool turnedDown =
        verdict == Verdict::Blocked || verdict == Verdict::Denied || verdict == Verdict::Withdrawn;
    // A client reports no exit code, and nothing at all of a call that it did not run.
    const bool isHooked = call.started.entrance() == audit::Entrance::Hook;
    const bool hasExited = call.exitCode || (isHooked && wordingOf(call).subject == "command");
    const bool failed = call.outcome == Outcome::Error && !hasExited;
    if (turnedDown || failed || (isHooked && call.outcome == Outcome::Interrupted)) return Tense::Tried;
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
    if (argument == "path" && arguments.contains("file_path"))
        return Words::path(textAt(arguments, "file_path"), workspace);
    return Words::line(textAt(arguments, argument), kSubjectBytes);
}

} // namespace

CallRow CallRow::describe(const audit::CallSummary& call, const json::object& arguments,
                          const std::string& workspace) {
    const ToolWording& own = wordingOf(call);
    const QString subject =
        own.subject.empty() ? QString() : subjectOf(call, own.subject, arguments, workspace);
    const ToolWording& wording = subject.isEmpty() && !own.subject.empty() ? kOtherTool : own;
    const std::string server = serverOf(call);
    const std::string name =
        &wording == &kServersTool ? protocol::ServerTool::parse(call.target).tool : call.tool;
    const QString tool = name.empty() ? tr("a tool without a name") : Words::line(name, kSubjectBytes);
    const bool isHooked = call.started.entrance() == audit::Entrance::Hook;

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
    row.action =
        fill(tr(sentence), {{subject.isEmpty() ? tool : subject}, {Words::line(server)}}, Tone::Muted);
    if (lacksStart(call)) row.action = fill(tr("Part of a call to %1"), {{tool}}, Tone::Muted);
    if (const QString hint = hintIn(arguments);
        !hint.isEmpty() && subject.isEmpty() && (isHooked || call.goesToServer()))
        row.action += Phrase{muted(" · "), {hint}};
    if (isHooked && !subject.isEmpty() && patchesSeveralFiles(call, arguments))
        row.action.append(muted(tr(" and more")));
    // In front, where no command is long enough to push it out of sight.
    if (call.isUnsandboxed()) row.action.prepend(strong(tr("Unsandboxed") + " · ", Tone::Bad));
    if (const QString method = Words::line(textAt(arguments, "method"), 16).toUpper();
        call.tool == "fetch_url" && !method.isEmpty() && method != "GET")
        row.action += Phrase{muted(" · "), {method}};
    row.action += networkNoteOf(call);
    if (const QString ending = endingOf(call); !ending.isEmpty()) row.action.append(muted(" · " + ending));
    if (isHooked && call.isUnsandboxed()) row.action.append(muted(" · " + tr("hooked")));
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
    const auto entrance = call.started.entrance();
    if (call.outcome == Outcome::Interrupted)
        return entrance == audit::Entrance::Hook ? tr("no result reported") : tr("interrupted");
    if (call.outcome == Outcome::Ok && entrance == audit::Entrance::Server) return {}; // Gatehouse ended it
    if (call.outcome == Outcome::Cancelled) return tr("cancelled");
    if (call.exitCode.value_or(0) != 0) return tr("exit code %1").arg(*call.exitCode);
    return call.outcome == Outcome::Error ? tr("failed") : QString();
}

} // namespace gatehouse::ui
