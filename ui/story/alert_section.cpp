#include "ui/story/alert_section.h"

#include "ui/common/excerpt.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"
#include "ui/story/decisions.h"
#include "ui/wording/broker_words.h"

#include <ranges>

namespace gatehouse::ui {

void AlertSection::addAllOfCall() {
    const auto isAlert = [](const audit::Event& event) {
        return event.type() == audit::EventType::AlertRaised;
    };
    if (std::ranges::none_of(m_story.call.events, isAlert)) return;
    m_column.addHeading(tr("Alerts"));
    for (const audit::Event& alert :
         m_story.call.events | std::views::filter(isAlert) | std::views::take(StoryColumn::kMostItems))
        add(alert);
}

void AlertSection::add(const audit::Event& alert) {
    const std::string kind = textAt(alert.fields, "kind");
    m_column.add(new Label({{BrokerWords::sentences(textAt(alert.fields, "reason"))}}),
                 m_story.isCall ? 0 : 12);
    if (const auto findings = m_story.findings.find(alert.seq); findings != m_story.findings.end())
        addFindings(findings->second);
    if (const auto path = m_story.flows.find(alert.seq); path != m_story.flows.end()) addPath(path->second);
    m_column.add(m_column.linkToCalls(
        {{tr("Show all with this kind of alert"), Tone::Accent}},
        tr("Show every call that an alert of the kind %1 concerns").arg(Words::line(kind)), {.alert = kind}));
}

void AlertSection::addFindings(const audit::Content& findings) {
    constexpr std::size_t kMostFindings = 5;
    constexpr int kLinesOfEach = 4;
    if (!m_column.isReadable(findings)) return;
    const json::value found = parseJson(findings.bytes).value_or(json::value());
    if (!found.is_array()) return;
    for (const json::value& each : found.get_array() | std::views::take(kMostFindings)) {
        if (!each.is_object()) continue;
        const json::object& finding = each.get_object();
        const QString what = BrokerWords::finding(textAt(finding, "what"));
        m_column.add(new Label(
            {muted(tr("Found %1 · rule %2").arg(what, Words::line(textAt(finding, "rule"))))}, "small"));
        if (const std::string excerpt = textAt(finding, "excerpt"); !excerpt.empty())
            m_column.add(new Excerpt(what, excerpt, Excerpt::Style::Code, kLinesOfEach));
    }
}

void AlertSection::addPath(const audit::FlowPath& path) {
    QFrame* card = makeFrame("card");
    card->setObjectName("flowPath");
    auto* steps = new FactList(m_column.nameWidth());
    makeColumn(card, 0, {12, 10, 12, 10})->addLayout(steps);
    if (path.instructions)
        addStep(*steps, "warning", tr("Told"), Tone::Caution,
                makeOrigin(*path.instructions, tr("Text aimed at the model")));
    addStep(*steps, "file", tr("From"), Tone::Muted, makeOrigin(path.value, kindOfSource(path.sourceKind)));
    addStep(*steps, "below", tr("To"), Tone::Muted, makeDestination(path));
    if (path.answer) {
        const json::object& answer = path.answer->fields;
        const VerdictLook look = lookOf(verdictOf(
            enumAt<Decision>(answer, "decision").value_or(Decision::Deny), enumAt<AnsweredBy>(answer, "by")));
        addStep(*steps, look.icon, look.word, look.tone, new Label({{Decisions::answererOf(answer)}}));
    }
    m_column.add(card);
}

void AlertSection::addStep(FactList& steps, const QString& icon, const QString& name, Tone tone,
                           QWidget* what) {
    Label* label = (new Label({{name, tone}}))->unbroken();
    label->setIcon(iconOf(icon, tone));
    steps.add(label, what);
}

QWidget* AlertSection::makeOrigin(const audit::Origin& origin, const QString& note) {
    auto* step = new QWidget;
    QVBoxLayout* lines = makeColumn(step, 0);
    lines->addWidget(
        origin.source.starts_with('/')
            ? m_column.linkToPath({{Words::path(origin.source, m_story.workspace()), Tone::Accent}},
                                  origin.source)
            : new Label({{Words::line(origin.source)}}));
    lines->addWidget(new Label({muted(note)}, "small"));
    if (origin.callStart && origin.callStart != m_story.first().seq)
        lines->addWidget(m_column.linkToRow(tr("Show the call that read it"), *origin.callStart));
    return step;
}

QWidget* AlertSection::makeDestination(const audit::FlowPath& path) {
    auto* step = new QWidget;
    QVBoxLayout* lines = makeColumn(step, 0);
    if (path.capability == Capability::NetConnect)
        lines->addWidget(
            m_column.linkToHost({{Words::host(path.destination), Tone::Accent}}, path.destination));
    else
        lines->addWidget(
            new Label({{path.capability == Capability::HostExec ? tr("A command with no sandbox")
                                                                : Words::line(path.destination)}}));
    lines->addWidget(new Label({muted(formOf(path.encoding))}, "small"));
    return step;
}

QString AlertSection::kindOfSource(const std::string& kind) {
    if (kind == "file") return tr("A file outside the workspace");
    if (kind == "folder") return tr("In a folder outside the workspace");
    if (kind == "server") return tr("A private server");
    if (kind == "watched") return tr("A watched file");
    if (kind == "credential") return tr("It looks like a credential");
    return tr("Private data");
}

QString AlertSection::formOf(const std::string& encoding) {
    if (encoding.empty()) return tr("Encrypted: Gatehouse cannot see what is sent");
    if (encoding == "plain") return tr("As plain text");
    if (encoding == "url") return tr("URL-encoded");
    return tr("Encoded as %1").arg(Words::line(encoding));
}

} // namespace gatehouse::ui
