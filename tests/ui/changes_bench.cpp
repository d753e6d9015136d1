// Times the Changes page on a large stage: gatehouse-bench-console [FILES]

#include "tests/support/mcp_client.h"
#include "tests/ui/stopwatch.h"
#include "ui/changes/change_view.h"
#include "ui/changes/diff_view.h"
#include "ui/changes/stage_review.h"
#include "ui/look/theme.h"
#include "ui/window/console.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QPushButton>

namespace gatehouse::bench {
namespace {

constexpr int kRuns = 3;

void measure(int files, int perFolder) {
    test::Testbed bed;
    test::McpClient agent(bed);
    const test::ToolResult staged =
        agent.run(fmt::format("for folder in $(seq {}); do mkdir $folder; for file in $(seq {}); do echo "
                              "$folder $file > $folder/$file.txt; done; done;"
                              "seq 200000 > long.txt",
                              files / perFolder, perFolder));
    if (staged.exitCode() != 0) throw std::runtime_error(staged.text);

    std::map<std::string, std::vector<Timing>> timings;
    for (int run = 0; run < kRuns; ++run) {
        ui::Console console(bed.home());
        timeUntil([&] { console.open(ui::Purpose::Window); },
                  [&] { return console.link().state() == ui::BrokerLink::State::Online; });
        const QWidget& window = *console.window();
        auto* view = window.findChild<ui::ChangeView*>();
        const auto* review = window.findChild<ui::StageReview*>();
        const auto* diff = window.findChild<ui::DiffView*>();
        const auto ready = [view] { return view->model()->index(0, 0); };
        const auto note = [&](const char* name, const std::function<void()>& act,
                              const std::function<bool()>& isDone) {
            timings[name].push_back(timeUntil(act, isDone));
        };
        note(
            "1. Open the page", [&] { window.findChild<QPushButton*>("changesPlace")->click(); },
            [&] { return view->isVisible(); });
        note(
            "2. Open a folder", [&] { view->expand(view->model()->index(0, 0, ready())); },
            [] { return true; });
        note(
            "3. Untick all", [&] { view->model()->setData(ready(), Qt::Unchecked, Qt::CheckStateRole); },
            [] { return true; });
        note(
            "4. Show 200,000 lines",
            [&] {
                view->setCurrentIndex(view->model()->index(view->model()->rowCount(ready()) - 1, 0, ready()));
            },
            [&] { return diff->textOnView().contains("+1\n+2\n"); });
        const ui::Item before = review->listing()->size();
        note(
            "5. Take in a new file",
            [&] { agent.start("write_file", {{"path", fmt::format("added-{}", run)}, {"content", ""}}); },
            [&] { return review->listing()->size() > before; });
    }

    fmt::print("\n{} changes, {} to a folder; {} runs, in ms\n{:<24}{:>8}{:>8}{:>16}\n", files, perFolder,
               kRuns, "", "median", "worst", "longest stall");
    for (auto& [name, runs] : timings) {
        std::ranges::sort(runs, {}, &Timing::total);
        fmt::print("{:<24}{:>8}{:>8}{:>16}\n", name, runs[runs.size() / 2].total, runs.back().total,
                   std::ranges::max(runs, {}, &Timing::longestStall).longestStall);
    }
    std::fflush(stdout);
}

} // namespace
} // namespace gatehouse::bench

int main(int argc, char** argv) try {
    const int files = argc > 1 ? QByteArray(argv[1]).toInt() : 50'000;
    if (files < 100)
        throw std::runtime_error("usage: gatehouse-bench-console [FILES], with at least 100 files");
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" SCREEN_FILE);
    const QApplication application(argc, argv);
    const gatehouse::ui::Theme theme;
    for (const int perFolder : {100, files})
        gatehouse::bench::measure(files, perFolder);
    return 0;
} catch (const std::exception& problem) {
    fmt::print(stderr, "{}\n", problem.what());
    return 1;
}
