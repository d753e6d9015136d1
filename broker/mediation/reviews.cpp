#include "broker/mediation/reviews.h"

#include "broker/audit/alert.h"
#include "broker/mediation/exposed_changes.h"
#include "broker/stage/review/diff.h"
#include "broker/stage/review/rescue.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::mediation {
namespace {

using audit::EventType;
using protocol::Receipt;
using protocol::Selection;
using stage::Care;
using stage::Project;

constexpr std::chrono::days kUndoKept(14);

audit::Draft projectEvent(EventType type, const std::string& agent, const std::string& workspace,
                          const Reviews::Actor& actor) {
    audit::Draft event{type, actor};
    event.fields["agent"] = agent;
    event.fields["workspace"] = workspace;
    return event;
}

/// What the log said would happen did not. Its opposite puts the record straight.
audit::Draft takenBack(audit::Draft event, std::string_view why) {
    event.type =
        event.type == EventType::ChangesApplied ? EventType::ChangesUndone : EventType::ChangesApplied;
    event.fields["by"] = "recovery";
    event.fields["reason"] = why;
    return event;
}

audit::Draft unfinishedUndoAlert(const stage::StageKey& key, const Error& why) {
    return asAlert(projectEvent(EventType::AlertRaised, key.agent, key.workspace, {}),
                   audit::AlertKind::Integrity, audit::Severity::Medium,
                   fmt::format("The broker ended during an undo in {}, after it had put your files back. {}",
                               key.workspace, why.message));
}

Result<protocol::Review> reviewOf(Project& project, const Selection& selection,
                                  const stage::WriteCheck& check) {
    TRY(project.catchUp(Care::Current));
    protocol::Review review{.lastApply = TRY(stage::lastApplySummary(project.history()))};
    for (stage::Item& item : TRY(stage::survey(project, selection, check)).items)
        review.changes.push_back(std::move(item.change));
    for (stage::StagedBranch& staged :
         stage::surveyBranches(project, check).value_or(std::vector<stage::StagedBranch>()))
        review.branches.push_back(std::move(staged.branch));
    if (!review.changes.empty() || !review.branches.empty()) review.warning = warningAboutChanges(project);
    return review;
}

} // namespace

std::vector<audit::Draft> withFiles(const audit::Draft& event, json::array files) {
    constexpr std::size_t kFilesPerEvent = 1000;
    std::vector<audit::Draft> events;
    for (std::size_t first = 0; first == 0 || first < files.size(); first += kFilesPerEvent)
        events.emplace_back(event).fields["files"] = json::array(
            std::make_move_iterator(files.begin() + first),
            std::make_move_iterator(files.begin() + std::min(first + kFilesPerEvent, files.size())));
    return events;
}

Reviews::Reviews(Loop& loop, protocol::Home home, audit::Recorder& log, PolicySource& policy)
    : m_loop(loop), m_home(std::move(home)), m_log(log), m_policy(policy), m_projects(loop, m_home) {}

Task<Result<>> Reviews::recover() {
    std::vector<std::pair<stage::StoredFolder, stage::InterruptedUndo>> undos;
    std::vector<audit::Draft> events = co_await m_loop.offload([&] {
        std::vector<audit::Draft> found;
        for (const auto& [key, store] : stage::projectStores(m_home)) {
            // One that fails here fails again when its project is opened, and stops only that.
            const auto rolledBack = stage::recover(stage::historyIn(store));
            if (rolledBack)
                std::ignore = stage::expireHistory(stage::historyIn(store), currentTime() - kUndoKept);
            if (auto undo = rolledBack ? stage::interruptedUndo(stage::historyIn(store)) : std::nullopt;
                undo && *undo)
                undos.emplace_back(stage::StoredFolder{key, store}, std::move(**undo));
            if (!rolledBack || !*rolledBack) continue;
            const EventType type =
                (*rolledBack)->wasUndo ? EventType::ChangesUndone : EventType::ChangesApplied;
            found.push_back(
                takenBack(projectEvent(type, key.agent, key.workspace, {{"apply", (*rolledBack)->id}}),
                          fmt::format("The broker ended halfway, so the files were put back. {}",
                                      fmt::join((*rolledBack)->notes, " "))));
        }
        return found;
    });
    for (auto& entry : undos) {
        const auto shared = m_projects.open(entry.first.key.agent, entry.first.key.workspace);
        const auto finish = [&](Project& project) {
            return stage::finishUndo(project, std::move(entry.second));
        };
        Result<> finished = co_await shared->use(finish);
        if (!finished && entry.second.undo) // the project did not even load
            finished = stage::rescueUndone(stage::historyIn(entry.first.path), *entry.second.undo,
                                           entry.second.applied, finished.error());
        if (!finished) events.push_back(unfinishedUndoAlert(entry.first.key, finished.error()));
        m_projects.sweepLater();
    }
    if (events.empty()) co_return Result<>();
    const auto recorded = co_await m_log.record(std::move(events));
    CO_CHECK(recorded);
    co_return Result<>();
}

