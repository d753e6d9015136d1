#pragma once

#include "sandbox/worker_link.h"

namespace gatehouse::sandbox {

/// What one path of an overlay must become. Whatever else is there goes, and missing parents are made.
struct Edit {
    enum class Kind {
        Missing,
        File, ///< An existing file is rewritten in place, unless it is running or has other names.
        Link,
        Folder ///< An existing one keeps its contents.
    };
    std::string path; ///< Relative.
    Kind kind = Kind::Missing;
    unsigned mode = 0;
    std::string target; ///< A link's.
    Fd contents;        ///< A file's, from its start. Without it the file is empty.
};
constexpr auto namesOf(Edit::Kind) {
    return names("missing", "file", "link", "folder");
}

/// A real folder under a writable layer, mounted once by a keeper and lent to any number of sandboxes.
/// Every call blocks; use it from one thread at a time.
class Overlay {
public:
    /// Writes go to `store`/upper. `store` is a private folder, which the keeper locks.
    static Result<Overlay> mount(const std::string& workerProgram, const std::string& folder,
                                 const std::string& store);

    /// Hides exactly these relative paths, from the next refresh on.
    Result<> hide(const std::vector<std::string>& paths) const;

    Result<> refresh() const { return refreshOverlay(m_control, MountKind::Staged); }

    /// A mount of the whole folder, or of one path in it, for MountKind::Staged.
    Result<Fd> lend(const std::string& relative, Loan loan) const;

    /// Changes paths through the mount, in order, as a sandbox would, so that running processes keep their
    /// folders and open files. It follows no link, and modes do not stop it. It makes nothing at or below a
    /// hidden path, and ends at the first edit that fails.
    Result<> put(const std::vector<Edit>& edits) const;

    bool isAlive() const { return m_keeper.isAlive(); }

private:
    WorkerLink m_keeper;
    Fd m_control; // closes first, so that the keeper and not the broker pays for the unmount
};

} // namespace gatehouse::sandbox
