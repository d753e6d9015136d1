#include "app/admin/changes/commands.h"
#include "app/admin/changes/overview.h"
#include "app/shared/output.h"

namespace gatehouse::app {
namespace {

Result<json::value> askAboutStages(const Invocation& given, protocol::ControlVerb verb,
                                   json::object with = {}) {
    protocol::Client broker(TRY(protocol::connectOrStartBroker(given.home, protocol::Door::Control)));
    return broker.ask(verb, std::move(with));
}

std::string ageOf(const protocol::StageSummary& stage) {
    using namespace std::chrono;
    const Duration age = currentTime() - stage.modified;
    if (stage.sessions > 0) return "in use";
    if (age >= days(2)) return counted(floor<days>(age).count(), "day") + " ago";
    if (age >= hours(1)) return counted(floor<hours>(age).count(), "hour") + " ago";
    return age >= minutes(1) ? counted(floor<minutes>(age).count(), "minute") + " ago" : "just now";
}

Result<> listStages(const Invocation& given) {
    const json::value stages =
        TRY(askAboutStages(given, protocol::ControlVerb::StagesList, {{"sizes", true}}));
    if (given.has("--json")) {
        printJson(stages);
    } else if (stages.as_array().empty()) {
        fmt::print("There is no stage.\n");
    } else {
        std::vector<std::vector<std::string>> rows{
            {"AGENT", "TO REVIEW", "UNDO", "SIZE", "CHANGED", "WORKSPACE"}};
        for (const json::value& each : stages.as_array()) {
            const protocol::StageSummary stage = protocol::readStageSummary(each.as_object());
            rows.push_back(
                {stage.agent,
                 stage.changes + stage.commits == 0 ? "nothing" : amountOfWork(stage.changes, stage.commits),
                 stage.canUndo ? "yes" : "no", sizeInWords(stage.bytes), ageOf(stage), stage.workspace});
        }
        printTable(rows);
    }
    return {};
}

Result<> pruneStages(const Invocation& given) {
    const json::value result = TRY(askAboutStages(given, protocol::ControlVerb::StagesPrune));
    if (given.has("--json"))
        printJson(result);
    else
        fmt::print("Freed {}. Unreviewed work is kept.\n",
                   sizeInWords(integerAt(result.as_object(), "freed").value_or(0)));
    return {};
}

} // namespace

void addStagesCommands(Command& program) {
    Command& stages = program.add("stages", "List what is staged everywhere, and free space");
    stages.add("list", "List each agent's stage in each workspace, with its size and age")
        .json()
        .runs(listStages);
    stages.add("prune", "Free caches and old undo data, but never unreviewed work").json().runs(pruneStages);
}

} // namespace gatehouse::app
