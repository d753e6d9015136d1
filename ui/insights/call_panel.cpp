#include "ui/insights/call_panel.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/insights/call_model.h"
#include "ui/insights/call_table.h"
#include "ui/insights/inquiry.h"

#include <QProgressBar>
#include <QPushButton>

namespace gatehouse::ui {

CallPanel::CallPanel(Inquiry& inquiry, CallModel& model, Log log)
    : m_inquiry(inquiry),
      m_model(model),
      m_log(log),
      m_table(new CallTable(model)),
      m_empty(new EmptyState),
      m_progress(new QProgressBar),
      m_count((new Label({}, "small"))->unbroken()),
      m_lists(makeButton({}, "link")),
      m_following((new Label({muted(tr("Following live"))}, "small"))->unbroken()),
      m_follow(makeButton(tr("Go to the newest"), "link")) {
    m_empty->setObjectName("noCalls");
    m_progress->setObjectName("searchProgress");
    m_progress->setAccessibleName(tr("Progress of the search"));
    m_progress->setTextVisible(false);
    QFrame* card = makeFrame("card");
    QVBoxLayout* inside = makeColumn(card, 0, {0, 2, 0, 3});
    inside->addWidget(m_progress);
    inside->addWidget(m_table);
    inside->addWidget(m_empty);
    QVBoxLayout* column = makeColumn(this, 6);
    column->addWidget(card, 1);
    column->addWidget(makeFooter());
    for (QWidget* later : std::initializer_list<QWidget*>{m_empty, m_progress, m_lists})
        later->hide();
    showFollowing();

    connect(&inquiry, &Inquiry::stateChanged, this, &CallPanel::showState);
    connect(&inquiry, &Inquiry::surveyed, this, &CallPanel::showCount);
    connect(&model, &CallModel::modelReset, m_table, &CallTable::follow);
    connect(m_table, &CallTable::followingChanged, this, &CallPanel::showFollowing);
    connect(m_empty->button(), &QPushButton::clicked, this, &CallPanel::remedy);
    connect(m_lists, &QPushButton::clicked, this,
            [this] { Q_EMIT listsWanted(m_inquiry.question().filter.hidesLists); });
    connect(m_follow, &QPushButton::clicked, this, [this] {
        m_table->setFocus();
        m_table->follow();
    });
}

QWidget* CallPanel::makeFooter() {
    m_count->setObjectName("count");
    m_lists->setObjectName("lists");
    m_follow->setObjectName("follow");
    auto* footer = new QWidget;
    QHBoxLayout* row = makeRow(footer);
    row->addWidget(m_count, 1);
    row->addWidget(m_lists);
    row->addWidget(m_following);
    row->addWidget(m_follow);
    row->addStrut(m_follow->sizeHint().height());
    return footer;
}

void CallPanel::showState() {
    const Inquiry::State state = m_inquiry.state();
    // The last answer stays for the moment that the next one takes, so that nothing flickers.
    if (state == Inquiry::State::Searching && !m_inquiry.isSlow()) return;
    const bool hasRows = state == Inquiry::State::Answered && m_model.rowCount() > 0;
    if (!hasRows) sayWhyEmpty();
    const bool hadFocus = m_table->hasFocus() || m_empty->button()->hasFocus();
    m_progress->setValue(m_inquiry.percentDone());
    m_progress->setVisible(m_inquiry.isSlow());
    m_table->setVisible(hasRows);
    m_empty->setVisible(!hasRows);
    if (hadFocus && hasRows) m_table->setFocus();
    if (hadFocus && m_empty->button()->isVisible()) m_empty->button()->setFocus();
    if (state != Inquiry::State::Answered) m_count->setPhrase({});
    showFollowing();
}

void CallPanel::sayWhyEmpty() {
    const QString problem = Words::line(m_inquiry.problem().message);
    const Question& question = m_inquiry.question();
    switch (m_inquiry.state()) {
    case Inquiry::State::Searching:
        return m_empty->say("search", tr("Searching… %1%").arg(m_inquiry.percentDone()),
                            question.filter.pattern.empty()
                                ? tr("Reading the part of the log that is not in the index yet.")
                                : tr("A pattern reads every call that the other filters keep."),
                            tr("Cancel"));
    case Inquiry::State::Cancelled:
        return m_empty->say("stop", tr("The search was cancelled"),
                            tr("A shorter time range, or one agent or tool, leaves less to read."),
                            tr("Search again"));
    case Inquiry::State::Failed:
        if (m_inquiry.problem().fault == Fault::BadInput)
            return m_empty->say("warning", tr("This search cannot be run"), problem, tr("Clear the filters"));
        return m_empty->say("warning", tr("The log cannot be read"), problem, tr("Try again"));
    case Inquiry::State::Answered: break;
    }
    if (question.isNarrow())
        m_empty->say("search", tr("No call matches"),
                     question.filter.words.empty()
                         ? tr("Choose other filters, or clear them.")
                         : tr("Only whole words match. For a part of one, choose Pattern."),
                     tr("Clear the filters"));
    else if (m_log == Log::Closed)
        m_empty->say("insights", tr("No calls"), tr("None of this bundle’s events belongs to a call."));
    else
        m_empty->say(
            "insights", tr("No calls yet"),
            tr("Give your agent the MCP server “gatehouse mcp”, and its calls appear here as they happen.\n\n"
               "To see one now, run this in a project’s folder:\ngatehouse run -- ls"));
}

void CallPanel::remedy() {
    const Inquiry::State state = m_inquiry.state();
    if (state == Inquiry::State::Searching) return m_inquiry.cancel();
    const bool isBadSearch = state == Inquiry::State::Failed && m_inquiry.problem().fault == Fault::BadInput;
    if (state == Inquiry::State::Answered || isBadSearch)
        Q_EMIT clearWanted();
    else
        m_inquiry.askAgain();
}

void CallPanel::showCount() {
    const Question& question = m_inquiry.question();
    const Survey& survey = m_inquiry.survey();
    const std::int64_t calls = survey.census.calls;
    const QString all = tr("%Ln calls", nullptr, static_cast<int>(calls));
    m_count->setPhrase({muted(
        question.isNarrow() ? tr("Showing %1 of %2").arg(Words::number(callsIn(survey.totals)), all) : all)});
    m_lists->setText(
        (question.filter.hidesLists ? tr("Show list requests (%1)") : tr("Hide list requests (%1)"))
            .arg(Words::number(survey.census.lists)));
    m_lists->setVisible(survey.census.lists > 0 && !question.filter.tool);
}

void CallPanel::showFollowing() {
    const std::optional<Time> until = m_inquiry.question().filter.until;
    const bool canGrow = m_log == Log::Live && m_inquiry.state() == Inquiry::State::Answered &&
                         (!until || *until > currentTime());
    m_following->setVisible(canGrow && m_table->isFollowing());
    m_follow->setVisible(!m_table->isFollowing() && !m_table->isHidden());
}

} // namespace gatehouse::ui

#include "moc_call_panel.cpp"
