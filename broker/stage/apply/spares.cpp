#include "broker/stage/apply/spares.h"

#include "broker/stage/sha256.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <linux/limits.h>
#include <sys/xattr.h>

#include <algorithm>
#include <cstring>

namespace gatehouse::stage::apply {
namespace {

constexpr std::size_t kCopyChunk = 128 * 1024;

Failure staleContents(const std::string& path) {
    return Failure(Error{fmt::format("{} was changed after it was reviewed, so nothing was done", path),
                         Fault::Refused, ESTALE});
}

/// Names the path that the person knows, and not a spare's.
Result<> describing(std::string_view operation, const std::string& path, Result<> result) {
    if (result || result.error().fault == Fault::Refused || result.error().code == 0) return result;
    errno = result.error().code;
    Error error = systemError(operation, path).error();
    if (error.code == ENOSPC || error.code == EDQUOT)
        error.message += "; nothing was changed, so free some space and try again";
    return Failure(std::move(error));
}

/// Whether the bytes that it copied were those of `state`. Long runs of zeros become holes.
Result<bool> copyContents(const Fd& from, const Fd& to, const FileState& state) {
    Sha256 hash;
    char buffer[kCopyChunk];
    for (std::int64_t done = 0; done < state.size;) {
        const ssize_t count =
            ::pread(from.get(), buffer, std::min<std::size_t>(kCopyChunk, state.size - done), done);
        TRY(check(count, "read"));
        if (count == 0) return false;
        const std::string_view chunk(buffer, static_cast<std::size_t>(count));
        hash.add(chunk);
        done += count;
        const bool isHole =
            done < state.size && buffer[0] == 0 && std::memcmp(buffer, buffer + 1, chunk.size() - 1) == 0;
        TRY(isHole ? check(::lseek(to.get(), done, SEEK_SET), "write") : writeAll(to.get(), chunk));
    }
    return hash.finish() == state.sha256;
}

/// Access lists, labels and the user's own attributes, as far as they can be had. Never capabilities.
void copyAttributes(const Fd& from, const Fd& to) {
    if (::flistxattr(from.get(), nullptr, 0) <= 0) return;
    char names[XATTR_LIST_MAX];
    const ssize_t length = ::flistxattr(from.get(), names, sizeof names);
    std::string value(XATTR_SIZE_MAX, '\0');
    for (const char* next = names; next < names + length; next += std::strlen(next) + 1) {
        const std::string_view name = next;
        if (!name.starts_with("user.") && name != "system.posix_acl_access" && name != "security.selinux")
            continue;
        const ssize_t size = ::fgetxattr(from.get(), next, value.data(), value.size());
        if (size >= 0) ::fsetxattr(to.get(), next, value.data(), static_cast<std::size_t>(size), 0);
    }
}

/// Only root may give a file away, but others may still keep its group.
void giveTo(const Fd& entry, Owner owner) {
    if (::fchownat(entry.get(), "", owner.user, owner.group, AT_EMPTY_PATH) < 0)
        std::ignore = ::fchownat(entry.get(), "", static_cast<uid_t>(-1), owner.group, AT_EMPTY_PATH);
}

/// The new side of one edit.
class NewEntry {
public:
    NewEntry(Disk& disk, const Edit& edit, const Wish* wish) : m_disk(disk), m_edit(edit), m_wish(wish) {
        if (wish && wish->formerOwner)
            m_owner = wish->formerOwner;
        else if (edit.before.kind != FileKind::Missing)
            m_owner = edit.owner;
    }

    Result<> makeAt(const std::string& place) {
        switch (m_edit.after.kind) {
        case FileKind::File: return makeFile(place);
        case FileKind::Link: return makeLink(place);
        case FileKind::Folder: return makeFolder(place);
        default: return {};
        }
    }

private:
    Result<> requireReviewedBytes() const {
        const std::string& bytes = m_wish->step.bytes;
        if (std::ssize(bytes) == m_edit.after.size && sha256Of(bytes) == m_edit.after.sha256) return {};
        return staleContents(m_edit.path);
    }

    Result<> makeFile(const std::string& place) {
        Fd file;
        TRY(m_disk.changeAt(place, [&](const Fd& folder, const std::string& name) -> Result<> {
            file = TRY(openBeneath(folder, name, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR));
            return {};
        }));
        TRY(fill(file));
        if (m_edit.before.kind == FileKind::File) {
            const auto replaced = m_disk.openFile(m_edit.path);
            if (replaced) copyAttributes(*replaced, file);
        }
        if (m_owner) giveTo(file, *m_owner);
        TRY(check(::fchmod(file.get(), m_edit.after.mode), "set a mode"));
        m_disk.wroteFile(std::move(file));
        return {};
    }

