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
    : m_count((new Label({}, "small"))->unbroken()), m_showsOneOfSeveral(!request.command.empty()) {
    const RequestWords words(request);
    const bool isOutside = request.capability == Capability::HostExec;
    QVBoxLayout* column = makeColumn(this, 16, {24, isOutside ? 14 : 22, 24, 14});
    if (!isOutside) column->addLayout(makeHeadline(words));
    // Above the agent's text, which could otherwise be padded to push a warning out of sight.
    for (const std::string& warning : request.warnings)
        column->addWidget(makeWarning(warning));
    if (isOutside) column->addLayout(makeWholeCommand(request));
    column->addLayout(makeFacts(request, words));
    if (!request.reason.empty()) column->addWidget(makeClaim(request));
    column->addStretch();
    m_count->setObjectName("count");
    setCount(request.count);
}

void RequestView::setCount(std::int64_t count) {
    const int calls = static_cast<int>(count);
    const QString text = m_showsOneOfSeveral ? tr("One answer settles %n calls; one is shown", nullptr, calls)
                                             : tr("One answer settles %n identical calls", nullptr, calls);
    m_count->setPhrase(count > 1 ? Phrase{strong(text, Tone::Accent)} : Phrase{});
}

void RequestView::markEnded() {
    if (m_stakes) m_stakes->setPhrase({muted(tr("This request has ended."))});
    setCount(1);
}

bool RequestView::showsEndOfCommand() const {
    if (!m_wholeCommand) return true;
    return !m_wholeCommand->hidesRest() &&
           m_wholeCommand->geometry().bottom() <= visibleRegion().boundingRect().bottom();
}

QLayout* RequestView::makeHeadline(const RequestWords& words) {
    auto* headline = new Label(words.headline(), "title");
    headline->setObjectName("headline");
    QVBoxLayout* text = makeColumn(nullptr, 0);
    text->addWidget(headline);
    m_stakes = new Label({muted(words.stakes())});
    text->addWidget(m_stakes);
    QHBoxLayout* row = makeRow(nullptr, 16);
    row->addWidget(new IconTile(iconOf(words.icon(), Tone::Accent)), 0, Qt::AlignTop);
    row->addLayout(text, 1);
    return row;
}

QLayout* RequestView::makeWholeCommand(const protocol::ConsentRequest& request) {
    constexpr int kMostLines = 512; // more would make the dialog slow to open
    m_wholeCommand = new Excerpt(tr("Command"), request.target, Excerpt::Style::Code, kMostLines);
    QVBoxLayout* column = makeColumn();
    column->addWidget(makeHeading(tr("What would run as you")));
    column->addWidget(m_wholeCommand);
    return column;
}

QLayout* RequestView::makeFacts(const protocol::ConsentRequest& request, const RequestWords& words) {
    auto* facts = new FactList(fontMetrics().height() * 11 / 2);
    const QString session =
        tr("%1, since %2").arg(Words::mode(request.mode), Words::moment(request.sessionStarted));
    addRecipients(*facts, request, words);
    facts->add(tr("Workspace"),
               fill(tr("%1 · %2"), {{Words::path(request.workspace)}, muted(session)}, Tone::Muted));
    facts->add(tr("Tool"), {{Words::line(request.tool)}});
    facts->add(tr("Why it asks"), {{words.cause()}});
    addTexts(*facts, request);

    QHBoxLayout* heading = makeRow();
    heading->addWidget(makeHeading(tr("What Gatehouse knows")), 1);
    heading->addWidget(m_count);
    QVBoxLayout* column = makeColumn();
    column->addLayout(heading);
    column->addLayout(facts);
    return column;
}

void RequestView::addRecipients(FactList& facts, const protocol::ConsentRequest& request,
                                const RequestWords& words) {
    if (const QString whole = Words::target(request.capability, request.target);
        request.capability == Capability::NetConnect && whole != Words::host(request.target))
        facts.add(tr("Full name"), {{whole}});
    if (const QString place = words.place(); !place.isEmpty()) facts.add(tr("That is"), {strong(place)});
    if (!request.secrets.empty())
        facts.add(
            request.secrets.size() == 1 ? tr("Secret") : tr("Secrets"),
            fill(tr("%1 · added by Gatehouse, never seen by the agent"), {{words.secrets()}}, Tone::Muted));
    if (!request.recipients.empty()) facts.add(tr("Sent to"), {{Words::hosts(request.recipients)}});
    if (words.isSignature() && !request.details.empty())
        facts.add(tr("Signature"), {{Words::paragraph(request.details)}});
}

void RequestView::addTexts(FactList& facts, const protocol::ConsentRequest& request) {
    constexpr int kBoxInset = 8;
    constexpr int kFewLines = 5;
    const auto add = [&](const QString& label, const QString& name, const std::string& text, int lines = 8) {
        if (!text.empty()) facts.add(label, new Excerpt(name, text, Excerpt::Style::Code, lines), kBoxInset);
    };
    if (request.capability == Capability::Exec) add(tr("Command"), tr("Command"), request.target);
    if (!targetIsCommand(request.capability) && request.target.size() > Words::kLineBytes)
        add(tr("In full"), tr("Target"), request.target);
    add(tr("Command"), tr("Command"), request.command, kFewLines);

    if (request.capability == Capability::ChangesApply)
        add(tr("Changes"), tr("Changes"), request.details);
    else if (request.capability == Capability::NetConnect)
        add(tr("Request"), tr("Request"), request.details, kFewLines);
    else if (!RequestWords(request).isSignature())
        add(tr("With"), tr("Other arguments"), request.details, kFewLines);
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
