#include "sandbox/files/content.h"
#include "sandbox/files/glob.h"
#include "sandbox/files/line_finder.h"
#include "sandbox/files/operations.h"
#include "sandbox/files/regular_file.h"
#include "sandbox/os/paths.h"

#include <re2/re2.h>

#include <algorithm>

namespace gatehouse::sandbox::files {
namespace {

constexpr std::size_t kMaxMatches = 200;
constexpr std::size_t kMaxPatternBytes = 64 * 1024;
constexpr int kMaxFolderDepth = 256; // each level holds a descriptor

bool isKernelTree(std::string_view path) {
    return isWithin(path, "/proc") || isWithin(path, "/sys") || isWithin(path, "/dev");
}

/// Walks a tree in name order, by descriptor, until it has one match more than it may show.
class Search {
public:
    /// `glob` may be null.
    Search(const Request& request, const RE2& pattern, const RE2* glob, bool globExcludes)
        : m_request(request), m_finder(pattern), m_glob(glob), m_globExcludes(globExcludes) {}

    void visitFolder(const Fd& folder, const std::string& path, int depth) {
        auto names = listFolder(folder);
        if (!names || depth > kMaxFolderDepth) {
            ++m_unread;
            return;
        }
        std::ranges::sort(*names);
        for (const std::string& name : *names)
            if (!m_truncated && name != ".git") visitEntry(folder, name, joinPath(path, name), depth);
    }

    void visitFile(const Result<Fd>& file, const std::string& path) {
        const auto lines =
            file ? m_finder.find(*file, kMaxMatches + 1 - m_matches.size()) : Failure(file.error());
        if (!lines) {
            ++m_unread;
            return;
        }
        for (const FoundLine& line : *lines) {
            m_truncated = m_matches.size() == kMaxMatches;
            if (m_truncated) return;
            const std::string shown = m_request.shown(path);
            m_matches.emplace_back(json::object{{"path", shown}, {"line", line.number}, {"text", line.text}});
            m_text += fmt::format("{}:{}:{}\n", onOneLine(shown), line.number, line.text);
        }
    }

    json::object finish() {
        if (m_matches.empty()) m_text = "[No matches. A pattern is matched within one line.]\n";
        if (m_truncated)
            m_text += fmt::format(
                "[The first {} matches. For the others, narrow the pattern, path or glob.]\n", kMaxMatches);
        json::object facts;
        facts["matches"] = std::move(m_matches);
        facts["truncated"] = m_truncated;
        if (m_unread > 0) {
            facts["unreadable"] = m_unread;
            m_text += fmt::format("[{} could not be read.]\n",
                                  counted(m_unread, "file or folder", "files or folders"));
        }
        return makeResult(m_text, std::move(facts));
    }

private:
    void visitEntry(const Fd& folder, const std::string& name, const std::string& path, int depth) {
        struct stat status{};
        if (::fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
            if (errno != ENOENT) ++m_unread;
        } else if (S_ISDIR(status.st_mode) && !isKernelTree(path)) {
            visitFolder(openBeneath(folder, name, O_PATH | O_DIRECTORY).value_or(Fd()), path, depth + 1);
        } else if (S_ISREG(status.st_mode) && isWanted(path)) {
            visitFile(openBeneath(folder, name, O_RDONLY | O_NONBLOCK | O_NOCTTY), path);
        }
    }

    /// Agents write a glob from the searched folder or from the workspace.
    bool isWanted(const std::string& path) const {
        if (!m_glob) return true;
        const bool matches = RE2::FullMatch(relativeTo(path, m_request.path), *m_glob) ||
                             RE2::FullMatch(m_request.shown(path), *m_glob);
        return matches != m_globExcludes;
    }

    const Request& m_request;
    LineFinder m_finder;
    const RE2* m_glob;
    bool m_globExcludes;
    json::array m_matches;
    std::string m_text;
    std::int64_t m_unread = 0;
    bool m_truncated = false;
};

} // namespace

Result<json::object> search(const Request& request) {
    const std::string wanted = textAt(request.arguments, "pattern");
    const std::string glob = textAt(request.arguments, "glob");
    if (std::max(wanted.size(), glob.size()) > kMaxPatternBytes)
        return badInput("a pattern or glob may be at most {} bytes long", kMaxPatternBytes);
    if (isKernelTree(request.path)) return badInput("search_files does not enter /proc, /sys or /dev");

    RE2::Options options(RE2::Quiet);
    const bool excludes = glob.starts_with('!');
    const RE2 paths(TRY(globToPattern(glob.substr(excludes ? 1 : 0))), options);
    if (!paths.ok()) return badInput(R"(the glob "{}" is not valid: {})", glob, paths.error());
    options.set_never_nl(true);
    const RE2 pattern("(?m)" + wanted, options);
    if (!pattern.ok())
        return badInput("the pattern is not valid RE2, which has no look-around or back-references: {}",
                        RE2(wanted, options).error());

    const auto start = openNoLinks(request.path, O_PATH);
    if (!start) return failureAbout(start.error(), "search", request.shown());
    const mode_t mode = TRY(statusOf(*start)).st_mode;
    Search search(request, pattern, glob.empty() ? nullptr : &paths, excludes);
    if (S_ISDIR(mode))
        search.visitFolder(*start, request.path, 0);
    else if (S_ISREG(mode))
        search.visitFile(openNoLinks(request.path, O_RDONLY | O_NONBLOCK | O_NOCTTY), request.path);
    else
        return badInput("{} is neither a folder nor a regular file", request.shown());
    return search.finish();
}

} // namespace gatehouse::sandbox::files