Task<Result<std::shared_ptr<stage::SharedProject>>> Reviews::open(const Selection& selection) {
    const auto refreshed = co_await m_policy.refresh();
    CO_CHECK(refreshed);
    if (!m_policy.current())
        co_return refuse("no change can be reviewed until the policy is mended: {}", m_policy.problem());
    if (selection.agent.empty() || selection.workspace != normalPath(selection.workspace))
        co_return badInput("changes belong to an agent and an absolute workspace");
    m_projects.sweepLater();
    co_return m_projects.open(selection.agent, selection.workspace);
}

stage::WriteCheck Reviews::writeCheckFor(const Project& project,
                                         std::shared_ptr<const policy::Policy> policy) const {
    policy::Subject subject{project.agent(), project.workspace(), project.gitFolders()};
    return [policy = std::move(policy), subject = std::move(subject), now = currentTime()](
               const std::string& path) { return policy->decide(subject, Capability::FsWrite, path, now); };
}

Task<Result<protocol::Review>> Reviews::list(Selection selection) {
    const auto shared = co_await open(selection);
    CO_CHECK(shared);
    const auto policy = m_policy.current();
    co_return co_await (*shared)->use(
        [&](Project& project) { return reviewOf(project, selection, writeCheckFor(project, policy)); });
}

Task<Result<json::object>> Reviews::diff(Selection selection) {
    const auto shared = co_await open(selection);
    CO_CHECK(shared);
    const auto policy = m_policy.current();
    co_return co_await (*shared)->use([&](Project& project) -> Result<json::object> {
        if (auto caughtUp = project.catchUp(Care::Current); !caughtUp) return Failure(caughtUp.error());
        return stage::diffOf(project, selection, writeCheckFor(project, policy));
    });
}

Task<Result<Receipt>> Reviews::apply(Selection selection, stage::Chooser chooser, Actor actor) {
    const Prepare prepare = [&](Project& project, const stage::WriteCheck& check) {
        // A file that is being rewritten may need another look. With `expect`, that look then refuses it.
        constexpr int kAttempts = 3;
        auto work = stage::prepareApply(project, selection, check, chooser);
        for (int attempt = 1;
             attempt < kAttempts && !work && (work.error().code == ESTALE || work.error().code == EEXIST);
             ++attempt)
            if (project.catchUp(Care::Thorough))
                work = stage::prepareApply(project, selection, check, chooser);
        if (work && work->carryOut && chooser == stage::Chooser::Person)
            if (std::string warning = warningAboutChanges(project); !warning.empty())
                work->receipt.notes.push_back(std::move(warning));
        return work;
    };
    const Care care = chooser == stage::Chooser::Automatic ? Care::Usual : Care::Thorough;
    auto receipt = co_await perform(selection, EventType::ChangesApplied, actor, care, prepare);
    if (receipt && chooser == stage::Chooser::Person)
        tellSubmissions(selection, EventType::ChangesApplied, *receipt);
    co_return receipt;
}

