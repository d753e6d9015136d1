#include "ui/overview/login_card.h"

#include "ui/common/label.h"
#include "ui/common/words.h"

#include <QCheckBox>

namespace gatehouse::ui {

LoginCard::LoginCard(const protocol::Home& home)
    : Section(tr("On your desktop")),
      m_autostart(home),
      m_switch(new QCheckBox(tr("Start when I log in"))),
      m_words(new Label({}, "small")) {
    m_switch->setObjectName("autostart");
    setRole(m_switch, "switch");
    auto* row = new QFrame;
    QVBoxLayout* column = makeColumn(row, 6, kRowMargins + QMargins(0, 4, 0, 4));
    column->addWidget(m_switch, 0, Qt::AlignLeft);
    column->addWidget(m_words);
    arrange({row});
    connect(m_switch, &QCheckBox::toggled, this, &LoginCard::reconcile);
}

void LoginCard::showEvent(QShowEvent* /*event*/) {
    reconcile(std::nullopt);
}

void LoginCard::reconcile(std::optional<bool> wanted) {
    m_background.run(
        [this, wanted] {
            const Result<> turned = wanted ? m_autostart.turn(*wanted) : Result<>();
            return std::pair(turned, m_autostart.isOn());
        },
        [this, round = ++m_rounds](const std::pair<Result<>, bool>& outcome) {
            if (round != m_rounds) return; // the switch has moved since
            const auto& [turned, isOn] = outcome;
            const QSignalBlocker quiet(m_switch);
            m_switch->setChecked(isOn);
            m_words->setPhrase({turned ? muted(tr("It starts with no window, and tells you of alerts. "
                                                  "Requests reach you either way."))
                                       : Span{Words::line(turned.error().message), Tone::Bad}});
        });
}

} // namespace gatehouse::ui

#include "moc_login_card.cpp"
