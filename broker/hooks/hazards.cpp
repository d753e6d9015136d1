#include "broker/hooks/hazards.h"

#include "broker/policy/file_view.h"
#include "broker/protocol/home.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::hooks {
namespace {

/// A sorter searches the workspace for links once, which is too slow to do for each write.
constexpr std::chrono::minutes kSorterLife(1);

/// Where hooks are set up or run from, beyond the places that are risky by name.
std::vector<std::string> hookPlacesOf(const mediation::Surroundings& around) {
    std::vector<std::string> places{"/etc/claude-code",
                                    "/etc/codex",
                                    "/etc/gemini-cli",
                                    "/etc/cursor",
                                    joinPath(around.account.home, ".copilot"),
                                    protocol::programPath(protocol::Program::CommandLine),
                                    parentOf(protocol::programPath(protocol::Program::Broker))};
    for (const char* variable : {"CLAUDE_CONFIG_DIR", "CODEX_HOME", "COPILOT_HOME",
                                 "GEMINI_CLI_SYSTEM_SETTINGS_PATH", "GEMINI_CLI_SYSTEM_DEFAULTS_PATH"})
        if (const auto moved = around.caller.find(variable);
            moved != around.caller.end() && !moved->second.empty())
            places.push_back(normalPath(moved->second, around.subject.workspace));
    for (std::string& place : places)
        place = resolveLinks(place).value_or(place);
    return places;
}

} // namespace

Hazards::Hazards(const mediation::Surroundings& around)
    : m_subject(around.subject), m_hookPlaces(hookPlacesOf(around)) {}

Result<Fd> Hazards::RealFiles::open(const std::string& path) {
    return TRY(stage::Tree::open("/")).openFile(relativeTo(path, "/"));
}

std::string Hazards::ofWriting(const std::string& path) {
    if (std::ranges::any_of(m_hookPlaces, [&](const std::string& place) { return isWithin(path, place); }))
        return "A change here can turn off the hook through which Gatehouse sees this agent's tools.";

    const std::scoped_lock turn(m_mutex);
    const auto now = std::chrono::steady_clock::now();
    if (!m_sorter || now >= m_staleAt) {
        m_sorter.emplace(m_files, m_subject.workspace, m_subject.gitFolders);
        m_staleAt = now + kSorterLife;
    }
    std::string risk = m_sorter->riskOf(path);
    if (!risk.empty()) m_sorter.reset(); // such a file can make others risky
    return risk;
}

std::string Hazards::ofSearching(const std::string& folder, const policy::Policy& policy) const {
    const Time now = currentTime();
    const auto warning = [](const std::string& path) {
        return fmt::format("The search may read {}, which the policy does not let this agent read unasked.",
                           protocol::printable(path));
    };
    bool hasPatterns = false;
    for (const policy::Landmark& mark : policy.landmarks(m_subject, now)) {
        if (mark.capability != Capability::FsRead || mark.decision == Decision::Allow) continue;
        const std::string& place = mark.pattern.prefix();
        if (!mark.pattern.isOneTree())
            hasPatterns = hasPatterns || isWithin(place, folder) || isWithin(folder, place);
        else if (place != folder && isWithin(place, folder) && ::access(place.c_str(), F_OK) == 0)
            return warning(place);
    }
    if (!hasPatterns) return {};

    const auto view = policy::resolveFileView(policy, m_subject, {{folder}}, now);
    if (!view) return "The search may read files that the policy holds back: " + view.error().message;
    for (const policy::VisibleTree& tree : *view)
        for (const std::string& hidden : tree.hidden)
            if (const std::string path = joinPath(tree.path, hidden);
                path != folder && isWithin(path, folder))
                return warning(path);
    return {};
}

} // namespace gatehouse::hooks