    Result<> fill(const Fd& file) {
        if (!m_wish->step.open) {
            TRY(requireReviewedBytes());
            return writeAll(file.get(), m_wish->step.bytes);
        }
        const auto source = m_wish->step.open();
        if (!source) return isAbsence(source.error()) ? staleContents(m_edit.path) : Failure(source.error());
        if (!TRY(copyContents(*source, file, m_edit.after))) return staleContents(m_edit.path);
        // An undo's source is the person's own file. An agent's attributes are never taken.
        if (m_wish->formerOwner) copyAttributes(*source, file);
        return {};
    }

    Result<> makeLink(const std::string& place) {
        TRY(requireReviewedBytes());
        return m_disk.changeAt(place, [&](const Fd& folder, const std::string& name) -> Result<> {
            TRY(check(::symlinkat(m_wish->step.bytes.c_str(), folder.get(), name.c_str()), "link"));
            if (m_owner) giveTo(TRY(openBeneath(folder, name, O_PATH | O_NOFOLLOW)), *m_owner);
            return {};
        });
    }

    Result<> makeFolder(const std::string& place) {
        return m_disk.changeAt(place, [&](const Fd& folder, const std::string& name) -> Result<> {
            TRY(check(::mkdirat(folder.get(), name.c_str(), S_IRWXU), "make a folder"));
            if (m_owner) giveTo(TRY(openBeneath(folder, name, O_PATH)), *m_owner);
            return {};
        });
    }

    Disk& m_disk;
    const Edit& m_edit;
    const Wish* m_wish;
    std::optional<Owner> m_owner;
};

Result<> keepCopy(Disk& disk, const Edit& edit, const std::string& copy) {
    if (edit.before.kind == FileKind::Link) {
        const auto target = disk.read(edit.path, PATH_MAX);
        if (!target || sha256Of(*target) != edit.before.sha256) return changedMeanwhile({edit.path});
        return check(::symlink(target->c_str(), copy.c_str()), "link");
    }
    const auto original = disk.openFile(edit.path);
    if (!original)
        return isAbsence(original.error()) ? changedMeanwhile({edit.path}) : Failure(original.error());
    Fd file = TRY(openFile(copy, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR));
    if (!TRY(copyContents(*original, file, edit.before))) return changedMeanwhile({edit.path});
    copyAttributes(*original, file);
    disk.wroteFile(std::move(file));
    return {};
}

} // namespace

Result<> makeSpare(Disk& disk, const Unit& unit, const std::vector<const Wish*>& wishes) {
    std::size_t index = unit.first;
    for (const Edit& edit : unit.edits)
        TRY(describing("write", edit.path,
                       NewEntry(disk, edit, wishes[index++]).makeAt(unit.pathAt(unit.spare, edit))));
    // Last and from the inside out, since a mode may close a folder.
    for (auto edit = unit.edits.rbegin(); edit != unit.edits.rend(); ++edit)
        if (edit->after.kind == FileKind::Folder)
            TRY(disk.setMode(unit.pathAt(unit.spare, *edit), edit->after.mode));
    return {};
}

Result<> keepOldFiles(Disk& disk, const std::vector<Edit>& edits, const Record& record) {
    const Fd store = TRY(openFile(record.folder, O_PATH | O_DIRECTORY));
    for (std::size_t index = 0; index < edits.size(); ++index) {
        const Edit& edit = edits[index];
        if (!edit.isKept()) continue;
        const std::string kept = record.keptFile(index);
        const auto link = [&](const Fd& folder, const std::string& name) {
            return check(::linkat(folder.get(), name.c_str(), store.get(), baseName(kept).c_str(), 0),
                         "link");
        };
        // A file with another name could go on changing through that one.
        if (TRY(disk.stat(edit.path)).hasOtherNames || !disk.lookAt(edit.path, link))
            TRY(describing("keep a copy of", fmt::format("{} in {}", edit.path, record.folder),
                           keepCopy(disk, edit, kept)));
        disk.changedFolder(record.folder);
    }
    return {};
}

} // namespace gatehouse::stage::apply
