#include "broker/stage/tidy.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

class Tidier {
public:
    explicit Tidier(Layers& layers) : m_layers(layers), m_ledger(layers.ledger) {}

    /// A folder that shadows the real one gets a whiteout for each deletion instead, so that the person's new
    /// files show in it. The whiteouts come first: a crash in between must not bring a deleted file back.
    Result<> tidyFolder(const std::string& folder) {
        const std::vector<std::string> present = TRY(m_layers.upper.list(folder));
        for (const std::string& name : present)
            TRY(tidyEntry(joinPath(folder, name)));
        for (const std::string& name : m_ledger.namesIn(folder))
            if (!std::ranges::binary_search(present, name)) TRY(restateDeletion(joinPath(folder, name)));
        if (const Record* record = m_ledger.find(folder); !record || !record->shadows) return {};
        m_ledger.edit(folder).shadows = false;
        return m_layers.clearOpaque(folder);
    }

private:
    Result<> tidyEntry(const std::string& path) {
        const Record* record = m_ledger.find(path);
        if (!record) return {};
        const FileKind kind = record->staged.state.kind;
        if (kind == FileKind::Folder) {
            TRY(tidyFolder(path));
            if (record->isPending()) return {};
            return TRY(m_layers.upper.list(path)).empty() ? drop(path, AT_REMOVEDIR) : followRealFolder(path);
        }
        if (kind != FileKind::Missing) return record->isPending() ? Result<>() : drop(path, 0);
        if (TRY(isWhollyDeleted(path))) return {};
        TRY(change(path, [](int folder, const char* name) { return ::unlinkat(folder, name, 0); }));
        return restateDeletion(path);
    }

    /// For a deleted path that has nothing in the upper layer.
    Result<> restateDeletion(const std::string& path) {
        if (TRY(isWhollyDeleted(path)))
            return change(path,
                          [](int folder, const char* name) { return ::mknodat(folder, name, S_IFCHR, 0); });
        if (!m_ledger.hasPendingBelow(path) || TRY(m_layers.real.stat(path)).state.kind != FileKind::Folder)
            return forget(path);
        TRY(change(path, [](int folder, const char* name) { return ::mkdirat(folder, name, S_IRWXU); }));
        m_ledger.edit(path).shadows = false;
        TRY(tidyFolder(path));
        return followRealFolder(path);
    }

    Result<bool> isWhollyDeleted(const std::string& path) {
        const Record* record = m_ledger.find(path);
        const FileKind real = TRY(m_layers.real.stat(path)).state.kind;
        if (!record || !record->isPending() || real == FileKind::Missing) return false;
        if (real != FileKind::Folder) return true;
        for (const std::string& name : m_layers.real.list(path).value_or(std::vector<std::string>()))
            if (const std::string child = joinPath(path, name);
                !m_layers.isHidden(child) && !TRY(isWhollyDeleted(child)))
                return false;
        return true;
    }

    /// For a folder that stays only for what is in it.
    Result<> followRealFolder(const std::string& path) {
        const Entry real = TRY(m_layers.real.stat(path));
        const Record& known = *m_ledger.find(path);
        if (known.staged.state == real.state && known.base.state == real.state) return {};
        Record& record = m_ledger.edit(path);
        record.isResidue = false;
        if (real.state.kind != FileKind::Folder) {
            // The person's file in its place is no part of what the agent started from.
            record.base = {};
            return {};
        }
        record.base = real;
        record.staged = {real.state};
        return m_layers.upper.inFolder(parentOf(path), [&](const Fd& parent) -> Result<> {
            const Fd folder = TRY(openBeneath(parent, baseName(path), O_PATH | O_DIRECTORY));
            return check(::chmod(pathOf(folder).c_str(), real.state.mode), "set the mode of", path);
        });
    }

    Result<> drop(const std::string& path, int flags) {
        TRY(change(path, [&](int folder, const char* name) { return ::unlinkat(folder, name, flags); }));
        return forget(path);
    }

    Result<> forget(const std::string& path) {
        m_ledger.eraseTree(path);
        return {};
    }

    Result<> change(const std::string& path, const std::function<int(int folder, const char* name)>& how) {
        return m_layers.upper.inFolder(parentOf(path), [&](const Fd& folder) {
            return check(how(folder.get(), baseName(path).c_str()), "tidy the staged", path);
        });
    }

    Layers& m_layers;
    Ledger& m_ledger;
};

} // namespace

Result<> tidy(Layers& layers) {
    layers.ledger.save();
    auto tidied = Tidier(layers).tidyFolder("");
    layers.ledger.save();
    layers.ledger.dropUnusedBases();
    return tidied;
}

} // namespace gatehouse::stage
