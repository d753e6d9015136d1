#pragma once

#include "broker/mediation/policy_source.h"
#include "broker/stage/projects.h"
#include "broker/stage/review/work.h"

namespace gatehouse::mediation {

/// An agent's submit_changes, from its arrival to its reply.
struct Submission {
    std::shared_ptr<stage::SharedProject> project;
    protocol::Receipt receipt; ///< So far.
    std::vector<std::string> discarded;
    bool wasDealtWith = false; ///< By the person's own apply or discard.
};

/// Takes staged changes to the real files, or away. The log has each step before it happens.
class Reviews {
public:
    /// The fields that name, in the log, who acts: `by` and its kin.
    using Actor = json::object;

    Reviews(Loop& loop, protocol::Home home, audit::Recorder& log, PolicySource& policy);

    stage::Projects& projects() { return m_projects; }

    /// Settles what a crash left half done, and forgets old applies.
    Task<Result<>> recover();

    Task<Result<protocol::Review>> list(protocol::Selection selection);
    Task<Result<json::object>> diff(protocol::Selection selection);
    Task<Result<protocol::Receipt>> apply(protocol::Selection selection, stage::Chooser chooser, Actor actor);
    Task<Result<protocol::Receipt>> discard(protocol::Selection selection, Actor actor);
    Task<Result<protocol::Receipt>> undo(protocol::Selection selection, Actor actor);

    /// Until the caller drops it, it hears of the person's applies and discards.
    std::shared_ptr<Submission> openSubmission(std::shared_ptr<stage::SharedProject> project);

    /// Records the caches that a project has dropped. Requires its turn.
    Task<Result<>> recordDroppedCaches(stage::SharedProject& project, std::vector<std::string> folders);

    std::function<void(const stage::SharedProject&)> onChange;

private:
    using Prepare = std::function<Result<stage::Work>(stage::Project&, const stage::WriteCheck&)>;

    Task<Result<std::shared_ptr<stage::SharedProject>>> open(const protocol::Selection& selection);
    stage::WriteCheck writeCheckFor(const stage::Project& project,
                                    std::shared_ptr<const policy::Policy> policy) const;
    Task<Result<protocol::Receipt>> perform(const protocol::Selection& selection, audit::EventType type,
                                            const Actor& actor, stage::Care care, const Prepare& prepare);
    void tellSubmissions(const protocol::Selection& selection, audit::EventType what,
                         const protocol::Receipt& receipt);

    Loop& m_loop;
    protocol::Home m_home;
    audit::Recorder& m_log;
    PolicySource& m_policy;
    stage::Projects m_projects;
    std::list<std::weak_ptr<Submission>> m_submissions;
};

/// Copies of `event` with at most a thousand of `files` each, and at least one copy.
std::vector<audit::Draft> withFiles(const audit::Draft& event, json::array files);

} // namespace gatehouse::mediation
