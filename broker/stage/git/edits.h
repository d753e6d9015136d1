#pragma once

#include "broker/stage/apply/transaction.h"
#include "broker/stage/git/objects.h"
#include "broker/stage/git/refs.h"

namespace gatehouse::stage::git {

/// Adds to a plan the steps that change one real git folder.
class Edits {
public:
    /// It borrows all of them.
    Edits(const Scope& scope, const Site& site, Objects& objects, Plan& plan)
        : m_scope(scope), m_site(site), m_objects(objects), m_plan(plan) {}

    // Paths are relative to the git folder.
    Result<> write(const std::string& path, std::string bytes);
    Result<> makeFolder(const std::string& path);
    Result<> remove(const std::string& path);

    /// Packs staged objects, and gives the pack's name.
    Result<std::string> addPack(const std::vector<Id>& ids);

    /// With the reflogs, that of `checkout` too if it is given. Refused unless the branch is still at `from`.
    Result<> moveBranch(const std::string& ref, const Id& from, const Id& to, const Checkout* checkout,
                        std::string_view reason);
    Result<> removeBranches(const std::vector<std::string>& refs);

    /// Changes the index where two commits differ. What the person staged at such a path is merged, or else
    /// stays as it is; it gives those paths.
    Result<std::vector<std::string>> moveIndex(const Checkout& checkout, const Id& from, const Id& to);

private:
    /// The step for a path, with what is there now.
    Result<Step> stepAt(const std::string& path);
    Result<std::pair<Step, std::string>> stepToRewrite(const std::string& path);
    void add(Step step, std::string bytes);
    Result<> appendLog(const std::string& path, const std::string& line);
    Result<Node> mergeStaged(const Node& base, const Node& persons, const Node& agents);

    const Scope& m_scope;
    const Site& m_site;
    Objects& m_objects;
    Plan& m_plan;
};

} // namespace gatehouse::stage::git
