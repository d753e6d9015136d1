#include "ui/consent/request_view.h"

#include "ui/common/excerpt.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/request_words.h"
#include "ui/look/icons.h"

#include <QPainter>

namespace gatehouse::ui {
namespace {

class IconTile : public QFrame {
public:
    explicit IconTile(QIcon icon) : m_icon(std::move(icon)) {
        setRole(this, "tile");
        setFixedSize(fontMetrics().height() * QSize(3, 3));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const int inset = width() * 2 / 9;
        m_icon.paint(&painter, rect().adjusted(inset, inset, -inset, -inset));
    }

private:
    QIcon m_icon;
};

} // namespace

RequestView::RequestView(const protocol::ConsentRequest& request)
    : m_stakes(new Label), m_count((new Label({}, "small"))->unbroken()) {
    const RequestWords words(request);
    QVBoxLayout* column = makeColumn(this, 16, {24, 22, 24, 14});
    column->addLayout(makeHeadline(words));
    // Above the agent's text, which could otherwise be padded to push a warning out of sight.
    for (const std::string& warning : request.warnings)
        column->addWidget(makeWarning(warning));
    column->addLayout(makeFacts(request, words));
    if (!request.reason.empty()) column->addWidget(makeClaim(request));
    column->addStretch();
    m_count->setObjectName("count");
    setCount(request.count);
}

void RequestView::setCount(std::int64_t count) {
    const QString text = tr("One answer settles %n identical calls", nullptr, static_cast<int>(count));
    m_count->setPhrase(count > 1 ? Phrase{strong(text, Tone::Accent)} : Phrase{});
}

void RequestView::markEnded() {
    m_stakes->setPhrase({muted(tr("This request has ended."))});
    setCount(1);
}

QLayout* RequestView::makeHeadline(const RequestWords& words) {
    auto* headline = new Label(words.headline(), "title");
    headline->setObjectName("headline");
    QVBoxLayout* text = makeColumn(nullptr, 0);
    text->addWidget(headline);
    m_stakes->setPhrase({muted(words.stakes())});
    text->addWidget(m_stakes);
    QHBoxLayout* row = makeRow(nullptr, 16);
    row->addWidget(new IconTile(iconOf(words.icon(), Tone::Accent)), 0, Qt::AlignTop);
    row->addLayout(text, 1);
    return row;
}

QLayout* RequestView::makeFacts(const protocol::ConsentRequest& request, const RequestWords& words) {
    constexpr int kBoxInset = 8;
    auto* facts = new FactList(fontMetrics().height() * 11 / 2);
    const QString session =
        tr("%1, since %2").arg(Words::mode(request.mode), Words::moment(request.sessionStarted));
    facts->add(tr("Workspace"),
               fill(tr("%1 · %2"), {{Words::path(request.workspace)}, muted(session)}, Tone::Muted));
    facts->add(tr("Tool"), {{Words::line(request.tool)}});
    facts->add(tr("Why it asks"), {{words.cause()}});
    if (targetIsCommand(request.capability))
        facts->add(tr("Command"), new Excerpt(tr("Command"), request.target), kBoxInset);
    else if (request.target.size() > Words::kLineBytes)
        facts->add(tr("In full"), new Excerpt(tr("Target"), request.target), kBoxInset);
    if (!request.details.empty() && request.capability == Capability::ChangesApply)
        facts->add(tr("Changes"), new Excerpt(tr("Changes"), request.details), kBoxInset);
    else if (!request.details.empty())
        facts->add(tr("With"), new Excerpt(tr("Other arguments"), request.details, Excerpt::Style::Code, 5),
                   kBoxInset);

    QHBoxLayout* heading = makeRow();
    heading->addWidget(makeHeading(tr("What Gatehouse knows")), 1);
    heading->addWidget(m_count);
    QVBoxLayout* column = makeColumn();
    column->addLayout(heading);
    column->addLayout(facts);
    return column;
}

QWidget* RequestView::makeWarning(const std::string& warning) {
    auto* banner = new Banner;
    banner->setObjectName("warning");
    banner->say(Tone::Caution, "warning",
                {strong(tr("Warning"), Tone::Caution), {u'\n' + Words::line(warning, 1000)}});
    return banner;
}

QWidget* RequestView::makeClaim(const protocol::ConsentRequest& request, int lines) {
    const QString title = tr("What %1 claims").arg(Words::line(request.agent));
    auto* heading = new Label(fill(tr("%1 · not verified"), {strong(title, Tone::Muted)}, Tone::Muted));
    heading->setIcon(iconOf("claim"));
    auto* quote = new Excerpt(title, request.reason, Excerpt::Style::Quote, lines);
    quote->setContentsMargins(heading->fontInfo().pixelSize() * 9 / 5, 0, 0, 0);

    QFrame* box = makeFrame("claim");
    box->setObjectName("claim");
    QVBoxLayout* column = makeColumn(box, 2, {14, 10, 14, 10});
    column->addWidget(heading);
    column->addWidget(quote);
    return box;
}

} // namespace gatehouse::ui

#include "moc_request_view.cpp"
