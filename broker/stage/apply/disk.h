#pragma once

#include "broker/stage/tree.h"

#include <set>

namespace gatehouse::stage::apply {

/// Whether it says that a path leads nowhere.
bool isAbsence(const Error& error);

/// Code EEXIST: the person has changed these.
Failure changedMeanwhile(const std::vector<std::string>& paths, std::string_view since = "meanwhile");

/// Files by their absolute paths, in which no link is followed. It notes what it changes, for flush().
/// Like a Tree it remembers the last folder, so make one for each piece of work.
class Disk {
public:
    using Work = std::function<Result<>(const Fd& folder, const std::string& name)>;

    static Result<Disk> open();

    // As Tree has them.
    Result<Entry> stat(const std::string& path) { return m_tree.stat(path.substr(1)); }
    Result<Entry> examine(const std::string& path);
    Result<Fd> openFile(const std::string& path) { return m_tree.openFile(path.substr(1)); }
    Result<std::string> read(const std::string& path, std::size_t limit) {
        return m_tree.read(path.substr(1), limit);
    }
    Result<std::vector<std::string>> list(const std::string& path) { return m_tree.list(path.substr(1)); }
    Result<bool> has(const std::string& path);

    /// Calls `work` with the folder that holds `path`: twice, if the first time it lacks permission.
    Result<> lookAt(const std::string& path, const Work& work);
    Result<> changeAt(const std::string& path, const Work& work);

    /// Within one folder. It replaces nothing.
    Result<> move(const std::string& from, const std::string& to);

    /// Within one folder. Where the file system cannot do it in one step, it takes three, by way of
    /// detourOf(spare).
    Result<> exchange(const std::string& path, const std::string& spare);
    static std::string detourOf(const std::string& spare) { return spare + "-detour"; }

    /// With all that is in it. A missing one is fine.
    Result<> remove(const std::string& path);
    static Result<> removeIn(const Fd& folder, const std::string& name);

    /// A folder keeps the set-group-id and sticky bits that it has.
    Result<> setMode(const std::string& path, unsigned mode);

    void wroteFile(Fd file);
    void changedFolder(std::string folder) { m_changedFolders.insert(std::move(folder)); }

    /// Makes all changes so far durable.
    Result<> flush();

private:
    explicit Disk(Tree tree) : m_tree(std::move(tree)) {}

    Tree m_tree;
    std::vector<Fd> m_writtenFiles;
    std::set<std::string> m_changedFolders;
};

} // namespace gatehouse::stage::apply
