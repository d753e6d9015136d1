#include "ui/insights/story_pane.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/text_viewer.h"
#include "ui/common/words.h"
#include "ui/evidence/log_check.h"
#include "ui/insights/call_row.h"
#include "ui/look/icons.h"
#include "ui/story/rule_dialog.h"
#include "ui/story/story_view.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>

namespace gatehouse::ui {

StoryPane::StoryPane(const protocol::Home& home, const LogCheck& check)
    : m_home(home),
      m_check(check),
      m_empty(new EmptyState),
      m_header(new QWidget),
      m_verdict(new Label),
      m_headline(new Label({}, "large")),
      m_scroller(makeScroller(new QWidget, tr("The selected call"))),
      m_source(home, check.isOfBundle()) {
    setRole(this, "pane");
    setObjectName("story");
    setMinimumWidth(21 * fontMetrics().height());
    m_headline->setObjectName("headline");

    QVBoxLayout* titles = makeColumn(nullptr, 4, {20, 16, 20, 14});
    titles->addWidget(m_verdict);
    titles->addWidget(m_headline);
    QVBoxLayout* header = makeColumn(m_header, 0);
    header->addLayout(titles);
    header->addWidget(makeRule(Qt::Horizontal));
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(m_empty, 1);
    column->addWidget(m_header);
    column->addWidget(m_scroller, 1);

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(250);
    connect(&m_refresh, &QTimer::timeout, this, &StoryPane::load);
    tell(std::nullopt);
}

void StoryPane::tell(std::optional<audit::Seq> call) {
    m_wanted = call;
    if (call) return load();
    showInstead("info", tr("No call selected"),
                tr("Select a call to see what went in, what was decided and why, and what came out."));
}

void StoryPane::refresh() {
    if (!m_refresh.isActive()) m_refresh.start();
}

void StoryPane::takeFocus() {
    m_scroller->setFocus(Qt::ShortcutFocusReason);
}

void StoryPane::load() {
    if (!m_wanted) return;
    if (std::exchange(m_loading, true)) return refresh();
    m_refresh.stop();
    m_background.run([this, call = *m_wanted] { return m_source.read(call); },
                     [this, call = *m_wanted](const Result<Story>& story) {
                         m_loading = false;
                         if (m_wanted != call) return load();
                         if (story) return present(*story);
                         showInstead("warning", tr("This call cannot be read"),
                                     Words::line(story.error().message));
                     });
}

void StoryPane::present(const Story& story) {
    const CallRow row = story.isCall
                            ? CallRow::describe(story.call.summary,
                                                parseObject(story.call.input.bytes).value_or(json::object()),
                                                story.workspace())
                            : CallRow::describeNotice(story.first());
    const bool isSameCall = std::exchange(m_shown, row.seq) == row.seq;
    // A new view would close the text that the person is reading.
    if (isSameCall && findChild<TextViewer*>()) return refresh();

    const VerdictLook look = lookOf(row.verdict);
    m_verdict->setIcon(iconOf(look.icon, look.tone));
    m_verdict->setPhrase(fill(tr("%1 · %2 · %3"),
                              {{look.word, look.tone}, muted(row.agent), muted(Words::moment(row.time))},
                              Tone::Muted));
    Phrase headline = row.action;
    for (Span& span : headline)
        if (span.tone != Tone::Bad) span = {span.text, Tone::Plain, span.tone == Tone::Plain};
    m_headline->setPhrase(headline);

    const int place = isSameCall ? m_scroller->verticalScrollBar()->value() : 0;
    if (m_scroller->isAncestorOf(QApplication::focusWidget())) m_scroller->setFocus();
    m_empty->hide();
    m_header->show();
    m_scroller->show();
    StoryColumn* view = StoryView::build(story, row.hasRun, m_check);
    // Following a link may replace the view that it is in.
    connect(view, &StoryColumn::callsWanted, this, &StoryPane::callsWanted, Qt::QueuedConnection);
    connect(view, &StoryColumn::rowWanted, this, &StoryPane::rowWanted, Qt::QueuedConnection);
    connect(view, &StoryColumn::ruleWanted, this, &StoryPane::offerRule);
    setRole(view, "clear");
    m_scroller->setWidget(view);
    m_scroller->verticalScrollBar()->setValue(place);
    orderTabsByLayout(window());
}

void StoryPane::offerRule(const policy::Subject& subject, const audit::Block& block) {
    auto* dialog = new RuleDialog(m_home, subject, block, this);
    connect(dialog, &QDialog::finished, this, &StoryPane::load);
    dialog->open();
}

void StoryPane::showInstead(const QString& icon, const QString& title, const QString& advice) {
    m_shown.reset();
    m_header->hide();
    m_scroller->hide();
    m_empty->say(icon, title, advice);
    m_empty->show();
}

} // namespace gatehouse::ui

#include "moc_story_pane.cpp"
