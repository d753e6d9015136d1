#pragma once

#include "broker/mediation/view_plan.h"
#include "sandbox/launcher.h"

namespace gatehouse::mediation {

/// Where a sandbox has the program behind the file tools.
constexpr const char* kFilesProgram = "/run/gatehouse/files";

/// The folders that a session has to itself, in memory.
constexpr const char* kSessionFolders[] = {"/tmp", "/var/tmp", "/dev/shm"};

/// A call's hold on the masks of its stages.
using Claims = std::vector<std::shared_ptr<const stage::Claim>>;

/// One root for a session's calls, mounted and ready to fork them.
class View {
public:
    /// Blocks. `claims` keeps it as it was built until the first call has its own.
    static Result<std::unique_ptr<View>> build(ViewPlan plan, const protocol::Home& home,
                                               const Surroundings& around,
                                               sandbox::SessionNamespaces& session, Claims& claims);

    const Terms& terms() const { return m_plan.terms; }
    const policy::FileView& files() const { return m_plan.files; }
    const sandbox::Launcher& launcher() const { return m_launcher; }

    /// Sentences on the granted paths that could not be mounted.
    const std::vector<std::string>& omissions() const { return m_omissions; }

    /// Whether its sandboxes have a path. They lack an allowed file that was missing at the time.
    bool has(const policy::Opening& wanted) const;

    /// Readies it for a call. Nothing means that it is out of date and must be built anew. Blocks.
    Result<std::optional<Claims>> claim() const;

private:
    Result<std::vector<Fd>> borrowStages(Claims& claims);
    Result<Fd> borrow(StagedTree& tree, Claims& claims) const;
    void omit(const std::string& path, const std::string& why);

    ViewPlan m_plan;
    sandbox::Launcher m_launcher;
    std::vector<std::string> m_absent;
    std::vector<std::string> m_omissions;
};

} // namespace gatehouse::mediation
