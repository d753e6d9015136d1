#include "ui/changes/outcome_banner.h"

#include "ui/common/words.h"
#include "ui/wording/broker_words.h"

#include <QAccessible>
#include <QPushButton>

#include <ranges>

namespace gatehouse::ui {

OutcomeBanner::OutcomeBanner() : m_dismiss(addButton(tr("Dismiss"))) {
    setObjectName("outcome");
    connect(m_dismiss, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void OutcomeBanner::tell(Tone tone, const QString& icon, const QString& title, const QString& detail) {
    say(tone, icon, {strong(title, tone), {u' ' + detail}});
    m_dismiss->show();
    show();
    setAccessibleName(title + u' ' + detail);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void OutcomeBanner::tellStart(Deed deed) {
    tell(Tone::Plain, "clock",
         deed == Deed::Apply     ? tr("Applying…")
         : deed == Deed::Discard ? tr("Discarding…")
                                 : tr("Undoing…"));
    m_dismiss->hide();
}

void OutcomeBanner::tellReceipt(const DeedReport& report) {
    constexpr int kMostNotes = 4;
    const auto& [deed, receipt] = report;
    if (!receipt && receipt.error().code == EPIPE)
        return tell(Tone::Bad, "warning", tr("The broker stopped before it answered."),
                    tr("Start it again to see what is still staged."));
    if (!receipt)
        return tellFailure(deed == Deed::Apply     ? tr("Not applied.")
                           : deed == Deed::Discard ? tr("Not discarded.")
                                                   : tr("Not undone."),
                           receipt.error().message);
    const QString title = deed == Deed::Apply     ? tr("Applied %1.")
                          : deed == Deed::Discard ? tr("Discarded %1.")
                                                  : tr("Undid the apply of %1.");
    QString detail;
    if (!receipt->left.empty())
        detail = tr("Still staged: %1.").arg(ChangeWords::files(std::ssize(receipt->left)));
    for (const std::string& note : receipt->notes | std::views::take(kMostNotes))
        detail += u'\n' + BrokerWords::receipt(note).value_or(ChangeWords::sentence(note));
    if (const auto more = std::ssize(receipt->notes) - kMostNotes; more > 0)
        detail += u'\n' + tr("Further notes: %1.").arg(Words::number(more));
    tell(Tone::Good, "allowed", title.arg(ChangeWords::amount(std::ssize(receipt->done), receipt->commits)),
         detail);
}

void OutcomeBanner::tellEnding(const QString& agent, const Ending& ending, bool sentBack) {
    if (sentBack && ending.by == AnsweredBy::Console)
        tell(Tone::Plain, "undo", tr("Sent back to %1.").arg(agent),
             tr("Nothing was applied, and the changes stay staged."));
    else if (ending.by == AnsweredBy::Cli || ending.by == AnsweredBy::Console)
        tell(Tone::Plain, "info", tr("%1 has had its answer.").arg(agent));
    else
        tell(Tone::Caution, "clock", tr("%1 no longer waits.").arg(agent),
             tr("Its changes stay staged, and you can still apply them."));
}

void OutcomeBanner::tellFailure(const QString& title, const std::string& why) {
    tell(Tone::Bad, "warning", title, ChangeWords::sentence(why));
}

} // namespace gatehouse::ui

#include "moc_outcome_banner.cpp"
