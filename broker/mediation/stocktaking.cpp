#include "broker/mediation/stocktaking.h"

#include "broker/stage/review/upkeep.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

using FoldersByProject = std::map<std::pair<std::string, std::string>, std::vector<stage::StoredFolder>>;

Task<FoldersByProject> findProjects(Services& services) {
    co_return co_await services.loop.offload([&] {
        FoldersByProject found;
        for (const stage::StoredFolder& folder : stage::storedFolders(services.home))
            found[{folder.key.agent, folder.key.workspace}].push_back(folder);
        return found;
    });
}

} // namespace

Task<std::vector<protocol::StageSummary>> listStages(Services& services, Listing listing) {
    stage::Projects& projects = services.reviews.projects();
    std::vector<protocol::StageSummary> summaries;
    const FoldersByProject found = co_await findProjects(services);
    for (const auto& entry : found) {
        // Merely asking about an agent makes its project's own folder.
        if (entry.second.size() == 1 && entry.second.front().key.folder.empty()) continue;
        auto shared = projects.open(entry.first.first, entry.first.second);
        auto summary = co_await shared->use([&](stage::Project& project) -> Result<protocol::StageSummary> {
            // One whose folder has gone is still listed, with its size.
            std::ignore = project.catchUp(stage::Care::Usual);
            protocol::StageSummary counted = stage::summarise(project);
            if (listing == Listing::AllWithSizes) counted.bytes = stage::bytesIn(entry.second);
            return counted;
        });
        if (!summary) continue;
        summary->sessions = shared->sessions;
        const bool waits = summary->changes > 0 || summary->commits > 0;
        if (waits || summary->canUndo || listing == Listing::AllWithSizes) summaries.push_back(*summary);
        // One that waits is likely to be reviewed next.
        if (!waits) co_await projects.release(std::move(shared));
    }
    projects.sweepLater();
    std::ranges::stable_sort(summaries, std::greater(), &protocol::StageSummary::modified);
    co_return summaries;
}

Task<Result<std::int64_t>> pruneStages(Services& services) {
    stage::Projects& projects = services.reviews.projects();
    std::int64_t freed = 0;
    Result<> trouble; // with one, which does not stop the others
    const FoldersByProject found = co_await findProjects(services);
    projects.sweepLater();
    for (const auto& entry : found) {
        auto shared = projects.open(entry.first.first, entry.first.second);
        Turnstile::Turn turn = co_await shared->takeTurn();
        if (shared->sessions > 0) continue;
        std::vector<std::string> dropped;
        const auto pruned = co_await shared->inTurn([&](stage::Project& project) {
            const std::int64_t before = stage::bytesIn(entry.second);
            auto done = stage::prune(project, entry.second);
            freed += std::max<std::int64_t>(before - stage::bytesIn(entry.second), 0);
            dropped = std::exchange(project.droppedCaches, {});
            return done;
        });
        const auto recorded = co_await services.reviews.recordDroppedCaches(*shared, std::move(dropped));
        if (!pruned)
            trouble = fail("the stage of {} in {} could not be pruned: {}", shared->agent(),
                           shared->workspace(), pruned.error().message);
        CO_CHECK(recorded);
        turn.reset();
        co_await projects.release(std::move(shared));
    }
    CO_CHECK(trouble);
    co_return freed;
}

} // namespace gatehouse::mediation
