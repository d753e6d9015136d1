#include "ui/story/notice_section.h"

#include "broker/audit/erasure.h"
#include "broker/protocol/outline.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/tool_difference.h"
#include "ui/common/words.h"
#include "ui/story/alert_section.h"
#include "ui/story/effects_section.h"
#include "ui/wording/broker_words.h"

#include <ranges>

namespace gatehouse::ui {

void NoticeSection::add() {
    using audit::EventType;
    const auto type = m_story.first().type();
    if (type == EventType::AlertRaised) {
        AlertSection(m_column).add(m_story.first());
        if (!m_story.first().hasPayload("findings")) addTools();
    } else if (type == EventType::ToolPinned) {
        m_column.add(
            new Label({{tr("If a pinned tool’s description, schema or annotations change, it asks again.")}}),
            12);
        addTools();
    } else if (type == EventType::ChangesApplied || type == EventType::ChangesDiscarded ||
               type == EventType::ChangesUndone) {
        addChanges();
    } else if (type == EventType::PayloadErased) {
        addErasure();
    } else {
        addOtherEvent();
    }
}

void NoticeSection::addTools() {
    std::map<std::string, json::value> values;
    for (const auto& [role, content] : m_story.payloads) {
        if (!m_column.isReadable(content)) return;
        values[role] = parseJson(content.bytes).value_or(json::value());
    }
    if (values["pinned"].is_object() && values["offered"].is_object())
        m_column.add(new ToolDifference({values["pinned"].get_object(), values["offered"].get_object()}), 12);
    const json::array* tools = values["definitions"].if_array();
    if (!tools) return;
    m_column.addHeading(tr("What the server says of each · not verified"));
    for (const json::value& tool : *tools | std::views::take(StoryColumn::kMostItems))
        if (tool.is_object())
            m_column.add(new Label({strong(Words::line(textAt(tool.get_object(), "name"))),
                                    muted(u'\n' + Words::line(textAt(tool.get_object(), "description")))}));
    m_column.addHeading(tr("In full"));
    m_column.addText(tr("Definitions"), protocol::indented(*tools));
}

void NoticeSection::addChanges() {
    const json::object& event = m_story.first().fields;
    const std::string workspace = textAt(event, "workspace");
    m_column.addHeading(tr("What was done"));
    FactList& facts = m_column.addFacts();
    facts.add(tr("By"), {{actorOf(event)}});
    if (event.contains("reason"))
        facts.add(tr("Reason"), {{BrokerWords::sentences(textAt(event, "reason"))}});
    if (m_story.session.empty()) facts.add(tr("Workspace"), {{Words::path(workspace)}});
    if (const auto files = EffectsSection::filesIn(m_story, *m_story.first().type()); !files.empty())
        facts.add(tr("Files"), EffectsSection(m_column).makeFileList(files, workspace));
    for (const json::value& branch : arrayAt(event, "branches") | std::views::take(StoryColumn::kMostItems)) {
        if (!branch.is_object()) continue;
        facts.add(tr("Branch"), fill(tr("%1 · at %2"),
                                     {{Words::line(textAt(branch.get_object(), "branch"))},
                                      {Words::line(textAt(branch.get_object(), "tip").substr(0, 12))}},
                                     Tone::Muted));
    }
}

void NoticeSection::addErasure() {
    const auto erasure = audit::Erasure::from(m_story.first());
    if (!erasure) return addOtherEvent();
    const audit::ErasureOrder& order = erasure->order;
    m_column.add(new Label({{tr("Commands, output and other text were destroyed for good. Their events "
                                "remain, and still verify.")}}),
                 12);
    m_column.addHeading(tr("What was done"));
    FactList& facts = m_column.addFacts();
    facts.add(tr("By"), {{actorOf(m_story.first().fields)}});
    if (order.before)
        facts.add(tr("Of"), {{tr("Everything before %1").arg(Words::moment(*order.before))}});
    else
        facts.add(tr("Of"), {{order.call.empty() ? tr("One session") : tr("One call")}});
    facts.add(tr("Events"), {{Words::number(erasure->events)}});
    facts.add(tr("Size"), {{Words::size(erasure->bytes)}});
    if (!erasure->isComplete) m_column.addNote(tr("This is one part of a larger erasure."));
}

void NoticeSection::addOtherEvent() {
    const audit::Event& event = m_story.first();
    m_column.addHeading(tr("As recorded"));
    if (event.fields.empty()) return m_column.addText(tr("Event"), event.line);
    json::object fields = event.fields;
    for (const std::string_view key : {"v", "seq", "prev", "time", "payloads"})
        fields.erase(key);
    m_column.addFields(fields);
    for (const auto& [role, content] : m_story.payloads | std::views::take(StoryColumn::kMostItems)) {
        m_column.addHeading(Words::line(role));
        if (m_column.isReadable(content)) m_column.addText(Words::line(role), content.bytes);
    }
}

QString NoticeSection::actorOf(const json::object& event) {
    const std::string by = textAt(event, "by");
    const QString user = Words::line(textAt(event, "user"));
    if (by == "console") return tr("%1, in the console").arg(user);
    if (by == "cli") return tr("%1, on the command line").arg(user);
    if (by == "agent") return tr("The agent, with submit_changes");
    if (by == "auto") return tr("Gatehouse, since the policy sets writes = \"auto\"");
    if (by == "cache") return tr("Gatehouse, which dropped a cache");
    if (by == "recovery") return tr("Gatehouse, after a crash");
    if (by == "retention")
        return tr("Gatehouse, since the policy keeps text for %1").arg(Words::line(textAt(event, "keep")));
    return Words::line(by);
}

} // namespace gatehouse::ui
