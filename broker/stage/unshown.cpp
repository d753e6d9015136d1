#include "broker/stage/unshown.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <unistd.h>

#include <cerrno>
#include <ranges>

namespace gatehouse::stage {

Unshown::Unshown(const std::string& store) : m_file(joinPath(store, "unshown")) {}

Result<> Unshown::add(const std::vector<std::string>& paths) {
    if (paths.empty()) return {};
    std::set<std::string> all = TRY(load());
    const std::size_t before = all.size();
    all.insert(paths.begin(), paths.end());
    return all.size() == before ? Result<>() : save(all);
}

Result<> Unshown::remove(const std::vector<std::string>& paths) {
    if (paths.empty()) return {};
    std::set<std::string> all = TRY(load());
    const std::size_t before = all.size();
    for (const std::string& path : paths)
        all.erase(path);
    return all.size() == before ? Result<>() : save(all);
}

Result<> Unshown::clear() {
    return ::unlink(m_file.c_str()) == 0 || errno == ENOENT ? Result<>() : systemError("remove", m_file);
}

Result<> Unshown::disownBases(Ledger& ledger, const std::vector<std::string>& written) {
    if (written.empty()) return {};
    const std::set<std::string> all = TRY(load());
    std::vector<std::string> disowned;
    for (const std::string& path : written) {
        if (!all.contains(path) || !ledger.find(path)) continue;
        ledger.edit(path).baseIsKnown = false;
        disowned.push_back(path);
    }
    if (!disowned.empty()) ledger.save();
    return remove(disowned);
}

Result<std::set<std::string>> Unshown::load() const {
    constexpr std::size_t kMostBytes = 256 * 1024 * 1024;
    std::set<std::string> paths;
    auto file = readFile(m_file, kMostBytes);
    if (!file && file.error().code == ENOENT) return paths;
    const std::string bytes = TRY(std::move(file));
    for (const auto path : std::views::split(bytes, '\0'))
        if (!path.empty()) paths.emplace(path.begin(), path.end());
    return paths;
}

Result<> Unshown::save(const std::set<std::string>& paths) const {
    std::string bytes;
    for (const std::string& path : paths)
        bytes.append(path).push_back('\0');
    return replaceFile(m_file, bytes);
}

} // namespace gatehouse::stage
