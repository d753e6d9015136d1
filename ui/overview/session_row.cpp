#include "ui/overview/session_row.h"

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

#include <array>

namespace gatehouse::ui {
namespace {

QWidget* cellOf(QLayout* content) {
    auto* cell = new QWidget;
    cell->setLayout(content);
    return cell;
}

/// Agent, mode, call, CPU and memory. Their widths depend on the row's alone, so all rows line up.
QHBoxLayout* layOutSessionCells(QFrame* row, const std::array<QWidget*, 5>& cells) {
    constexpr std::array kShares{22, 21, 37, 8, 12};
    QHBoxLayout* layout = makeRow(row, 12, Section::kRowMargins);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        cells[index]->setMinimumWidth(1);
        layout->addWidget(cells[index], kShares[index]);
    }
    return layout;
}

} // namespace

SessionRow::SessionRow(const LiveSession& session, const Clock& clock)
    : m_session(session),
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

    QHBoxLayout* cells =
        layOutSessionCells(this, {makeIdentity(), makeMode(), cellOf(stacked(m_call, m_state)),
                                  makeGauge(m_cpu, tr("CPU")), makeGauge(m_memory, tr("Memory"))});
    cells->addWidget(m_network);
    cells->addWidget(m_stop);
    connect(m_stop, &QPushButton::clicked, this, [this] { Q_EMIT stopWanted(m_session); });
    connect(m_network, &GuardedButton::chosen, this, [this] {
        Q_EMIT networkWanted(m_session, m_session.isCut ? NetworkState::On : NetworkState::Cut);
    });
}

QFrame* SessionRow::makeHeadings(bool narrow) {
    const auto name = [](const QString& text) { return new Line({muted(text)}, "small"); };
    auto* row = new QFrame;
    QHBoxLayout* cells =
        layOutSessionCells(row, {name(tr("Agent")), name(tr("Mode")), name(tr("Current call")),
                                 name(tr("CPU")), name(tr("Memory"))});
    cells->setContentsMargins(Section::kRowMargins - QMargins(0, 2, 0, 2));
    const auto [network, stop] = buttonWidths(narrow);
    cells->addSpacing(network + stop + 2 * cells->spacing());
    return row;
}

std::pair<int, int> SessionRow::buttonWidths(bool narrow) {
    constexpr int kIconAndPadding = 42;
    QFont font;
    font.setWeight(QFont::Medium);
    const auto widthOf = [&](const QString& text) {
        return kIconAndPadding + (narrow ? 0 : QFontMetrics(font).horizontalAdvance(u' ' + text) + 6);
    };
    return {std::max(widthOf(tr("Cut network")), widthOf(tr("Restore network"))), widthOf(tr("Stop"))};
}

QWidget* SessionRow::makeIdentity() const {
    if (m_session.server.empty())
        return cellOf(stacked(new Line({strong(Words::line(m_session.agent))}),
                              new Line({muted(Words::path(m_session.workspace))}, "small", Qt::ElideLeft)));
    QHBoxLayout* row = makeRow(nullptr, 4);
    row->addWidget(new Glyph(iconOf("branching")), 0, Qt::AlignTop);
    row->addLayout(stacked(new Line({{Words::line(m_session.server)}}),
                           new Line({muted(tr("For %1").arg(Words::line(m_session.agent)))}, "small")),
                   1);
    return cellOf(row);
}

QWidget* SessionRow::makeMode() const {
    const auto say = [](const char* icon, const QString& name, const QString& meaning,
                        Tone tone = Tone::Muted) {
        QHBoxLayout* row = makeRow();
        row->addWidget(new Glyph(iconOf(icon, tone)), 0, Qt::AlignTop);
        row->addLayout(stacked(new Line({{name}}), new Line({{meaning, tone, tone != Tone::Muted}}, "small")),
                       1);
        return cellOf(row);
    };
    switch (m_session.mode) {
    case Mode::Connected: return say("plug", tr("Connected"), tr("Tools sandboxed"));
    case Mode::Wrapped: return say("box", tr("Wrapped"), tr("Fully sandboxed"));
    case Mode::Hooked: return say("hook", tr("Hooked"), tr("Not sandboxed"), Tone::Caution);
    case Mode::Server: return say("box", tr("MCP server"), tr("Kept apart"));
    }
    std::unreachable();
}

QWidget* SessionRow::makeGauge(Gauge& gauge, const QString& name) {
    gauge = {new Line, new QProgressBar};
    gauge.figure->setAccessibleDescription(name);
    gauge.bar->setAccessibleName(name);
    gauge.bar->setTextVisible(false);
    QVBoxLayout* column = stacked(gauge.figure, gauge.bar);
    column->setSpacing(3);
    column->setAlignment(Qt::AlignVCenter);
    return cellOf(column);
}

void SessionRow::Gauge::show(const QString& text, double share) const {
    figure->setPhrase({text.isEmpty() ? muted("–") : Span{text}});
    bar->setVisible(!text.isEmpty());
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
               static_cast<double>(cpu) / 100 / QThread::idealThreadCount());
    m_memory.show(memory > 0 ? Words::size(memory) : QString(), static_cast<double>(memory) / kAllMemory);
    showCall();
    showButtons(narrow);
}

void SessionRow::guardButtons() {
    m_network->restartDelay();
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
    if (m_session.calls > 1) state.append(muted(" · " + tr("%1 calls").arg(Words::number(m_session.calls))));
    m_state->setPhrase(state);
}

void SessionRow::showButtons(bool narrow) {
    const bool isHooked = m_session.mode == Mode::Hooked;
    const QString action = m_session.isCut ? tr("Restore network") : tr("Cut network");
    m_network->setIcon(iconOf(m_session.isCut ? "link" : "unlink", Tone::Plain));
    m_network->setText(narrow ? QString() : u' ' + action);
    m_network->setAccessibleName(action);
    m_network->setEnabled(!isHooked || m_session.isCut);
    m_network->setToolTip(isHooked ? tr("A hooked client reaches the network by itself") : action);
    m_stop->setText(narrow ? QString() : u' ' + tr("Stop"));
    const auto [network, stop] = buttonWidths(narrow);
    m_network->setFixedWidth(network);
    m_stop->setFixedWidth(stop);
}

} // namespace gatehouse::ui

#include "moc_session_row.cpp"
