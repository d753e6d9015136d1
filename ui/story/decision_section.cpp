#include "ui/story/decision_section.h"

#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/request_view.h"
#include "ui/look/icons.h"
#include "ui/story/story_link.h"
#include "ui/wording/broker_words.h"

#include <QDialog>
#include <QPushButton>
#include <QScrollArea>

#include <ranges>

namespace gatehouse::ui {

void DecisionSection::add() {
    const Decisions decisions(m_story);
    if (decisions.steps().empty()) return;
    m_column.addHeading(tr("Decisions"));
    FactList& list = m_column.addFacts();
    for (const DecisionStep& step : decisions.steps() | std::views::take(StoryColumn::kMostItems)) {
        const VerdictLook look = lookOf(step.verdict);
        Label* verdict = (new Label({{look.word, look.tone}}))->unbroken();
        verdict->setIcon(iconOf(look.icon, look.tone));
        list.add(verdict, makeStep(step));
    }
    if (decisions.steps().size() > StoryColumn::kMostItems ||
        m_story.call.events.size() >= Story::kLimits.events)
        m_column.addNoteOfMore();
}

QWidget* DecisionSection::makeStep(const DecisionStep& step) {
    auto* text = new QWidget;
    QVBoxLayout* lines = makeColumn(text, 0);
    if (step.capability && targetIsPath(*step.capability))
        lines->addWidget(m_column.linkToPath(step.what, step.target));
    else if (step.capability == Capability::NetConnect)
        lines->addWidget(m_column.linkToHost(step.what, step.target));
    else
        lines->addWidget(new Label(step.what));
    if (!step.why.isEmpty()) lines->addWidget(new Label({muted(step.why.join(u'\n'))}, "small"));
    if (const auto shown = m_story.shown.find(step.request.value_or(-1)); shown != m_story.shown.end())
        addShown(*lines, shown->second);
    if (step.earlierAnswer)
        lines->addWidget(m_column.linkToRow(tr("Show the call that asked"), *step.earlierAnswer));
    return text;
}

void DecisionSection::addShown(QVBoxLayout& lines, const audit::Content& shown) {
    constexpr std::size_t kMostWarnings = 5;
    const auto request = protocol::readConsentRequest(parseObject(shown.bytes).value_or(json::object()));
    if (!request)
        return lines.addWidget(new Label(
            {muted(tr("What the person saw cannot be shown. %1").arg(m_column.absenceOf(shown)))}, "small"));
    for (const std::string& warning : request->warnings | std::views::take(kMostWarnings))
        lines.addWidget(
            new Label({{tr("Warning: %1").arg(BrokerWords::sentences(warning)), Tone::Caution}}, "small"));
    if (!request->reason.empty())
        lines.addWidget(new Label(
            {muted(tr("The agent’s claim, not verified: “%1”").arg(Words::line(request->reason)))}, "small"));
    auto* link = new StoryLink({{tr("See what the person saw"), Tone::Accent}},
                               tr("Open the request as it was recorded"), "small");
    link->setObjectName("seeRequest");
    QObject::connect(link, &StoryLink::clicked, link,
                     [link, request = *request] { showRequest(request, link->window()); });
    lines.addWidget(link);
}

void DecisionSection::showRequest(const protocol::ConsentRequest& request, QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setObjectName("recordedRequest");
    dialog->setWindowTitle(tr("What the person saw"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* view = new RequestView(request);
    setRole(view, "clear");

    QPushButton* close = makeButton(tr("Close"), "primary");
    QFrame* footer = makeFrame("footer");
    QHBoxLayout* row = makeRow(footer, 10, {24, 12, 24, 12});
    row->addWidget(
        new Label({muted(tr("This is the request as it was recorded. It cannot be answered here."))}), 1);
    row->addWidget(close);
    QVBoxLayout* column = makeColumn(dialog, 0);
    column->addWidget(makeScroller(view, tr("The request")), 1);
    column->addWidget(footer);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    close->setDefault(true);
    dialog->ensurePolished();
    const int wide = 38 * dialog->fontMetrics().height();
    dialog->resize(wide, std::min(wide, view->heightForWidth(wide) + footer->sizeHint().height() + 8));
    dialog->open();
}

} // namespace gatehouse::ui
