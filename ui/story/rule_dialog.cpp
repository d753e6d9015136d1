#include "ui/story/rule_dialog.h"

#include "broker/clients/setup/new_rule.h"
#include "ui/common/excerpt.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/guarded_button.h"
#include "ui/wording/broker_words.h"

#include <QScrollArea>

namespace gatehouse::ui {

RuleDialog::RuleDialog(protocol::Home home, policy::Subject subject, audit::Block block, QWidget* parent)
    : QDialog(parent),
      m_home(std::move(home)),
      m_subject(std::move(subject)),
      m_block(std::move(block)),
      m_trouble(new Banner),
      m_confirm(new GuardedButton(std::chrono::steady_clock::now, std::chrono::milliseconds(500))) {
    m_confirm->setObjectName("confirm");
    m_confirm->setText(tr("Add rule"));
    m_confirm->restartDelay();
    QPushButton* cancel = makeButton(tr("Cancel"), "primary");
    QFrame* footer = makeFrame("footer");
    QHBoxLayout* buttons = makeRow(footer, 10, {24, 12, 24, 12});
    buttons->addStretch();
    buttons->addWidget(m_confirm);
    buttons->addWidget(cancel);
    QWidget* text = makeText();
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(makeScroller(text, tr("The rule")), 1);
    column->addWidget(footer);

    setWindowTitle(tr("Add a rule"));
    setAttribute(Qt::WA_DeleteOnClose);
    cancel->setDefault(true);
    cancel->setFocus();
    ensurePolished();
    const int wide = 34 * fontMetrics().height();
    resize(wide, std::min(wide, text->heightForWidth(wide) + footer->sizeHint().height() + 8));
    connect(m_confirm, &GuardedButton::chosen, this, &RuleDialog::write);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

QWidget* RuleDialog::makeText() {
    constexpr int kLinesOfLongestRule = 2048;
    auto* text = new QWidget;
    setRole(text, "clear");
    QVBoxLayout* lines = makeColumn(text, 10, {24, 20, 24, 20});
    lines->addWidget(
        new Label({strong(tr("Add this rule for %1?").arg(Words::line(m_subject.agent)))}, "title"));
    lines->addWidget(m_trouble);
    m_trouble->hide();
    lines->addWidget(new Label({{BrokerWords::sentences(m_block.remedy.advice)}}));
    lines->addWidget(
        new Excerpt(tr("The rule"), m_block.remedy.toml(), Excerpt::Style::Code, kLinesOfLongestRule));
    lines->addWidget(new Label(
        {muted(tr("The agent chose what to match, so read that line. The rule goes at the end of %1, "
                  "and holds until you remove it there.")
                   .arg(Words::path(m_home.policyFile())))}));
    lines->addStretch();
    return text;
}

void RuleDialog::reject() {
    if (!m_isWriting) QDialog::reject();
}

void RuleDialog::write() {
    m_isWriting = true;
    m_confirm->setEnabled(false);
    m_background.run(
        [this] { return setup::addRule(m_home, m_subject, m_block.obstacle, m_block.remedy.toml()); },
        [this](const Result<>& added) {
            m_isWriting = false;
            if (added) return accept();
            m_trouble->say(Tone::Bad, "warning",
                           {strong(tr("The rule was not added"), Tone::Bad),
                            {u'\n' + Words::line(added.error().message, 1000)}});
            m_trouble->show();
            m_confirm->setEnabled(true);
            m_confirm->restartDelay();
        });
}

} // namespace gatehouse::ui

#include "moc_rule_dialog.cpp"
