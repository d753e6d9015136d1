#include "tests/bench/histories.h"

#include "tests/support/suite.h"

#include <unistd.h>

#include <filesystem>

namespace gatehouse::bench {
namespace {

namespace fs = std::filesystem;

bool isFresh(const std::string& folder) {
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(folder + "/audit.db", missing);
    return !missing && written > fs::last_write_time(HISTORY_PROGRAM) &&
           written > fs::file_time_type::clock::now() - std::chrono::days(1);
}

std::string historyOf(std::int64_t events) {
    std::string folder = fmt::format("{}/{}", HISTORIES_FOLDER, events);
    if (isFresh(folder)) return folder;

    fmt::print(stderr, "Writing a year of {} events to {}\n", withCommas(events), folder);
    const std::string draft = folder + ".new";
    fs::remove_all(draft);
    fs::remove_all(folder);
    const Launch generator{.arguments = {HISTORY_PROGRAM, draft, std::to_string(events)},
                           .environment = currentEnvironment(),
                           .descriptors = {-1, STDERR_FILENO, STDERR_FILENO}};
    if (test::must(Process::start(generator)).wait(std::chrono::hours(1)) != 0)
        test::must<void>(fail("the history could not be written"));
    fs::rename(draft, folder);
    ::sync();
    return folder;
}

} // namespace

void copyHistory(std::int64_t events, const test::Testbed& bed) {
    fs::copy(historyOf(events), bed.home().state, fs::copy_options::recursive);
    ::sync(); // or the first durable record would wait for the copy
}

std::string withCommas(std::int64_t number) {
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(number)).toStdString();
}

} // namespace gatehouse::bench
