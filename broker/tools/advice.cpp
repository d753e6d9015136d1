#include "broker/tools/advice.h"

#include "broker/policy/subject.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <climits>
#include <ranges>

namespace gatehouse::tools {
namespace {

constexpr auto kNoNetwork = names("Network is unreachable", "ENETUNREACH", "ping: ");
constexpr auto kNoFile = names("No such file or directory", "Permission denied", "ENOENT", "EACCES");
constexpr auto kNoWriting = names("Read-only file system", "EROFS");
constexpr auto kNeverGranted = names("/proc", "/sys", "/dev", "/run");

bool mentions(std::string_view text, const auto& phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.contains(phrase); });
}

/// The last absolute path in a line, since the first is often the program that complains.
std::string pathIn(std::string_view line) {
    for (std::size_t start = line.size(); start-- > 1;) {
        if (line[start] != '/' || !std::string_view(" '\"`(").contains(line[start - 1])) continue;
        const char* ends = line[start - 1] == ' ' ? ":,) " : "'\"`)";
        return normalPath(line.substr(start, line.find_first_of(ends, start) - start));
    }
    return {};
}

std::optional<Advice> adviceOnLine(std::string_view line, const Withholds& withholds,
                                   const std::string& workspace) {
    const bool wrote = mentions(line, kNoWriting);
    if (line.size() > PATH_MAX || (!wrote && !mentions(line, kNoFile))) return std::nullopt;
    const std::string path = pathIn(line);
    const auto holdsPath = [&](std::string_view folder) { return isWithin(path, folder); };
    if (path.empty() || std::ranges::any_of(kNeverGranted, holdsPath) || !withholds(path, wrote))
        return std::nullopt;
    const std::string shown = protocol::printable(path);
    const Capability capability = wrote ? Capability::FsWrite : Capability::FsRead;
    if (!holdsPath(workspace))
        return Advice{
            fmt::format("If {} is the user's, it is {} the sandbox. Ask for it with request_access ({}).",
                        shown, wrote ? "read-only in" : "outside", nameOf(capability)),
            path, capability};
    if (workspace == policy::kScratchWorkspace) return std::nullopt;
    return Advice{fmt::format("The user's policy keeps {} from being {}.", shown, wrote ? "written" : "read"),
                  path, capability};
}

} // namespace

std::vector<Advice> adviceOn(std::string_view complaints, const Withholds& withholds,
                             const std::string& workspace) {
    std::vector<Advice> advice;
    if (mentions(complaints, kNoNetwork))
        advice.push_back({"Only TCP connections can leave the sandbox: no UDP, and no ping."});
    for (const auto line : std::views::split(complaints, '\n')) {
        auto found = adviceOnLine({line.begin(), line.end()}, withholds, workspace);
        if (!found) continue;
        advice.push_back(std::move(*found));
        break;
    }
    return advice;
}

} // namespace gatehouse::tools
