#include "ui/insights/story_view.h"

#include "broker/protocol/changes.h"
#include "broker/protocol/outline.h"
#include "broker/protocol/text.h"
#include "ui/common/excerpt.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/tool_difference.h"
#include "ui/common/words.h"
#include "ui/insights/binary_part.h"
#include "ui/insights/decisions.h"
#include "ui/insights/log_check.h"
#include "ui/insights/network_view.h"
#include "ui/look/icons.h"

#include <ranges>

namespace gatehouse::ui {
namespace {

/// Of arguments, decisions, programs or files. An agent decides how many there are.
constexpr std::size_t kMostItems = 40;
constexpr std::size_t kShortValueBytes = 80;

/// A string as it is, and a list with one line for each item.
std::string textOfValue(const json::value& value) {
    if (value.is_string()) return std::string(value.get_string());
    if (!value.is_array()) return json::serialize(value);
    std::string lines;
    for (const json::value& item : value.get_array())
        lines += (item.is_string() ? std::string(item.get_string()) : json::serialize(item)) + '\n';
    return lines;
}

/// Directory entries or search matches: a line for each, and a tab between its values.
std::string tableOf(const json::array& records) {
    std::string lines;
    for (const json::value& record : records) {
        if (!record.is_object()) continue;
        for (const auto& [key, value] : record.get_object())
            lines += protocol::printable(textOfValue(value)) + '\t';
        if (!record.get_object().empty()) lines.back() = '\n';
    }
    return lines;
}

std::vector<const json::object*> filesIn(const audit::CallStory& call, audit::EventType type) {
    std::vector<const json::object*> files;
    for (const audit::Event& event : call.events) {
        if (event.type() != type) continue;
        for (const json::value& file : arrayAt(event.fields, "files"))
            if (file.is_object()) files.push_back(&file.get_object());
    }
    return files;
}

QString listOf(QStringList items) {
    items.removeDuplicates();
    if (std::cmp_less_equal(items.size(), kMostItems)) return items.join(", ");
    return items.first(kMostItems).join(", ") + ", …";
}

} // namespace

StoryView::StoryView(const Story& story, const LogCheck& check)
    : m_call(story.call.summary.id), m_column(makeColumn(this, 8, {20, 4, 20, 20})) {
    const auto& events = story.call.events;
    const auto last = std::ranges::find(events, audit::EventType::CallFinished, &audit::Event::type);
    const json::object finished = last == events.end() ? json::object() : last->fields;
    if (story.row.id.empty()) {
        addNotice(story);
    } else {
        addConfinement(story);
        addInput(story.call);
        addDecisions(story);
        addMessages(story);
        addNetwork(story);
        addEffects(story, finished);
        addOutput(story.call);
    }
    addRecord(story, finished, check);
    m_column->addStretch();
}

void StoryView::addNotice(const Story& story) {
    const bool isAlert = story.row.verdict == Verdict::Alert;
    m_column->addSpacing(12);
    addNote(isAlert ? Words::line(textAt(story.call.summary.started.fields, "reason"), 1000)
                    : tr("If a pinned tool’s description, schema or annotations change, it asks again."),
            Tone::Plain);
    std::map<std::string, json::value> values;
    for (const auto& [role, content] : story.payloads) {
        if (!isReadable(content)) return;
        values[role] = parseJson(content.bytes).value_or(json::value());
    }
    if (values["pinned"].is_object() && values["offered"].is_object()) {
        m_column->addSpacing(12);
        m_column->addWidget(
            new ToolDifference({values["pinned"].get_object(), values["offered"].get_object()}));
    }
    if (const json::array* tools = values["definitions"].if_array()) {
        addHeading(tr("What the server says of each · not verified"));
        for (const json::value& tool : *tools | std::views::take(kMostItems))
            if (tool.is_object())
                m_column->addWidget(
                    new Label({strong(Words::line(textAt(tool.get_object(), "name"))),
                               muted(u'\n' + Words::line(textAt(tool.get_object(), "description")))}));
        addHeading(tr("In full"));
        addText(tr("Definitions"), protocol::indented(*tools));
    }
}

void StoryView::addConfinement(const Story& story) {
    const audit::CallSummary& call = story.call.summary;
    const bool isHooked = call.started.entrance() == audit::Entrance::Hook;
    const bool mayHaveRun =
        story.row.hasRun || (isHooked && call.outcome && call.outcome != Outcome::Refused);
    if (!call.isUnsandboxed() || !mayHaveRun) return;
    const QString text =
        isHooked ? tr("The client ran this itself, and nothing was staged. The result is as it reported.")
                 : tr("Its output is on record. The files and hosts that it touched are not.");
    auto* banner = new Banner;
    banner->say(
        Tone::Bad, "outside",
        {strong(isHooked ? tr("Hooked, not sandboxed") : tr("Unsandboxed"), Tone::Bad), {u'\n' + text}});
    m_column->addSpacing(12);
    m_column->addWidget(banner);
}

void StoryView::addMessages(const Story& story) {
    if (story.call.relayed == 0) return;
    addHeading(tr("Messages relayed"));
    for (const audit::Event& event : story.call.events) {
        if (event.type() != audit::EventType::CallRelayed) continue;
        const QString method = Words::line(textAt(event.fields, "method"));
        const bool isFromClient = textAt(event.fields, "from") == "client";
        m_column->addWidget(
            new Label(fill(isFromClient ? tr("%1 · from the client") : tr("%1 · from the server"),
                           {strong(method)}, Tone::Muted)));
        if (const auto message = story.messages.find(event.seq); message != story.messages.end())
            addOutline(audit::gistOfRelayed(message->second));
    }
    if (story.call.relayed > audit::kRelayedWithoutFlow)
        addNote(tr("There are %1. “gatehouse log --call %2” prints them all.")
                    .arg(Words::number(story.call.relayed), Words::line(m_call)));
}

void StoryView::addServerResult(json::object output) {
    auto result = audit::ServerResult::from(std::move(output));
    if (!result.error.empty()) addNote(tr("The server answered with an error."), Tone::Bad);
    if (flagAt(result.rest, "isError")) addNote(tr("The server says that the call failed."), Tone::Bad);
    addOutline(result.error);
    for (audit::ServerResult::Part& part : result.parts | std::views::take(kMostItems)) {
        if (!part.source.empty()) addNote(Words::line(part.source));
        if (part.mimeType)
            m_column->addWidget(new BinaryPart(part));
        else
            addText(tr("Output"), std::move(part.bytes));
    }
    if (result.parts.size() > kMostItems)
        addNote(tr("There is more. “gatehouse show %1” prints it all.").arg(Words::line(m_call)));
    if (!result.structured.empty()) addHeading(tr("Structured result"));
    addOutline(result.structured);
    result.rest.erase("isError");
    addOutline(result.rest);
}

void StoryView::addResponse(const json::value& response) {
    if (response.is_null()) return;
    if (!response.is_object()) return addText(tr("Output"), textOfValue(response));
    json::object telling;
    for (const auto& [key, value] : response.get_object())
        if (value != false && value != "" && !value.is_null()) telling[key] = value;
    addOutline(telling);
}

void StoryView::addInput(const audit::CallStory& call) {
    const audit::Content& input = call.input;
    addHeading(tr("Input"));
    if (!isReadable(input)) return;
    auto arguments = parseObject(input.bytes);
    if (!arguments) return addText(tr("Input"), input.bytes);
    if (arguments->empty()) return addNote(tr("No arguments."));
    if (call.summary.goesToServer()) return addOutline(*arguments);
    if (const std::string command = textAt(*arguments, "command"); !command.empty()) {
        addText(tr("Command"), command);
        arguments->erase("command");
        // For `gatehouse run` these are the command's words again.
        if (call.summary.tool == "run" && command == protocol::shellLine(textsAt(*arguments, "arguments")))
            arguments->erase("arguments");
    }
    addFields(*arguments);
}

void StoryView::addDecisions(const Story& story) {
    addHeading(tr("Decisions"));
    const Decisions decisions(story);
    auto* list = new FactList(nameWidth());
    for (const DecisionStep& step : decisions.steps() | std::views::take(kMostItems)) {
        const VerdictLook look = lookOf(step.verdict);
        Label* verdict = (new Label({{look.word, look.tone}}))->unbroken();
        verdict->setIcon(iconOf(look.icon, look.tone));
        auto* text = new QWidget;
        QVBoxLayout* lines = makeColumn(text, 0);
        lines->addWidget(new Label({{step.what}}));
        if (!step.why.isEmpty()) lines->addWidget(new Label({muted(step.why.join(u'\n'))}, "small"));
        list->add(verdict, text);
    }
    m_column->addLayout(list);
    if (decisions.steps().size() > kMostItems || story.call.events.size() >= Story::kLimits.events)
        addNote(tr("There is more. “gatehouse show %1” prints it all.").arg(Words::line(m_call)));
}

void StoryView::addNetwork(const Story& story) {
    if (story.network.isEmpty()) return;
    addHeading(tr("Network"));
    m_column->addWidget(new NetworkView(story.network, nameWidth()));
    if (!story.row.hasEnded) addNote(tr("A connection is counted once it has closed."));
}

void StoryView::addEffects(const Story& story, const json::object& finished) {
    QStringList programs;
    for (const std::string& program : textsAt(finished, "programs"))
        programs.append(Words::path(program));
    const std::string workspace = textAt(story.session, "workspace");
    QStringList read;
    for (const json::object* file : filesIn(story.call, audit::EventType::FilesRead))
        read.append(Words::path(textAt(*file, "path"), workspace));
    const auto changed = filesIn(story.call, audit::EventType::FilesChanged);
    const auto applied = filesIn(story.call, audit::EventType::ChangesApplied);
    if (programs.isEmpty() && read.isEmpty() && changed.empty() && applied.empty()) return;

    addHeading(tr("Effects"));
    auto* list = new FactList(nameWidth());
    if (!programs.isEmpty()) list->add(tr("Programs"), {{listOf(programs)}});
    if (!read.isEmpty()) list->add(tr("Files read"), {{listOf(read)}});
    if (!changed.empty()) list->add(tr("Files changed"), describeChanges(changed, workspace));
    if (!applied.empty()) list->add(tr("Applied"), describeChanges(applied, workspace));
    m_column->addLayout(list);
}

Phrase StoryView::describeChanges(const std::vector<const json::object*>& files,
                                  const std::string& workspace) {
    Phrase lines;
    for (const json::object* file : files | std::views::take(kMostItems)) {
        QString sentence = tr("%1 · modified");
        const auto kind = enumAt<protocol::ChangeKind>(*file, "kind");
        if (kind == protocol::ChangeKind::Added) sentence = tr("%1 · added");
        if (kind == protocol::ChangeKind::Deleted) sentence = tr("%1 · deleted");
        if (kind == protocol::ChangeKind::Renamed) sentence = tr("%1 · renamed from %2");
        if (!lines.isEmpty()) lines.append({"\n"});
        lines += fill(sentence,
                      {{Words::path(textAt(*file, "path"), workspace)},
                       {Words::path(textAt(*file, "from"), workspace)}},
                      Tone::Muted);
    }
    if (files.size() > kMostItems)
        lines.append(muted(
            u'\n' + tr("and %1 more").arg(Words::number(std::ssize(files) - std::int64_t{kMostItems}))));
    return lines;
}

void StoryView::addOutput(const audit::CallStory& call) {
    const audit::CallSummary& summary = call.summary;
    addStream(tr("Standard input"), call.standardInput);
    if ((summary.waiting && summary.awaited.empty()) || summary.outcome == Outcome::Refused) return;

    addHeading(summary.exitCode ? tr("Output · exit code %1").arg(*summary.exitCode) : tr("Output"));
    const int emptyCount = m_column->count();
    addStream({}, call.standardOutput); // first, since it has no name of its own
    const json::object facts = parseObject(call.output.bytes).value_or(json::object());
    if (!isReadable(call.output)) {
        // That has said why.
    } else if (summary.goesToServer()) {
        addServerResult(facts);
    } else if (facts.contains("response") && summary.started.entrance() == audit::Entrance::Hook) {
        addResponse(facts.at("response"));
    } else {
        json::object rest;
        for (const auto& [key, value] : facts)
            if (key != "call" && key != "exit_code" && value != false && !value.is_null()) rest[key] = value;
        for (const std::string_view list : {"entries", "matches"})
            if (!arrayAt(facts, list).empty()) rest[list] = tableOf(arrayAt(facts, list));
        addFields(rest);
    }
    addStream(tr("Standard error"), call.standardError);
    if (m_column->count() == emptyCount) addNote(summary.outcome ? tr("None.") : tr("None recorded yet."));
}

void StoryView::addRecord(const Story& story, const json::object& finished, const LogCheck& check) {
    addHeading(tr("Record"));
    auto* list = new FactList(nameWidth());
    QStringList costs;
    if (const auto took = story.call.summary.duration) costs.append(Words::duration(*took));
    if (const auto cpu = integerAt(finished, "cpu_ms"))
        costs.append(tr("%1 CPU").arg(Words::duration(Duration(*cpu))));
    if (const auto peak = integerAt(finished, "peak_memory"))
        costs.append(tr("%1 peak").arg(Words::size(*peak)));
    if (!costs.isEmpty()) list->add(tr("Cost"), {{costs.join(" · ")}});
    if (const auto mode = enumAt<Mode>(story.session, "mode")) {
        list->add(tr("Workspace"), {{Words::path(textAt(story.session, "workspace"))}});
        const Span isolation = story.call.summary.isUnsandboxed()
                                   ? strong(tr("none"), Tone::Bad)
                                   : Span{Words::line(textAt(story.session, "isolation"))};
        if (story.call.summary.goesToServer() || story.row.id.empty() || *mode == Mode::Hooked)
            list->add(tr("Session"), {{Words::mode(*mode)}});
        else
            list->add(tr("Sandbox"), {isolation, muted(" · " + Words::mode(*mode))});
    }
    if (story.call.summary.started.entrance() == audit::Entrance::Hook)
        list->add(tr("Tool"),
                  fill(tr("%1 · the client’s own"), {{Words::line(story.call.summary.tool)}}, Tone::Muted));
    if (!m_call.empty()) list->add(tr("Call"), {{Words::line(m_call)}});

    auto* proof = new Label;
    proof->setObjectName("proof");
    const auto tellProof = [proof, &check, first = story.row.seq, last = story.call.last] {
        const bool broken = check.state() == LogCheck::State::Broken;
        const bool verified = check.vouchesFor(last);
        const QString range =
            first == last ? tr("Event %1").arg(first) : tr("Events %1 to %2").arg(first).arg(last);
        const QString sentence = verified ? tr("%1, verified")
                                 : broken ? tr("%1, in a broken log")
                                          : tr("%1, not verified yet");
        proof->setIcon(verified || broken ? iconOf(check.summary().icon, check.summary().tone)
                                          : iconOf("shield"));
        proof->setPhrase({{sentence.arg(range)}});
    };
    tellProof();
    connect(&check, &LogCheck::changed, proof, tellProof);
    list->add(tr("Proof"), proof);
    m_column->addLayout(list);
}

void StoryView::addHeading(const QString& text) {
    m_column->addSpacing(12);
    m_column->addWidget(makeHeading(text));
}

void StoryView::addNote(const QString& text, Tone tone) {
    m_column->addWidget(new Label({{text, tone}}));
}

void StoryView::addText(const QString& name, std::string bytes) {
    m_column->addWidget(new Excerpt(name, std::move(bytes)));
}

void StoryView::addStream(const QString& name, const audit::Content& stream) {
    if (stream.size == 0) return;
    if (!name.isEmpty()) addHeading(name);
    if (!isReadable(stream)) return;
    addText(name.isEmpty() ? tr("Output") : name, stream.bytes);
    if (!stream.isWhole())
        addNote(tr("That is the start of %1. “gatehouse show %2” prints it all.")
                    .arg(Words::size(stream.size), Words::line(m_call)));
}

void StoryView::addFields(const json::object& fields) {
    constexpr std::size_t kKeyBytes = 16;
    if (fields.size() > kMostItems) return addText(tr("Fields"), json::serialize(fields));
    FactList* list = nullptr;
    for (const auto& [key, value] : fields) {
        std::string text = textOfValue(value);
        const bool isShort = text.size() <= kShortValueBytes && !text.contains('\n');
        if (isShort && key.size() > kKeyBytes) {
            m_column->addWidget(new Label({muted(Words::line(key) + "   "), {Words::line(text)}}));
            list = nullptr;
            continue;
        }
        if (isShort) {
            if (!list) m_column->addLayout(list = new FactList(nameWidth()));
            list->add(Words::line(key), {{Words::line(text)}});
            continue;
        }
        addNote(Words::line(key));
        addText(Words::line(key), std::move(text));
        list = nullptr;
    }
}

void StoryView::addOutline(const json::object& object) {
    const auto fields = protocol::outline(object, kMostItems);
    if (!fields) return addText(tr("Fields"), protocol::indented(object));
    json::object flat;
    for (const protocol::Field& field : *fields)
        flat[field.name] = field.text + (field.isList ? "\n" : "");
    addFields(flat);
}

bool StoryView::isReadable(const audit::Content& content) {
    switch (content.state) {
    case audit::PayloadState::Intact: return true;
    case audit::PayloadState::Missing:
        addNote(tr("This text is no longer in the log."), Tone::Caution);
        break;
    case audit::PayloadState::Locked: addNote(tr("The key to this text is missing."), Tone::Caution); break;
    case audit::PayloadState::Changed:
        addNote(tr("This text was changed after it was recorded."), Tone::Bad);
        break;
    }
    return false;
}

int StoryView::nameWidth() const {
    return fontMetrics().height() * 11 / 2;
}

} // namespace gatehouse::ui

#include "moc_story_view.cpp"
