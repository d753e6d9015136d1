#include "ui/story/family_section.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"
#include "ui/overview/line.h"

#include <ranges>

namespace gatehouse::ui {

void FamilySection::add() {
    constexpr std::size_t kMostRelatives = 100;
    if (m_story.family.empty()) return;
    m_column.addHeading(tr("Agents"));
    auto* tree = new QWidget;
    tree->setObjectName("family");
    QVBoxLayout* branches = makeColumn(tree, 6);
    for (const audit::Relative& relative : m_story.family | std::views::take(kMostRelatives))
        branches->addLayout(makeBranch(relative));
    m_column.add(tree);
}

QLayout* FamilySection::makeBranch(const audit::Relative& relative) {
    const json::object& started = relative.started.fields;
    const audit::CallSummary& call = m_story.call.summary;
    const QString agent = Words::line(textAt(started, "agent"));
    Phrase name{{agent, Tone::Accent, relative.session() == call.session}};
    if (relative.session() == call.session) name.append(muted(" · " + tr("this session")));
    if (textAt(started, "spawned_by") == call.id) name.append(muted(" · " + tr("started by this call")));

    QVBoxLayout* lines = makeColumn(nullptr, 0);
    lines->addWidget(m_column.linkToCalls(name, tr("Show every call of this session of %1").arg(agent),
                                          {.session = relative.session()}));
    if (started.contains("handed")) lines->addWidget(new Label({muted(handedTo(relative))}, "small"));

    QHBoxLayout* row = makeRow(nullptr, 6, {relative.depth * m_column.fontMetrics().height(), 0, 0, 0});
    row->addWidget(new Glyph(iconOf(relative.depth == 0 ? "box" : "branching")), 0, Qt::AlignTop);
    row->addLayout(lines, 1);
    return row;
}

QString FamilySection::handedTo(const audit::Relative& relative) const {
    constexpr std::size_t kMostNamed = 6;
    QStringList parts;
    const auto addList = [&](std::string_view key, const QString& sentence) {
        const std::vector<std::string> items = textsAt(objectAt(relative.started.fields, "handed"), key);
        QStringList names;
        for (const std::string& item : items | std::views::take(kMostNamed))
            names.append(key == "paths" ? Words::path(item, m_story.workspace()) : Words::line(item));
        if (items.size() > kMostNamed)
            names.append(tr("%1 more").arg(Words::number(std::ssize(items) - std::int64_t{kMostNamed})));
        if (!names.isEmpty()) parts.append(sentence.arg(names.join(", ")));
    };
    addList("paths", tr("Paths: %1"));
    addList("hosts", tr("Hosts: %1"));
    addList("tools", tr("Tools: %1"));
    return parts.isEmpty() ? tr("Only its task") : parts.join(u'\n');
}

} // namespace gatehouse::ui
