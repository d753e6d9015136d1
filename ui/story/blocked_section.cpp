#include "ui/story/blocked_section.h"

#include "ui/common/excerpt.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"
#include "ui/wording/broker_words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace gatehouse::ui {

void BlockedSection::add() {
    const audit::Diagnosis& diagnosis = m_story.diagnosis;
    if (diagnosis.blocks.empty()) return;
    m_column.addHeading(tr("Why it was blocked"));
    for (const audit::Block& block : diagnosis.blocks)
        m_column.add(makeCard(block));
    if (diagnosis.leftOut > 0) m_column.addNoteOfMore();
}

QWidget* BlockedSection::makeCard(const audit::Block& block) {
    constexpr int kRuleLines = 12;
    const auto& [obstacle, remedy] = block;
    QFrame* card = makeFrame("card");
    card->setObjectName("block");
    QVBoxLayout* lines = makeColumn(card, 6, {12, 10, 12, 12});
    Phrase title = titleOf(obstacle);
    for (Span& span : title)
        span.strong = true;
    lines->addWidget(new Label(title));
    lines->addWidget(new Label({{BrokerWords::reason(obstacle.rule, obstacle.reason)}}));
    if (!remedy.advice.empty()) {
        const bool isOver = remedy.cure == policy::Cure::Allowed;
        auto* advice =
            new Label({{BrokerWords::sentences(remedy.advice), isOver ? Tone::Good : Tone::Muted}});
        if (isOver) advice->setIcon(iconOf("allowed", Tone::Good));
        lines->addWidget(advice);
    }
    if (remedy.lines.empty()) return card;
    lines->addWidget(new Excerpt(tr("What would allow it"), remedy.toml(), Excerpt::Style::Code, kRuleLines));
    lines->addLayout(makeButtons(block));
    return card;
}

QLayout* BlockedSection::makeButtons(const audit::Block& block) {
    QHBoxLayout* row = makeRow();
    if (block.remedy.cure == policy::Cure::Rule && !m_story.isOfBundle) {
        QPushButton* add = makeButton(tr("Add rule…"), "slim");
        add->setObjectName("addRule");
        add->setAccessibleDescription(plainText(titleOf(block.obstacle)));
        QObject::connect(add, &QPushButton::clicked, &m_column,
                         [column = &m_column, subject = m_story.diagnosis.subject, block] {
                             Q_EMIT column->ruleWanted(subject, block);
                         });
        row->addWidget(add);
    }
    QPushButton* copy = makeButton(tr("Copy"), "slim");
    copy->setObjectName("copyRule");
    copy->setAccessibleDescription(plainText(titleOf(block.obstacle)));
    QObject::connect(copy, &QPushButton::clicked, copy, [copy, toml = block.remedy.toml()] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(toml));
        copy->setText(tr("Copied"));
    });
    row->addWidget(copy);
    row->addStretch();
    return row;
}

Phrase BlockedSection::titleOf(const policy::Obstacle& obstacle) const {
    if (obstacle.capability) return titleOfAccess(*obstacle.capability, obstacle.target);
    if (obstacle.isSystemCall())
        return {{tr("It could not make the system call %1").arg(Words::line(obstacle.target))}};
    if (const auto limit = obstacle.limit()) return {{titleOfLimit(*limit)}};
    return {{tr("It could not use %1").arg(Words::line(obstacle.tool))}};
}

QString BlockedSection::titleOfLimit(policy::Limit limit) {
    switch (limit) {
    case policy::Limit::Processes: return tr("It started too many processes");
    case policy::Limit::Timeout: return tr("It ran out of time");
    case policy::Limit::Output: return tr("It printed too much");
    case policy::Limit::Memory: return tr("It took too much memory");
    case policy::Limit::Cpu: return tr("It was slowed down to its share of the CPU");
    case policy::Limit::Disk: return tr("It took too much disk space");
    case policy::Limit::Io: return tr("It was slowed down to its share of the disk");
    case policy::Limit::Calls: return tr("It made too many calls");
    case policy::Limit::Egress: return tr("It sent too much");
    }
    std::unreachable();
}

Phrase BlockedSection::titleOfAccess(Capability capability, const std::string& bytes) const {
    const Span target{Words::target(capability, bytes, m_story.workspace())};
    switch (capability) {
    case Capability::Exec: return {{tr("It could not run the command")}};
    case Capability::HostExec: return {{tr("It could not run the command with no sandbox")}};
    case Capability::FsRead: return fill(tr("It could not read %1"), {target});
    case Capability::FsWrite: return fill(tr("It could not change %1"), {target});
    case Capability::ChangesApply: return {{tr("It could not apply its changes")}};
    case Capability::NetConnect: return fill(tr("It could not reach %1"), {target});
    case Capability::NetListen: return fill(tr("It could not open port %1"), {target});
    case Capability::SecretUse: return fill(tr("It could not use the secret %1"), {target});
    case Capability::ToolCall: return fill(tr("It could not call %1"), {target});
    case Capability::AgentSpawn: return fill(tr("It could not start the agent %1"), {target});
    }
    std::unreachable();
}

} // namespace gatehouse::ui
