#pragma once

#include "broker/stage/rules.h"
#include "broker/stage/stage.h"

namespace gatehouse::stage {

/// Tells the agent's caches, such as node_modules, from its work. A cache may be dropped unreviewed, so a
/// folder is one only if the person's own rules ignore it as well as the agent's. Paths are relative to the
/// workspace.
class Caches {
public:
    Caches(Stage& workspace, Rules& rules) : m_stage(workspace), m_rules(rules) {}

    /// Those with pending entries, in which something was touched.
    std::vector<std::string> find(const Touched& outside);

    /// Whether the person has changed the real folder since the agent began its own.
    Result<bool> isOutdated(const std::string& cache, const Touched& outside) const;

    /// What git tracks is work, whatever folder it is in, and stays. So do the `spared` absolute paths.
    Result<> drop(const std::vector<std::string>& caches, const std::set<std::string>& spared);

private:
    bool isIgnored(const std::string& path, FileKind kind);
    void findIn(const std::string& folder, const Touched& outside, std::vector<std::string>& found);

    Stage& m_stage;
    Rules& m_rules;
};

} // namespace gatehouse::stage
