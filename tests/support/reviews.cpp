#include "tests/support/reviews.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/support/suite.h"

namespace gatehouse::test {
namespace {

std::string outputOnSuccess(const CommandResult& result, std::string_view what) {
    if (result.status != 0)
        must<void>(fail("`{}` exited with {}: {}{}", protocol::printable(what), result.status, result.out,
                        result.err));
    return result.out;
}

std::string pictureBelow(const std::string& root, const std::string& folder, Detail detail) {
    std::vector<std::string> names = must(listFolder(must(openFile(joinPath(root, folder), O_PATH))));
    std::ranges::sort(names);
    std::string picture;
    for (const std::string& name : names) {
        const std::string inside = folder.empty() ? name : joinPath(folder, name);
        const std::string path = joinPath(root, inside);
        const mode_t mode = must(statusOf(must(openFile(path, O_PATH | O_NOFOLLOW)))).st_mode;
        std::string bytes;
        if (S_ISLNK(mode)) bytes = must(readLink(AT_FDCWD, path));
        if (S_ISREG(mode)) bytes = must(readFile(path, std::string::npos));
        if (bytes.size() > 64)
            bytes = fmt::format("{} bytes, {:x}", bytes.size(), std::hash<std::string>()(bytes));
        if (detail == Detail::All || !S_ISDIR(mode))
            picture += fmt::format("{} {:o} {}\n", protocol::printable(inside),
                                   detail == Detail::All ? mode : mode & (S_IFMT | S_IXUSR),
                                   protocol::printable(bytes));
        if (S_ISDIR(mode)) picture += pictureBelow(root, inside, detail);
    }
    return picture;
}

} // namespace

std::string asPerson(const Testbed& bed, const std::string& script, const std::string& folder) {
    return outputOnSuccess(RunningCommand({.arguments = {"/bin/bash", "-ec", "umask 022; " + script},
                                           .environment = bed.environment,
                                           .folder = folder.empty() ? bed.workspace() : folder})
                               .finish(),
                           script);
}

std::string asAgent(McpClient& client, std::string_view script) {
    const ToolResult result = client.run(fmt::format("set -e; umask 022; {}", script));
    if (result.isError || result.exitCode() != 0)
        must<void>(fail("`{}` failed in the sandbox: {}", script, result.text));
    return result.out();
}

std::string changes(const Testbed& bed, std::vector<std::string> words) {
    words.insert(words.begin(), "changes");
    return outputOnSuccess(bed.gatehouse(words), protocol::shellLine(words));
}

std::vector<protocol::Change> stagedChanges(const Testbed& bed, std::vector<std::string> words) {
    words.insert(words.begin(), {"list", "--json"});
    return protocol::readReview({{"changes", must(parseJson(changes(bed, std::move(words))))}}).changes;
}

protocol::Change stagedChange(const Testbed& bed, const std::string& path) {
    for (const protocol::Change& change : stagedChanges(bed))
        if (change.path == path) return change;
    return must<protocol::Change>(fail("{} is not among the changes: {}", path, stagedInShort(bed)));
}

std::string stagedInShort(const Testbed& bed, std::vector<std::string> words) {
    std::string text;
    for (const protocol::Change& change : stagedChanges(bed, std::move(words)))
        text +=
            fmt::format("{}{} {}{}{}{}{}{}", text.empty() ? "" : ", ", nameOf(change.kind),
                        change.from.empty() ? "" : change.from + " > ", change.path,
                        change.conflict.empty() ? "" : " (conflict)", change.risk.empty() ? "" : " (risky)",
                        change.denial.empty() ? "" : " (denied)", change.ignored ? " (ignored)" : "");
    return text;
}

std::string pictureOf(const std::string& folder, Detail detail) {
    return pictureBelow(folder, "", detail);
}

} // namespace gatehouse::test
