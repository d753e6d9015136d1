#pragma once

#include "broker/mediation/surroundings.h"
#include "broker/policy/file_view.h"
#include "broker/stage/stage.h"
#include "sandbox/launcher.h"

#include <functional>

namespace gatehouse::mediation {

/// Where a sandbox has the program behind the file tools.
constexpr const char* kFilesProgram = "/run/gatehouse/files";

/// The folders that a session has to itself, in memory.
constexpr const char* kSessionFolders[] = {"/tmp", "/var/tmp", "/dev/shm"};

/// All that decides which files a sandbox has. With equal terms, one view serves.
struct Terms {
    std::shared_ptr<const policy::Policy> policy;
    std::string rules; ///< Changes with the policy, and when the time turns a file rule on or off.
    std::vector<policy::Opening> openings;
    bool operator==(const Terms&) const = default;
};

/// One tree of a view that lies on a stage.
struct StagedTree {
    std::string path;
    std::shared_ptr<stage::Stage> stage;
    stage::Claim claim;
    stage::Stage::Generation generation = 0;
};

/// A view before anything is mounted.
struct ViewPlan {
    Terms terms;
    policy::FileView files;
    std::vector<StagedTree> staged;
    std::string newFile; ///< Made in its stage if it is missing, so that it can be lent.
};

/// The real folder whose stage holds a writable tree, or nothing for another. Blocks.
std::optional<std::string> stageFolderOf(const policy::VisibleTree& tree);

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

    /// Whether its sandboxes have `path`, which an allowed file that was missing at the time is not.
    bool has(const policy::Opening& wanted) const;

    /// Readies it for a call. Nothing means that it is out of date and must be built anew. Blocks.
    Result<std::optional<Claims>> claim() const;

private:
    Result<std::vector<Fd>> borrowStages(Claims& claims);

    ViewPlan m_plan;
    sandbox::Launcher m_launcher;
    std::vector<std::string> m_absent;
    /// A mount stays with the file that it was made from, even when another takes the name.
    std::vector<std::pair<std::string, stage::Identity>> m_roots;
};

} // namespace gatehouse::mediation
