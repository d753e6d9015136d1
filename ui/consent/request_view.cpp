#include "ui/consent/request_view.h"

#include "ui/common/excerpt.h"
#include "ui/common/fact_list.h"
#include "ui/common/isolation_words.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/tool_difference.h"
#include "ui/common/words.h"
#include "ui/consent/argument_view.h"
#include "ui/consent/request_words.h"
#include "ui/look/icons.h"
#include "ui/wording/broker_words.h"

#include <QPainter>

#include <algorithm>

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

Phrase lineageOf(const protocol::ConsentRequest& request) {
    QStringList above;
    for (const std::string& agent : request.startedBy)
        above.append(Words::line(agent));
    return fill(RequestView::tr("%1 · no answer to a spawned agent outlasts it"),
                {strong(above.join(RequestView::tr(", under ")))}, Tone::Muted);
}

} // namespace

RequestView::RequestView(const protocol::ConsentRequest& request)
    : m_count((new Label({}, "small"))->unbroken()), m_showsOneOfSeveral(!request.command.empty()) {
    const RequestWords words(request);
    const bool isOutside = words.leavesSandbox();
    QVBoxLayout* column = makeColumn(this, 16, {24, isOutside ? 14 : 22, 24, 14});
    if (!isOutside) column->addLayout(makeHeadline(words));
    if (request.mode == Mode::Hooked) column->addWidget(makeHookedNotice(request));
    // Above the agent's text, which could otherwise be padded to push a warning out of sight.
    for (const std::string& warning : request.warnings)
        column->addWidget(makeWarning(warning));
    if (request.toolChange) column->addWidget(makeToolChange(*request.toolChange));
    if (request.capability == Capability::HostExec) column->addLayout(makeWholeCommand(request));
    if (request.capability == Capability::ToolCall || !request.arguments.empty())
        column->addLayout(makeArguments(request));
    column->addLayout(makeFacts(request, words));
    if (!request.description.empty()) {
        QWidget* description = makeQuote(tr("What the server says this does"), request.description, 4);
        description->setObjectName("description");
        column->addWidget(description);
    }
    if (!request.reason.empty()) column->addWidget(makeClaim(request));
    column->addStretch();
    m_count->setObjectName("count");
    setCount(request.count);
}

void RequestView::setCount(std::int64_t count) {
    const int calls = static_cast<int>(count);
    const QString text = m_showsOneOfSeveral
                             ? tr("One answer settles %Ln calls; one is shown", nullptr, calls)
                             : tr("One answer settles %Ln identical calls", nullptr, calls);
    m_count->setPhrase(count > 1 ? Phrase{strong(text, Tone::Accent)} : Phrase{});
}

void RequestView::markEnded() {
    if (m_stakes) m_stakes->setPhrase({muted(tr("This request has ended."))});
    setCount(1);
}

bool RequestView::showsAllToBeRead() const {
    return std::ranges::all_of(m_toBeRead, [this](const QWidget* part) {
        QList<const Excerpt*> texts = part->findChildren<const Excerpt*>();
        if (const auto* whole = qobject_cast<const Excerpt*>(part)) texts.append(whole);
        return std::ranges::none_of(texts, &Excerpt::hidesRest) &&
               part->geometry().bottom() <= visibleRegion().boundingRect().bottom();
    });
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
    m_toBeRead.append(new Excerpt(tr("Command"), request.target, Excerpt::Style::Code, kMostLines));
    QVBoxLayout* column = makeColumn();
    column->addWidget(makeHeading(tr("What would run as you")));
    column->addWidget(m_toBeRead.last());
    return column;
}

QLayout* RequestView::makeArguments(const protocol::ConsentRequest& request) {
    QVBoxLayout* column = makeColumn();
    column->addWidget(
        makeHeading(request.arguments.empty() ? tr("With no arguments") : tr("With these arguments")));
    if (request.arguments.empty()) return column;
    m_toBeRead.append(new ArgumentView(request.arguments));
    column->addWidget(m_toBeRead.last());
    return column;
}

QWidget* RequestView::makeToolChange(const protocol::ToolChange& change) {
    auto* warning = new Label({strong(tr("This tool has changed since it was first seen"), Tone::Caution),
                               {u'\n' + tr("Allow accepts the change. Deny if you did not expect it.")}});
    warning->setIcon(iconOf("warning", Tone::Caution));
    QFrame* box = makeFrame("caution");
    box->setObjectName("toolChange");
    QVBoxLayout* column = makeColumn(box, 8, {14, 9, 14, 10});
    column->addWidget(warning);
    auto* difference = new ToolDifference(change);
    difference->setContentsMargins(warning->fontInfo().pixelSize() * 9 / 5, 0, 0, 0);
    column->addWidget(difference);
    m_toBeRead.append(box);
    return box;
}

