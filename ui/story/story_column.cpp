#include "ui/story/story_column.h"

#include "broker/audit/erasure.h"
#include "broker/protocol/outline.h"
#include "ui/common/excerpt.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/story/story_link.h"

#include <QCoreApplication>

namespace gatehouse::ui {

StoryColumn::StoryColumn(const Story& story)
    : m_story(story), m_column(makeColumn(this, 8, {20, 4, 20, 20})) {}

int StoryColumn::nameWidth() const {
    const QString longest = QCoreApplication::translate("StoryView", "Workspace");
    return std::max(fontMetrics().height() * 11 / 2, fontMetrics().horizontalAdvance(longest) + 2);
}

int StoryColumn::partCount() const {
    return m_column->count();
}

void StoryColumn::add(QWidget* part, int spaceAbove) {
    if (spaceAbove > 0) m_column->addSpacing(spaceAbove);
    m_column->addWidget(part);
}

void StoryColumn::addHeading(const QString& text) {
    add(makeHeading(text), 12);
}

void StoryColumn::addNote(const QString& text, Tone tone) {
    add(new Label({{text, tone}}));
}

void StoryColumn::addNoteOfMore() {
    addNote(m_story.isOfBundle ? tr("There is more in the bundle.")
                               : tr("There is more. “gatehouse show %1” prints it all.")
                                     .arg(Words::line(m_story.call.summary.id)));
}

void StoryColumn::addText(const QString& name, std::string bytes) {
    add(new Excerpt(name, std::move(bytes)));
}

FactList& StoryColumn::addFacts() {
    auto* list = new FactList(nameWidth());
    m_column->addLayout(list);
    return *list;
}

void StoryColumn::addFields(const json::object& fields) {
    constexpr std::size_t kKeyBytes = 16;
    constexpr std::size_t kShortValueBytes = 80;
    if (fields.size() > kMostItems) return addText(tr("Fields"), json::serialize(fields));
    FactList* list = nullptr;
    for (const auto& [key, value] : fields) {
        std::string text = textOfValue(value);
        const bool isShort = text.size() <= kShortValueBytes && !text.contains('\n');
        if (isShort && key.size() > kKeyBytes) {
            add(new Label({muted(Words::line(key) + "   "), {Words::line(text)}}));
            list = nullptr;
            continue;
        }
        if (isShort) {
            if (!list) list = &addFacts();
            list->add(Words::line(key), {{Words::line(text)}});
            continue;
        }
        addNote(Words::line(key));
        addText(Words::line(key), std::move(text));
        list = nullptr;
    }
}

void StoryColumn::addOutline(const json::object& object) {
    const auto fields = protocol::outline(object, kMostItems);
    if (!fields) return addText(tr("Fields"), protocol::indented(object));
    json::object flat;
    for (const protocol::Field& field : *fields)
        flat[field.name] = field.text + (field.isList ? "\n" : "");
    addFields(flat);
}

void StoryColumn::finish() {
    m_column->addStretch();
}

bool StoryColumn::isReadable(const audit::Content& content) {
    if (content.state == audit::PayloadState::Intact) return true;
    const bool isAsItShouldBe =
        content.erasedBy || (content.state == audit::PayloadState::Locked && m_story.isOfBundle);
    addNote(absenceOf(content), content.state == audit::PayloadState::Changed ? Tone::Bad
                                : isAsItShouldBe                              ? Tone::Muted
                                                                              : Tone::Caution);
    return false;
}

QString StoryColumn::absenceOf(const audit::Content& content) const {
    switch (content.state) {
    case audit::PayloadState::Intact: return {};
    case audit::PayloadState::Missing:
        return tr("This text is no longer in the log, and no erasure explains that.");
    case audit::PayloadState::Locked:
        return m_story.isOfBundle ? tr("The bundle leaves this text out.")
                                  : tr("The key to this text is missing.");
    case audit::PayloadState::Changed: return tr("This text was changed after it was recorded.");
    case audit::PayloadState::Erased: break;
    }
    const auto erasure = m_story.elsewhere.find(content.erasedBy.value_or(-1));
    if (erasure == m_story.elsewhere.end()) return tr("This text was erased.");
    const QString when = Words::moment(erasure->second.time());
    const auto order = audit::ErasureOrder::from(erasure->second.fields);
    return order.by == audit::Eraser::Retention
               ? tr("This text was erased at %1, since the policy keeps it for %2.")
                     .arg(when, Words::line(order.keep))
               : tr("This text was erased at %1 by %2.").arg(when, Words::line(order.user));
}

QWidget* StoryColumn::linkToPath(const Phrase& words, const std::string& path) {
    return linkToCalls(words, tr("Show every call that touched %1").arg(Words::path(path)), {.path = path});
}

QWidget* StoryColumn::linkToHost(const Phrase& words, const std::string& host) {
    return linkToCalls(words, tr("Show every call that wanted %1").arg(Words::host(host)), {.host = host});
}

QWidget* StoryColumn::linkToCalls(const Phrase& words, const QString& purpose,
                                  const audit::CallFilter& filter) {
    auto* link = new StoryLink(words, purpose);
    connect(link, &StoryLink::clicked, this, [this, filter] { Q_EMIT callsWanted(filter); });
    return link;
}

QWidget* StoryColumn::linkToRow(const QString& words, audit::Seq event) {
    auto* link = new StoryLink({{words, Tone::Accent}}, tr("Select it in the list"), "small");
    connect(link, &StoryLink::clicked, this, [this, event] { Q_EMIT rowWanted(event); });
    return link;
}

std::string StoryColumn::textOfValue(const json::value& value) {
    if (value.is_string()) return std::string(value.get_string());
    if (!value.is_array()) return json::serialize(value);
    std::string lines;
    for (const json::value& item : value.get_array())
        lines += (item.is_string() ? std::string(item.get_string()) : json::serialize(item)) + '\n';
    return lines;
}

} // namespace gatehouse::ui

#include "moc_story_column.cpp"
