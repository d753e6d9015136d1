#include "tests/ui/insights_tour.h"

#include "sandbox/os/files.h"
#include "tests/bench/history/landmarks.h"
#include "tests/support/suite.h"
#include "tests/ui/stopwatch.h"
#include "ui/evidence/log_check.h"
#include "ui/insights/call_model.h"
#include "ui/insights/call_table.h"
#include "ui/insights/inquiry.h"
#include "ui/insights/insights_page.h"
#include "ui/window/console.h"
#include "ui/window/main_window.h"

#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace gatehouse::bench {
namespace {

struct Move {
    std::string name;
    std::function<void()> act;
    bool opensStory = false;
};

/// The console, with its window turned to Sandbox Insights.
class Visit {
public:
    explicit Visit(const protocol::Home& home) : m_console(home) {
        m_console.open(ui::Purpose::Window);
        find<QPushButton>("insightsPlace").click();
        m_page = &find<ui::InsightsPage>();
        m_table = &find<ui::CallTable>();
    }

    template <typename Part>
    Part& find(const char* name = nullptr) const {
        auto* part = m_console.window()->findChild<Part*>(QString(name));
        if (!part) throw std::runtime_error(fmt::format("the window has no {}", typeid(Part).name()));
        return *part;
    }

    /// Until the rows on view have their words, and the chart, the totals and any story are painted.
    Timing take(const Move& move) const {
        const QPointer<QWidget> oldStory = find<QWidget>("story").findChild<QScrollArea*>()->widget();
        const Timing timing =
            timeUntil(move.act, [&] { return showsAnswer() && !(move.opensStory && oldStory); });
        if (const auto& inquiry = find<ui::Inquiry>(); inquiry.state() == ui::Inquiry::State::Failed)
            throw std::runtime_error(inquiry.problem().message);
        return timing;
    }

    Move asking(std::string name, audit::CallFilter filter) const {
        filter.hidesLists = true;
        return {std::move(name), [this, filter] { m_page->ask({filter, {filter.since, filter.until}}); }};
    }

    Move scrolling(int percent) const {
        return {fmt::format("Scroll to {}%", percent), [this, percent] {
                    QScrollBar* bar = m_table->verticalScrollBar();
                    bar->setValue(bar->maximum() * percent / 100);
                }};
    }

    int rows() const { return m_table->model()->rowCount(); }

private:
    bool showsAnswer() const {
        if (m_page->isBusy()) return false;
        const ui::CallTable& table = *m_table;
        if (rows() == 0) return true;
        if (!table.isVisible()) return false;
        const int bottom = table.rowAt(table.viewport()->height() - 1);
        for (int row = table.rowAt(0); row <= (bottom < 0 ? rows() - 1 : bottom); ++row)
            if (table.model()->index(row, ui::CallModel::ActionColumn).data().isNull()) return false;
        return true;
    }

    ui::Console m_console;
    ui::InsightsPage* m_page = nullptr;
    ui::CallTable* m_table = nullptr;
};

std::vector<Move> movesOf(const Tour& tour, const Visit& visit) {
    using std::string;
    using std::chrono::days;
    const Time now = currentTime();
    return {visit.asking("Busiest agent", {.agent = string(kBusyAgent)}),
            visit.asking("Rarest agent", {.agent = string(kRareAgent)}),
            visit.asking("Tool", {.tool = "run_command"}),
            visit.asking("Allowed", {.decision = Decision::Allow}),
            visit.asking("Blocked", {.decision = Decision::Deny}),
            visit.asking("Session", {.session = tour.session}),
            visit.asking("Any alert", {.alert = ""}),
            visit.asking("Last 30 days", {.since = now - days(30)}),
            visit.asking("A week, half a year ago", {.since = now - days(187), .until = now - days(180)}),
            visit.asking("Busiest folder", {.path = string(kBusyFolder)}),
            visit.asking("Busiest file", {.path = string(kBusyFile)}),
            visit.asking("Rare file", {.path = string(kRareFile)}),
            visit.asking("Busiest host", {.host = string(kBusyHost)}),
            visit.asking("Rare host", {.host = string(kRareHost)}),
            visit.asking("Common word", {.words = string(kCommonWord)}),
            visit.asking("Three words", {.words = string(kSeveralWords)}),
            visit.asking("Agent, allowed, folder and word", {.agent = string(kBusyAgent),
                                                             .decision = Decision::Allow,
                                                             .path = string(kBusyFolder),
                                                             .words = "the"}),
            visit.asking("Clear the filters", {}),
            visit.scrolling(0),
            visit.scrolling(70),
            {"Select a call",
             [&visit] {
                 auto& table = visit.find<ui::CallTable>();
                 table.selectRow(table.rowAt(0));
             },
             true},
            visit.asking("Rare word", {.words = string(kRareWord)}),
            {"Jump to an old call", [&] { visit.find<ui::InsightsPage>().showCall(tour.call); }, true}};
}

std::int64_t peakMegabytes() {
    constexpr std::string_view kLabel = "VmHWM:";
    const std::string status = test::must(readFile("/proc/self/status", 1 << 16));
    return std::stoll(status.substr(status.find(kLabel) + kLabel.size())) * 1024 / 1'000'000;
}

} // namespace

void Tour::measure(std::int64_t launched) const {
    const Visit visit(home);
    const auto report = [&](std::string_view name, const Timing& timing) {
        fmt::print("{}\t{}\t{}\t{}\n", name, timing.total, timing.longestStall, visit.rows());
    };
    const qint64 stall = visit.take({.act = [] {}}).longestStall;
    if (visit.rows() == 0) throw std::runtime_error("the page lists no call");
    report("First screen, from the launch", {steadyMilliseconds() - launched, stall});

    for (const Move& move : movesOf(*this, visit))
        report(move.name, visit.take(move));

    const auto& check = visit.find<ui::LogCheck>();
    const Timing rest = timeUntil([] {}, [&] { return check.state() != ui::LogCheck::State::Checking; });
    if (check.state() != ui::LogCheck::State::Whole) throw std::runtime_error("the log did not verify");
    report("Verified, from the launch", {steadyMilliseconds() - launched, rest.longestStall});
    report("Pattern, which is a scan", visit.take(visit.asking({}, {.pattern = "zan.ibar"})));
    report("Peak memory, in MB", {peakMegabytes()});
}

void Tour::browse() const {
    const Visit visit(home);
    visit.take({.act = [] {}});
    fmt::print("browsing\n");
    std::fflush(stdout);
    while (true) {
        for (const Move& move : movesOf(*this, visit)) {
            move.act();
            QEventLoop pause;
            QTimer::singleShot(500, &pause, &QEventLoop::quit);
            pause.exec();
        }
    }
}

std::int64_t steadyMilliseconds() {
    return std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace gatehouse::bench