QLayout* RequestView::makeFacts(const protocol::ConsentRequest& request, const RequestWords& words) {
    auto* facts = new FactList(fontMetrics().height() * 11 / 2);
    const QString session =
        tr("%1, since %2").arg(Words::mode(request.mode), Words::moment(request.sessionStarted));
    addRecipients(*facts, request, words);
    if (!request.server.empty())
        facts->add(tr("Server"),
                   fill(tr("%1 · asks from its own sandbox, and works for %2"),
                        {{Words::line(request.server)}, {Words::line(request.agent)}}, Tone::Muted));
    if (!request.startedBy.empty()) facts->add(tr("Started by"), lineageOf(request));
    facts->add(tr("Workspace"),
               fill(tr("%1 · %2"), {{Words::path(request.workspace)}, muted(session)}, Tone::Muted));
    if (request.isolation) facts->add(tr("Sandbox"), IsolationWords::explained(*request.isolation));
    if (request.server.empty() && request.capability != Capability::ToolCall)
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
        facts.add(request.secrets.size() == 1 ? tr("Secret") : tr("Secrets"),
                  fill(request.server.empty() ? tr("%1 · added by Gatehouse, never seen by the agent")
                                              : tr("%1 · added by Gatehouse"),
                       {{words.secrets()}}, Tone::Muted));
    if (!request.recipients.empty()) facts.add(tr("Sent to"), {{Words::hosts(request.recipients)}});
    if (words.isSignature() && !request.details.empty())
        facts.add(tr("Signature"), {{BrokerWords::signature(request.details)}});
}

void RequestView::addTexts(FactList& facts, const protocol::ConsentRequest& request) {
    constexpr int kFewLines = 5;
    const auto add = [&](const QString& label, const QString& name, const std::string& text, int lines = 8) {
        if (!text.empty())
            facts.add(label, new Excerpt(name, text, Excerpt::Style::Code, lines), Excerpt::kInset);
    };
    if (request.capability == Capability::Exec) add(tr("Command"), tr("Command"), request.target);
    if (!targetIsCommand(request.capability) && request.target.size() > Words::kLineBytes)
        add(tr("In full"), tr("Target"), request.target);
    add(tr("Command"), tr("Command"), request.command, kFewLines);

    if (request.capability == Capability::ChangesApply)
        add(tr("Changes"), tr("Changes"), request.details);
    else if (request.capability == Capability::AgentSpawn)
        add(tr("Handed"), tr("What is handed, and the task"), request.details, 2 * kFewLines);
    else if (request.capability == Capability::NetConnect)
        add(tr("Request"), tr("Request"), request.details, kFewLines);
    else if (!RequestWords(request).isSignature())
        add(tr("With"), tr("Other arguments"), request.details, kFewLines);
}

QWidget* RequestView::makeWarning(const std::string& warning) {
    auto* banner = new Banner;
    banner->setObjectName("warning");
    banner->say(Tone::Caution, "warning",
                Phrase{strong(tr("Warning"), Tone::Caution), {"\n"}} + BrokerWords::phrase(warning));
    return banner;
}

QWidget* RequestView::makeHookedNotice(const protocol::ConsentRequest& request) {
    auto* banner = new Banner;
    banner->setObjectName("hooked");
    banner->say(Tone::Bad, "outside",
                {strong(tr("Nothing is sandboxed or staged"), Tone::Bad),
                 {u'\n' + tr("%1 does this itself. Gatehouse only asks and records, and cannot undo it.")
                              .arg(Words::line(request.agent))}});
    return banner;
}

QWidget* RequestView::makeClaim(const protocol::ConsentRequest& request, int lines) {
    return makeQuote(tr("What %1 claims").arg(Words::line(request.agent)), request.reason, lines);
}

QWidget* RequestView::makeQuote(const QString& title, const std::string& text, int lines) {
    auto* heading = new Label(fill(tr("%1 · not verified"), {strong(title, Tone::Muted)}, Tone::Muted));
    heading->setIcon(iconOf("claim"));
    auto* quote = new Excerpt(title, text, Excerpt::Style::Quote, lines);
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
