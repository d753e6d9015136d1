#include "app/admin/log/commands.h"
#include "app/admin/log/progress_line.h"
#include "app/shared/output.h"
#include "broker/audit/index/update.h"
#include "broker/audit/priority.h"

namespace gatehouse::app {
namespace {

Result<> bringIndexUpToDate(const Invocation& given) {
    ProgressLine line;
    const auto progress = [&](audit::Seq done, audit::Seq total) { line.show("Indexing", total - done); };
    const audit::IndexOptions options{.watch = {progress}, .anew = given.has("--rebuild"), .thorough = true};
    const audit::Seq indexed =
        TRY(audit::atLowPriority([&] { return audit::updateIndex(given.home, options); }));
    line.clear();

    const audit::Seq left = TRY(audit::unindexedEvents(given.home));
    if (indexed == 0 && left >= audit::kEventsWorthIndexing)
        return fail(
            "cannot index the log without its audit.payload-key in {}; searches still work, by scanning",
            given.home.state);
    if (given.has("--json"))
        printJson({{"indexed", indexed}, {"unindexed", left}});
    else
        fmt::print("{}The index is up to date.\n",
                   indexed == 0 ? "" : fmt::format("Indexed {}. ", counted(indexed, "event")));
    return {};
}

} // namespace

void addIndexCommand(Command& program) {
    program.add("index", "Bring the search index up to date, and mend it")
        .flag("--rebuild", "Discard it first")
        .json()
        .footer(
            "A running broker keeps it up to date by itself. Answers are the same without it, only slower.")
        .runs(bringIndexUpToDate);
}

} // namespace gatehouse::app
