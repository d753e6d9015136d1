#include "ui/overview/session_row.h"

#include "ui/common/isolation_words.h"
#include "ui/common/words.h"
#include "ui/consent/consent_dialog.h"
#include "ui/consent/guarded_button.h"
#include "ui/look/icons.h"
#include "ui/overview/line.h"
#include "ui/overview/section.h"

#include <QProgressBar>
#include <QThread>
#include <QtMath>

#include <unistd.h>

namespace gatehouse::ui {
namespace {

QWidget* cellOf(QLayout* content) {
    auto* cell = new QWidget;
    cell->setLayout(content);
    return cell;
}

/// The cells' widths depend on the row's alone, so all rows line up.
QHBoxLayout* layOutSessionCells(QFrame* row, QWidget* agent, QWidget* mode, QWidget* call, QWidget* usage) {
    for (QWidget* elastic : {agent, call}) {
        elastic->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        elastic->setMinimumWidth(1);
    }
    QHBoxLayout* layout = makeRow(row, 12, Section::kRowMargins);
    layout->addWidget(agent, 3);
    layout->addWidget(mode);
    layout->addWidget(call, 5);
    layout->addWidget(usage);
    return layout;
}

} // namespace

SessionRow::SessionRow(const LiveSession& session, const Clock& clock)
    : m_session(session),
      m_confinement(new Line({}, "small")),
      m_call(new Line),
      m_state(new Line({}, "small")),
      m_network(new GuardedButton(clock, ConsentDialog::kDenyDelay)),
      m_stop(makeButton({}, "slim")) {
    setObjectName(QString::fromStdString(session.id));
    m_network->setObjectName("network");
    m_network->setAutoDefault(true);
    setRole(m_network, "slim");
    m_stop->setObjectName("stop");
    m_stop->setIcon(iconOf("stop", Tone::Plain));
    m_stop->setAccessibleName(tr("Stop"));
    m_stop->setToolTip(tr("Stop this session"));
    const QString whose = tr("%1 in %2")
                              .arg(Words::line(session.server.empty() ? session.agent : session.server),
                                   Words::path(session.workspace));
    m_network->setAccessibleDescription(whose);
    m_stop->setAccessibleDescription(whose);

    m_usage = makeRow(nullptr, 0);
    m_usage->addWidget(makeGauge(m_cpu, tr("CPU")), 1);
    m_usage->addWidget(makeGauge(m_memory, tr("Memory")), 1);
    QWidget* mode = makeMode();
    mode->setFixedWidth(widths(false).mode);
    QHBoxLayout* cells =
        layOutSessionCells(this, makeIdentity(), mode, cellOf(stacked(m_call, m_state)), cellOf(m_usage));
    cells->addWidget(m_network);
    cells->addWidget(m_stop);
    connect(m_stop, &QPushButton::clicked, this, [this] { Q_EMIT stopWanted(m_session); });
    connect(m_network, &GuardedButton::chosen, this, [this] {
        Q_EMIT networkWanted(m_session, m_session.isCut ? NetworkState::On : NetworkState::Cut);
    });
}

QFrame* SessionRow::makeHeadings(bool narrow) {
    const auto name = [](const QString& text) { return new Line({muted(text)}, "small"); };
    const Widths wide = widths(narrow);
    QHBoxLayout* figures = makeRow(nullptr, 12);
    figures->addWidget(name(narrow ? tr("Load") : tr("CPU")), 1);
    if (!narrow) figures->addWidget(name(tr("Memory")), 1);
    QWidget* usage = cellOf(figures);
    usage->setFixedWidth(wide.usage);
    QWidget* mode = name(tr("Mode"));
    mode->setFixedWidth(wide.mode);
    auto* row = new QFrame;
    QHBoxLayout* cells = layOutSessionCells(row, name(tr("Agent")), mode, name(tr("Current call")), usage);
    cells->setContentsMargins(Section::kRowMargins - QMargins(0, 2, 0, 2));
    cells->addSpacing(wide.network + wide.stop + 2 * cells->spacing());
    return row;
}

SessionRow::Widths SessionRow::widths(bool narrow) {
    constexpr int kIconAndPadding = 42;
    QFont font;
    font.setWeight(QFont::Medium);
    const QFontMetrics metrics(font);
    const auto button = [&](const QString& text) {
        return kIconAndPadding + (narrow ? 0 : metrics.horizontalAdvance(u' ' + text) + 6);
    };
    // "Not sandboxed" is never cut short.
    int mode = 0;
    const QString guest = IsolationWords::name(Isolation::Microvm);
    for (const QString& words :
         {tr("Connected"), tr("Wrapped"), tr("Hooked"), tr("MCP server"), tr("Not sandboxed"),
          tr("Tools sandboxed"), tr("Fully sandboxed"), tr("Kept apart"), tr("Tools in %1").arg(guest),
          tr("Fully in %1").arg(guest), tr("Apart, in %1").arg(guest)})
        mode = std::max(mode, metrics.horizontalAdvance(words));
    const int figure = metrics.horizontalAdvance(Words::size(888 << 20)) + 4;
    return {.mode = mode + metrics.height() + 8,
            .usage = narrow ? figure : 2 * figure + 24,
            .network = std::max(button(tr("Cut network")), button(tr("Restore network"))),
            .stop = button(tr("Stop"))};
}

QWidget* SessionRow::makeIdentity() const {
    if (m_session.parent.empty())
        return cellOf(stacked(new Line({strong(Words::line(m_session.agent))}),
                              new Line({muted(Words::path(m_session.workspace))}, "small", Qt::ElideLeft)));
    const bool isServer = !m_session.server.empty();
    const int depth = std::max(0, static_cast<int>(m_session.lineage.size()) - 2);
    const QString role = isServer ? tr("For %1").arg(Words::line(m_session.agent))
                                  : tr("Spawned by %1").arg(Words::line(m_session.parentsAgent));
    QHBoxLayout* row = makeRow(nullptr, 4, {depth * fontMetrics().height(), 0, 0, 0});
    row->addWidget(new Glyph(iconOf("branching")), 0, Qt::AlignTop);
    row->addLayout(stacked(new Line({{Words::line(isServer ? m_session.server : m_session.agent)}}),
                           new Line({muted(role)}, "small")),
                   1);
    return cellOf(row);
}

QWidget* SessionRow::makeMode() {
    const auto say = [this](const char* icon, const QString& name, Tone tone = Tone::Muted) {
        QHBoxLayout* row = makeRow();
        row->addWidget(new Glyph(iconOf(icon, tone)), 0, Qt::AlignTop);
        row->addLayout(stacked(new Line({{name}}), m_confinement), 1);
        return cellOf(row);
    };
    switch (m_session.mode) {
    case Mode::Connected: return say("plug", tr("Connected"));
    case Mode::Wrapped: return say("box", tr("Wrapped"));
    case Mode::Hooked: return say("hook", tr("Hooked"), Tone::Caution);
    case Mode::Server: return say("box", tr("MCP server"));
    }
    std::unreachable();
}

void SessionRow::showConfinement() {
    const auto say = [this](const QString& usually, const QString& inGuest) {
        const Isolation level = m_session.isolation;
        m_confinement->setPhrase(
            {muted(level == Isolation::Namespace ? usually : inGuest.arg(IsolationWords::name(level)))});
    };
    switch (m_session.mode) {
    case Mode::Connected: return say(tr("Tools sandboxed"), tr("Tools in %1"));
    case Mode::Wrapped: return say(tr("Fully sandboxed"), tr("Fully in %1"));
    case Mode::Hooked: return m_confinement->setPhrase({strong(tr("Not sandboxed"), Tone::Caution)});
    case Mode::Server: return say(tr("Kept apart"), tr("Apart, in %1"));
    }
}

QWidget* SessionRow::makeGauge(Gauge& gauge, const QString& name) {
    gauge = {new Line, new QProgressBar};
    gauge.figure->setAccessibleDescription(name);
    gauge.bar->setAccessibleName(name);
    gauge.bar->setTextVisible(false);
    gauge.bar->setFormat({});
    QVBoxLayout* column = stacked(gauge.figure, gauge.bar);
    column->setSpacing(3);
    column->setAlignment(Qt::AlignVCenter);
    gauge.bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return cellOf(column);
}

void SessionRow::Gauge::show(const QString& text, double share, bool narrow) const {
    figure->setPhrase({text.isEmpty() ? muted("–") : Span{text}});
    bar->setVisible(!text.isEmpty() && !narrow);
    bar->setValue(std::clamp(qCeil(share * 100), 0, 100));
}

void SessionRow::present(const LiveSession& session, bool narrow) {
    static const double kAllMemory =
        static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * static_cast<double>(::sysconf(_SC_PAGESIZE));
    if (session.isCut != m_session.isCut) guardButtons();
    m_session = session;
    const std::int64_t memory = session.memory.value_or(0);
    const std::int64_t cpu = session.cpuPercent.value_or(0);
    m_cpu.show(memory > 0 ? tr("%1%").arg(Words::number(cpu)) : QString(),
               static_cast<double>(cpu) / 100 / QThread::idealThreadCount(), narrow);
    m_memory.show(memory > 0 ? Words::size(memory) : QString(), static_cast<double>(memory) / kAllMemory,
                  narrow);
    m_usage->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_usage->setSpacing(narrow ? 0 : 12);
    m_usage->parentWidget()->setFixedWidth(widths(narrow).usage);
    showConfinement();
    showCall();
    showButtons(narrow);
}

void SessionRow::guardButtons() {
    m_network->restartDelay();
}

void SessionRow::noteShift() {
    if (m_session.isCut) guardButtons();
}

void SessionRow::moveEvent(QMoveEvent* /*event*/) {
    noteShift();
}

void SessionRow::showCall() {
    const auto& call = m_session.call;
    const bool isCommand = call && m_session.server.empty() && !call->target.empty() &&
                           (call->tool == "run_command" || call->tool == "run");
    if (m_call->property("role") != (isCommand ? "code" : "plain"))
        setRole(m_call, isCommand ? "code" : "plain");
    if (isCommand)
        m_call->setPhrase({{Words::line(call->target)}});
    else if (!call || !m_session.server.empty())
        m_call->setPhrase({{call ? tr("Serving") : tr("Idle")}});
    else if (call->target == call->tool)
        m_call->setPhrase({{Words::line(call->tool)}});
    else
        m_call->setPhrase(
            {{Words::line(call->tool) + u' '}, muted(Words::path(call->target, m_session.workspace))});

    Phrase state;
    if (m_session.isCut) state = {strong(tr("Network cut"), Tone::Caution), muted(" · ")};
    if (!call)
        state.append(muted(tr("Session began %1").arg(Words::moment(m_session.started))));
    else if (call->waiting)
        state.append({tr("Waiting for your answer"), Tone::Accent});
    else
        state.append(muted(tr("Running for %1").arg(Words::duration(call->elapsed))));
    if (m_session.calls > 1)
        state.append(muted(" · " + tr("%Ln calls", nullptr, static_cast<int>(m_session.calls))));
    m_state->setPhrase(state);
}

void SessionRow::showButtons(bool narrow) {
    const bool isHooked = m_session.mode == Mode::Hooked;
    const QString action = m_session.isCut ? tr("Restore network") : tr("Cut network");
    m_network->setIcon(iconOf(m_session.isCut ? "globe" : "unlink", Tone::Plain));
    m_network->setText(narrow ? QString() : u' ' + action);
    m_network->setAccessibleName(action);
    m_network->setEnabled(!isHooked || m_session.isCut);
    m_network->setToolTip(isHooked ? tr("A hooked client reaches the network by itself") : action);
    m_stop->setText(narrow ? QString() : u' ' + tr("Stop"));
    m_network->setFixedWidth(widths(narrow).network);
    m_stop->setFixedWidth(widths(narrow).stop);
}

} // namespace gatehouse::ui

#include "moc_session_row.cpp"