Task<Result<Receipt>> Reviews::discard(Selection selection, Actor actor) {
    const Prepare prepare = [&](Project& project, const stage::WriteCheck& check) {
        return stage::prepareDiscard(project, selection, check);
    };
    auto receipt = co_await perform(selection, EventType::ChangesDiscarded, actor, Care::Thorough, prepare);
    if (receipt) tellSubmissions(selection, EventType::ChangesDiscarded, *receipt);
    co_return receipt;
}

Task<Result<Receipt>> Reviews::undo(Selection selection, Actor actor) {
    const auto refreshed = co_await m_policy.refresh();
    CO_CHECK(refreshed);
    // Staged again, it would be applied again at once.
    const bool isAuto =
        m_policy.current() && m_policy.current()->settingsFor(selection.agent).writes == policy::Writes::Auto;
    const Prepare prepare = [&](Project& project, const stage::WriteCheck&) {
        return stage::prepareUndo(project, isAuto ? stage::AfterUndo::Forget : stage::AfterUndo::StageAgain);
    };
    co_return co_await perform(selection, EventType::ChangesUndone, actor, Care::Thorough, prepare);
}

Task<Result<Receipt>> Reviews::perform(const Selection& selection, EventType type, const Actor& actor,
                                       Care care, const Prepare& prepare) {
    const auto opened = co_await open(selection);
    CO_CHECK(opened);
    stage::SharedProject& shared = **opened;
    const auto turn = co_await shared.takeTurn();
    const auto policy = m_policy.current();
    auto work = co_await shared.inTurn([&](Project& project) -> Result<stage::Work> {
        if (auto caughtUp = project.catchUp(care); !caughtUp) return Failure(caughtUp.error());
        return prepare(project, writeCheckFor(project, policy));
    });
    CO_CHECK(work);
    if (!work->carryOut) co_return std::move(work->receipt);

    audit::Draft event = projectEvent(type, selection.agent, selection.workspace, actor);
    if (!work->id.empty()) event.fields["apply"] = work->id;
    std::vector<audit::Draft> events = withFiles(event, std::move(work->files));
    if (!work->branches.empty()) events.front().fields["branches"] = work->branches;
    const auto recorded = co_await m_log.record(std::move(events));
    const auto done = co_await shared.inTurn([&](Project&) -> Result<> {
        auto carryOut = std::move(work->carryOut); // dropping it cleans up, which blocks too
        return recorded ? carryOut(work->receipt) : Failure(recorded.error());
    });
    if (recorded && !done && !work->id.empty())
        std::ignore = co_await m_log.record(takenBack(event, done.error().message));
    if (onChange) onChange(shared);
    CO_CHECK(done);
    co_return std::move(work->receipt);
}

std::shared_ptr<Submission> Reviews::openSubmission(std::shared_ptr<stage::SharedProject> project) {
    m_submissions.remove_if([](const auto& weak) { return weak.expired(); });
    auto submission = std::make_shared<Submission>(std::move(project));
    m_submissions.push_back(submission);
    return submission;
}

void Reviews::tellSubmissions(const Selection& selection, EventType what, const Receipt& receipt) {
    for (const auto& weak : m_submissions) {
        const auto submission = weak.lock();
        if (!submission || submission->project->agent() != selection.agent ||
            submission->project->workspace() != selection.workspace)
            continue;
        const bool wasApplied = what == EventType::ChangesApplied;
        std::ranges::copy(receipt.done,
                          std::back_inserter(wasApplied ? submission->receipt.done : submission->discarded));
        submission->receipt.left = receipt.left;
        if (wasApplied) submission->receipt.commits += receipt.commits;
        submission->wasDealtWith = true;
    }
}

Task<Result<>> Reviews::recordDroppedCaches(stage::SharedProject& project, std::vector<std::string> folders) {
    if (folders.empty()) co_return Result<>();
    json::array files;
    for (const std::string& folder : folders)
        files.push_back(toJson(stage::Difference{.path = folder}));
    Actor actor;
    actor["by"] = "cache";
    const auto recorded = co_await m_log.record(withFiles(
        projectEvent(EventType::ChangesDiscarded, project.agent(), project.workspace(), actor), files));
    CO_CHECK(recorded);
    if (onChange) onChange(project);
    co_return Result<>();
}

} // namespace gatehouse::mediation
