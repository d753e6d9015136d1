#include "broker/mediation/spoke_view.h"

#include "broker/policy/narrowing.h"
#include "broker/stage/store.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::mediation {
namespace {

const policy::Subject& hubOf(const policy::Subject& subject) {
    const policy::Subject* hub = &subject;
    while (hub->warrant && hub->warrant->giver)
        hub = &*hub->warrant->giver;
    return *hub;
}

bool isReal(const std::string& path) {
    return stage::identityOf(path) != stage::Identity{};
}

StagedTree lentForReading(const policy::VisibleTree& tree, const std::string& folder, const Terms& terms) {
    StagedTree lent{tree.path, tree.origin, {.folder = folder, .rules = terms.rules}};
    for (const std::string& path : tree.hidden)
        lent.claim.hidden.push_back(relativeTo(joinPath(tree.path, path), folder));
    lent.claim.masked = lent.claim.hidden;
    lent.mayBeStagedFolder = !tree.isFolder && !isReal(tree.path);
    return lent;
}

void stageWhatIsOnlyRead(ViewPlan& plan, const protocol::Home& home, const Surroundings& around) {
    const policy::Subject& subject = around.subject;
    const std::vector<std::string> written =
        stage::foldersWithWrites(home, around.stageOwner, subject.workspace);
    for (const policy::VisibleTree& tree : plan.files) {
        if (tree.writable || tree.origin == policy::Origin::System) continue;
        const auto holdsIt = [&](const std::string& folder) { return isWithin(tree.path, folder); };
        const auto innermost = std::ranges::find_if(written | std::views::reverse, holdsIt);
        if (innermost != written.rend()) plan.staged.push_back(lentForReading(tree, *innermost, plan.terms));
    }
    std::ranges::sort(plan.staged, {}, &StagedTree::path);
}

} // namespace

void joinHubsStage(ViewPlan& plan, const protocol::Home& home, const Surroundings& around) {
    const policy::Policy& policy = *plan.terms.policy;
    const policy::Subject& hub = hubOf(around.subject);
    const policy::Writes writes = policy.settingsFor(hub).writes;
    if (policy.seesWorkspace(around.subject) && writes != policy::Writes::Direct &&
        writes != policy::Writes::None)
        stageWhatIsOnlyRead(plan, home, around);

    // The mask is shared by all on a stage, so only what the hub is denied goes into it.
    for (StagedTree& tree : plan.staged)
        std::erase_if(tree.claim.masked, [&](const std::string& path) {
            const std::string whole = joinPath(tree.claim.folder, path);
            if (policy.decide(hub, Capability::FsRead, whole, currentTime()).decision == Decision::Deny)
                return false;
            if (!isReal(whole)) return false; // nothing is there to cover
            tree.claim.covered.push_back(path);
            return true;
        });
}

} // namespace gatehouse::mediation
