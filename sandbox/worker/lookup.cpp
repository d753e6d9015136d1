#include "sandbox/worker/lookup.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <linux/magic.h>
#include <linux/openat2.h>
#include <sys/statfs.h>
#include <sys/syscall.h>

#include <climits>
#include <ranges>

namespace gatehouse::sandbox {
namespace {

constexpr int kMostLinksFollowed = 40; // as in the kernel

/// Fails with ELOOP at a link that would be followed.
Fd stepTo(const Fd& folder, const std::string& path, bool followsLastLink, std::uint64_t resolve = 0) {
    const open_how how{.flags = O_PATH | O_CLOEXEC | (followsLastLink ? 0U : O_NOFOLLOW),
                       .resolve = resolve | RESOLVE_NO_SYMLINKS};
    return Fd(static_cast<int>(::syscall(SYS_openat2, folder.get(), path.c_str(), &how, sizeof how)));
}

bool liesOn(const Fd& place, long fileSystem) {
    struct statfs system{};
    return ::fstatfs(place.get(), &system) == 0 && system.f_type == fileSystem;
}

std::string whereIs(const Fd& place) {
    std::string path = readLink(AT_FDCWD, pathOf(place)).value_or("");
    return path.starts_with('/') ? path : std::string();
}

/// Takes one name at a time, to see each link and to say where the way ends.
class PathWalk {
public:
    PathWalk(const Fd& start, const Lookup& lookup) : m_start(start), m_lookup(lookup) {
        m_found.place.reset(::fcntl(start.get(), F_DUPFD_CLOEXEC, 0));
        putAhead(lookup.text);
    }

    Destination finish() && {
        while (!m_ahead.empty() && m_found.error == 0)
            m_found.error = step();
        m_found.lacksOnlyLast = m_found.error == ENOENT && m_ahead.size() == 1;
        m_found.path = wholePath();
        return std::move(m_found);
    }

private:
    void putAhead(std::string_view path) {
        const std::vector<std::string> steps = componentsOf(path);
        m_ahead.insert(m_ahead.end(), steps.rbegin(), steps.rend());
    }

    std::string wholePath() const {
        std::string path = whereIs(m_found.place);
        if (path.empty()) return path;
        for (const std::string& name : m_ahead | std::views::reverse)
            path.append("/").append(name);
        return path.size() < PATH_MAX ? normalPath(path) : std::string();
    }

    /// Each of these gives an errno, or 0.
    int step() {
        if (m_lookup.thread == 0 && liesOn(m_found.place, AUTOFS_SUPER_MAGIC)) return ENOENT;
        if (m_lookup.startIsRoot && m_ahead.back() == ".." && whereIs(m_found.place) == whereIs(m_start))
            m_ahead.back().pop_back(); // to "."
        Fd next = stepTo(m_found.place, m_ahead.back(), m_ahead.size() > 1 || m_lookup.followsLastLink);
        return !next && errno == ELOOP ? followLink() : moveTo(std::move(next));
    }

    int moveTo(Fd next) {
        if (!next) return errno;
        m_found.place = std::move(next);
        m_ahead.pop_back();
        return 0;
    }

    int followLink() {
        if (++m_linksFollowed > kMostLinksFollowed) return ELOOP;
        const auto target = readLink(m_found.place.get(), m_ahead.back());
        if (liesOn(m_found.place, PROC_SUPER_MAGIC)) return followProcessLink(target.value_or(""));
        if (!target) return target.error().code;
        if (std::string called = wholePath(); !called.empty()) m_found.links.push_back(std::move(called));
        m_ahead.pop_back();
        putAhead(*target);
        if (target->starts_with('/'))
            m_found.place.reset(m_lookup.startIsRoot ? ::fcntl(m_start.get(), F_DUPFD_CLOEXEC, 0)
                                                     : ::open("/", O_PATH | O_CLOEXEC));
        return 0;
    }

    /// Left to the kernel, /proc/self would be the supervisor, whose descriptors no command may use.
    int followProcessLink(const std::string& target) {
        if (m_lookup.thread == 0 || isWithin(whereIs(m_found.place), "/proc/1")) return EACCES;
        const std::string name = m_ahead.back();
        if (name != "self" && name != "thread-self" && !target.starts_with("self/"))
            return moveTo(Fd(::openat(m_found.place.get(), name.c_str(), O_PATH | O_CLOEXEC)));
        m_ahead.pop_back();
        putAhead(name == "self"          ? std::to_string(m_lookup.thread)
                 : name == "thread-self" ? fmt::format("{0}/task/{0}", m_lookup.thread)
                                         : target);
        return 0;
    }

    const Fd& m_start;
    const Lookup& m_lookup;
    std::vector<std::string> m_ahead; ///< The next name is the last.
    int m_linksFollowed = 0;
    Destination m_found;
};

} // namespace

Destination lookUp(const Fd& start, const Lookup& lookup) {
    Fd place = stepTo(start, lookup.text, lookup.followsLastLink, lookup.startIsRoot ? RESOLVE_IN_ROOT : 0);
    if (!place) return PathWalk(start, lookup).finish();
    const bool isWhole = lookup.text.starts_with('/') && !lookup.startIsRoot;
    std::string path = isWhole ? normalPath(lookup.text) : whereIs(place);
    return {.place = std::move(place), .path = std::move(path)};
}

Destination lookUpQuietly(const Fd& root, const std::string& path) {
    const Lookup lookup{path};
    return PathWalk(root, lookup).finish();
}

} // namespace gatehouse::sandbox
