#include "ui/evidence/integrity_banner.h"

#include "ui/evidence/pickers.h"

#include <QPushButton>
#include <QShortcut>

namespace gatehouse::ui {

IntegrityBanner::IntegrityBanner(LogCheck& check)
    : m_check(check),
      m_showBad(addButton(tr("Show it"))),
      m_compare(addButton(tr("Compare…"))),
      m_stopComparing(addButton(tr("Stop comparing"))),
      m_verify(addButton({})) {
    setObjectName("integrity");
    m_showBad->setObjectName("showBad");
    m_showBad->setAccessibleName(tr("Show the first bad event"));
    m_compare->setObjectName("compare");
    m_compare->setToolTip(
        tr("Compare with a key or checkpoints that were kept elsewhere, or with the file that a "
           "syslog receiver collected"));
    m_stopComparing->setObjectName("stopComparing");
    m_verify->setObjectName("verify");

    connect(&check, &LogCheck::changed, this, &IntegrityBanner::showSummary);
    connect(m_showBad, &QPushButton::clicked, this, [this] {
        if (const auto bad = m_check.firstBad()) Q_EMIT eventWanted(*bad);
    });
    connect(m_compare, &QPushButton::clicked, this, [this] {
        Pickers::keyOrCheckpoints(this, [this](const std::string& file) { m_check.checkAgainst(file); });
    });
    connect(m_stopComparing, &QPushButton::clicked, &check, &LogCheck::stopComparing);
    connect(m_verify, &QPushButton::clicked, this, [this] {
        if (m_check.state() == LogCheck::State::Checking) return m_check.cancel();
        m_check.start();
        Q_EMIT restarted();
    });
    new QShortcut(QKeySequence(Qt::Key_F5), m_verify, [this] { m_verify->click(); });
    showSummary();
}

void IntegrityBanner::showSummary() {
    using State = LogCheck::State;
    const State state = m_check.state();
    const LogCheck::Summary summary = m_check.summary();
    const Tone titleTone = summary.tone == Tone::Muted ? Tone::Plain : summary.tone;
    say(summary.tone, summary.icon, {strong(summary.title, titleTone), {u' ' + summary.detail}});
    m_showBad->setVisible(m_check.firstBad().has_value());
    // An empty log too: a kept checkpoint shows that there was another.
    m_compare->setVisible(state == State::Whole || state == State::Empty);
    // The trouble may be only that the wrong file was chosen.
    m_stopComparing->setVisible(m_check.isComparing() && (state == State::Broken || state == State::Failed));
    m_verify->setText(state == State::Checking ? tr("Cancel") : tr("Verify again"));
    m_verify->setVisible(state != State::Empty);
}

} // namespace gatehouse::ui

#include "moc_integrity_banner.cpp"
