#include "broker/mediation/staging.h"

#include "broker/mediation/exposed_changes.h"
#include "broker/stage/review/upkeep.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

using stage::Project;

/// What one look at a project found.
struct Findings {
    std::uint64_t revision = 0;
    std::vector<std::string> droppedCaches;

    // Of the call that has ended.
    bool wroteAnything = false;
    json::array files;
    std::int64_t staged = 0;  ///< Not counting what is ignored.
    std::int64_t waiting = 0; ///< Likewise, with the earlier calls' changes and commits.
    std::vector<std::string> notes;
};

Result<Findings> look(Project& project) {
    TRY(project.catchUp(stage::Care::Usual));
    project.watchRealFolders();
    return Findings{project.revision(), std::exchange(project.droppedCaches, {})};
}

Result<Findings> lookAfter(Project& project, const stage::Claims& claims, Entrance entrance) {
    Findings found = TRY(look(project));
    found.notes = std::exchange(project.notesForAgent, {});
    std::map<std::string, stage::Delta> changed;
    for (const auto& claim : claims)
        for (const auto& [path, delta] : claim->changed)
            if (delta.before != delta.after) changed.emplace(joinPath(claim->folder, path), delta);
    if (changed.empty()) return found;

    found.wroteAnything = true;
    std::vector<stage::Difference> raw;
    raw.reserve(changed.size());
    for (const auto& [path, delta] : changed)
        raw.push_back({path, delta.before, delta.after});
    for (const stage::Difference& difference : describeFor(project, std::move(raw))) {
        found.files.push_back(toJson(difference));
        found.staged += project.rules().ignoredRoot(difference).empty();
    }
    if (entrance == Entrance::Run) {
        const protocol::StageSummary summary = summarise(project);
        found.waiting = summary.changes + summary.commits;
    }
    return found;
}

Task<Result<protocol::Receipt>> applyAutomatically(Session& session, Reviews::Actor actor) {
    Result<std::optional<Exposure>> exposure = session.principal().exposure;
    const auto project = session.project;
    if (!*exposure && project) exposure = co_await project->use(&exposureBehindChanges);
    CO_CHECK(exposure);
    if (*exposure)
        co_return refuse("some were made after the scanner's finding in {}, so the user must review them",
                         placeOf(**exposure));
    actor["by"] = "auto";
    protocol::Selection selection{session.around.stageOwner, session.subject().workspace};
    co_return co_await session.services.reviews.apply(std::move(selection), stage::Chooser::Automatic,
                                                      std::move(actor));
}

std::string countOf(std::int64_t changes) {
    return fmt::format("{} change{}", changes, changes == 1 ? "" : "s");
}

void reportStaged(Call& call, std::int64_t staged, std::int64_t waiting) {
    if (waiting > 0 && call.request.entrance == Entrance::Run) call.measures.facts["waiting"] = waiting;
    if (staged == 0) return;
    call.measures.facts["staged"] = staged;
    call.measures.text +=
        fmt::format("\n[{} staged; submit_changes asks the user to apply them]", countOf(staged));
}

Task<> landWrites(Call& call, Findings& found) {
    // The log tells of a change before it tells of its apply.
    Result<audit::Seq> recorded;
    if (!call.measures.events.empty())
        recorded = co_await call.session.services.log.record(std::exchange(call.measures.events, {}));
    Result<protocol::Receipt> receipt = fail("the log cannot be written");
    if (recorded)
        receipt =
            co_await applyAutomatically(call.session, call.event(audit::EventType::ChangesApplied).fields);
    if (!receipt) {
        call.notes.push_back("The changes stay staged, since they could not be applied: " +
                             receipt.error().message);
        co_return reportStaged(call, found.staged, found.waiting);
    }
    if (!receipt->done.empty()) {
        call.measures.facts["applied"] = receipt->done.size();
        call.measures.text +=
            fmt::format("\n[{} applied to the user's files]", countOf(std::ssize(receipt->done)));
    }
    // What earlier calls left waiting is not told of again.
    if (found.staged == 0 || found.staged > std::ssize(receipt->done) || receipt->left.empty())
        std::ranges::move(receipt->notes, std::back_inserter(call.notes));
    const std::int64_t left = std::ssize(receipt->left);
    reportStaged(call, std::clamp<std::int64_t>(found.staged - std::ssize(receipt->done), 0, left), left);
}

} // namespace

Task<> accountForWrites(Call& call, stage::Claims claims) {
    if (claims.empty() || !claims.front()->author) co_return;
    Session& session = call.session;
    Reviews& reviews = session.services.reviews;
    Turnstile::Turn turn = co_await session.project->takeTurn();
    auto found = co_await session.project->inTurn(
        [&](Project& project) { return lookAfter(project, claims, call.request.entrance); });
    claims.clear();
    if (!found) {
        call.notes.push_back("Gatehouse could not tell what this call changed: " + found.error().message);
        co_return;
    }
    std::ignore = co_await reviews.recordDroppedCaches(*session.project, std::move(found->droppedCaches));
    turn.reset();
    std::ranges::move(found->notes, std::back_inserter(call.notes));
    if (!found->wroteAnything) co_return;

    if (!found->files.empty())
        std::ranges::move(withFiles(call.event(audit::EventType::FilesChanged), std::move(found->files)),
                          std::back_inserter(call.measures.events));
    if (reviews.onChange) reviews.onChange(*session.project);
    if (session.settings().writes == policy::Writes::Auto)
        co_await landWrites(call, *found);
    else
        reportStaged(call, found->staged, found->waiting);
}

bool canWrite(const Call& running) {
    return running.view && std::ranges::any_of(running.view->files(), &policy::VisibleTree::writable);
}

Task<std::optional<stage::Claims>> claimBeside(Call& call, std::shared_ptr<Call> running) {
    const std::shared_ptr<const View> view = running->view;
    const policy::Subject subject = running->session.subject();
    const auto author = std::make_shared<stage::Author>(call.id, call.session.id);
    stage::Claims claims;
    const auto isReady = co_await call.session.project->use([&](Project& project) {
        Visit visit{project, author};
        auto ready = view->ready(visit, subject);
        claims = std::move(visit.claims);
        return ready;
    });
    if (isReady != true) co_return std::nullopt;
    co_return claims;
}

Task<> followWrites(Session& session) {
    const auto shared = session.project; // the session may close meanwhile
    stage::SharedProject& project = *shared;
    Reviews& reviews = session.services.reviews;
    Turnstile::Turn turn = co_await project.takeTurn();
    auto found =
        co_await project.inTurn([](Project& open) { return look(open); }); // g++ 14 crashes on `look`
    if (!found) co_return;
    std::ignore = co_await reviews.recordDroppedCaches(project, std::move(found->droppedCaches));
    turn.reset();
    if (std::exchange(project.lastFollowed, found->revision) == found->revision) co_return;
    if (reviews.onChange) reviews.onChange(project);
    if (session.settings().writes == policy::Writes::Auto)
        std::ignore =
            co_await applyAutomatically(session, session.event(audit::EventType::ChangesApplied).fields);
}

} // namespace gatehouse::mediation
