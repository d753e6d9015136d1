#pragma once

#include "broker/mediation/view_plan.h"
#include "broker/stage/project.h"
#include "sandbox/launcher.h"

namespace gatehouse::mediation {

/// Where a sandbox has the program behind the file tools.
constexpr const char* kFilesProgram = "/run/gatehouse/files";

/// The folders that a session has to itself, in memory.
constexpr const char* kSessionFolders[] = {"/tmp", "/var/tmp", "/dev/shm"};

/// The call that a view is readied for.
struct Visit {
    stage::Project& project;
    std::shared_ptr<const stage::Author> author; ///< Null if it only reads.
    stage::Claims claims;                        ///< Its hold on the stages.
};

/// One root for a session's calls, mounted and ready to fork them.
class View {
public:
    /// Builds it and readies it for a call. Blocks.
    static Result<std::unique_ptr<View>> build(ViewPlan plan, const protocol::Home& home,
                                               const Surroundings& around,
                                               sandbox::SessionNamespaces& session, Visit& visit);

    const Terms& terms() const { return m_plan.terms; }
    const policy::FileView& files() const { return m_plan.files; }
    const sandbox::Launcher& launcher() const { return m_launcher; }

    /// Sentences on the granted paths that could not be mounted.
    const std::vector<std::string>& omissions() const { return m_omissions; }

    /// Whether its sandboxes have a path. They lack an allowed file that was missing at the time.
    bool has(const policy::Opening& wanted) const;

    /// Readies it for another call. False means that it is out of date and must be built anew. Blocks.
    Result<bool> ready(Visit& visit, const policy::Subject& subject) const;

private:
    Result<> catchUp(stage::Project& project) const;
    bool missesArrivals(const stage::Project& project, const policy::Subject& subject) const;
    Result<std::vector<Fd>> borrowStages(Visit& visit);
    Result<Fd> borrow(StagedTree& tree, Visit& visit) const;
    void omit(const std::string& path, const std::string& why);

    ViewPlan m_plan;
    sandbox::Launcher m_launcher;
    std::vector<std::string> m_absent;
    std::vector<std::string> m_omissions;
    mutable std::size_t m_arrivalsSeen = 0;
};

} // namespace gatehouse::mediation
