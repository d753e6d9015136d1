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
    connect(m_switch, &QCheckBox::toggled, this, &LoginCard::turn);
}

void LoginCard::showEvent(QShowEvent* /*event*/) {
    showState();
}

void LoginCard::turn(bool on) {
    m_background.run([this, on] { return m_autostart.turn(on); },
                     [this](const Result<>& turned) { showState(turned); });
}

void LoginCard::showState(const Result<>& turned) {
    m_words->setPhrase(
        {turned ? muted(tr("It starts with no window, and tells you of alerts. Requests reach you "
                           "either way."))
                : Span{Words::line(turned.error().message), Tone::Bad}});
    m_background.run([this] { return m_autostart.isOn(); },
                     [this](bool on) {
                         const QSignalBlocker quiet(m_switch);
                         m_switch->setChecked(on);
                     });
}

} // namespace gatehouse::ui

#include "moc_login_card.cpp"
