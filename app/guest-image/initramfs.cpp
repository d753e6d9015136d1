#include "app/guest-image/initramfs.h"

#include "app/guest-image/unpack.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <map>
#include <memory>
#include <ranges>
#include <set>

namespace gatehouse::image {
namespace {

struct Entry {
    std::string path;
    mode_t mode = 0;
    std::string bytes;
};

std::string moduleNameOf(std::string_view path) {
    std::string name = baseName(path);
    name.erase(std::min(name.find('.'), name.size()));
    std::ranges::replace(name, '-', '_');
    return name;
}

/// By name, the paths in a list such as modules.order.
Result<std::map<std::string, std::string>> readModuleList(const std::string& path) {
    const std::string text = TRY(readFile(path, 4 << 20));
    std::map<std::string, std::string> paths;
    for (const auto line : std::views::split(text, '\n'))
        if (const std::string_view listed(line.begin(), line.end()); !listed.empty())
            paths.emplace(moduleNameOf(listed), listed);
    return paths;
}

/// From the module's own description, since an unpacked package has no modules.dep.
std::vector<std::string> needsOf(std::string_view module) {
    using namespace std::string_view_literals;
    constexpr std::string_view kField = "\0depends="sv;
    const std::size_t found = module.find(kField);
    if (found == std::string_view::npos) return {};
    module.remove_prefix(found + kField.size());
    std::vector<std::string> needs;
    for (const auto name : std::views::split(module.substr(0, module.find('\0')), ','))
        if (!name.empty()) needs.emplace_back(name.begin(), name.end());
    return needs;
}

/// Gathers modules, each after those that it needs.
struct ModuleGatherer {
    std::string folder;
    std::map<std::string, std::string> loadable;
    std::map<std::string, std::string> builtIn;
    std::set<std::string> seen;
    std::vector<Entry> entries;

    Result<> add(const std::string& wanted) {
        const std::string name = moduleNameOf(wanted);
        if (builtIn.contains(name) || !seen.insert(name).second) return {};
        std::string bytes = TRY(read(name));
        for (const std::string& need : needsOf(bytes))
            TRY(add(need));
        entries.push_back(
            {fmt::format("modules/{:03}-{}.ko", entries.size(), name), S_IFREG | 0400, std::move(bytes)});
        return {};
    }

    Result<std::string> read(const std::string& name) const {
        if (const auto listed = loadable.find(name); listed != loadable.end())
            for (const char* packing : {"", ".xz", ".zst", ".gz"})
                if (const std::string path = joinPath(folder, listed->second + packing);
                    ::access(path.c_str(), F_OK) == 0)
                    return readUnpacked(path);
        return fail("{} lacks the module {}; install the package linux-image-cloud-amd64", folder, name);
    }
};

Result<std::string> archiveOf(const std::vector<Entry>& entries) {
    std::string bytes;
    const std::unique_ptr<archive, decltype(&::archive_write_free)> writer(::archive_write_new(),
                                                                           ::archive_write_free);
    const auto append = [](archive*, void* to, const void* block, std::size_t size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    bool isWhole = ::archive_write_set_format_cpio_newc(writer.get()) == ARCHIVE_OK &&
                   ::archive_write_open(writer.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const Entry& entry : entries) {
        const std::unique_ptr<archive_entry, decltype(&::archive_entry_free)> header(::archive_entry_new(),
                                                                                     ::archive_entry_free);
        ::archive_entry_set_pathname(header.get(), entry.path.c_str());
        ::archive_entry_set_mode(header.get(), entry.mode);
        ::archive_entry_set_nlink(header.get(), 1);
        ::archive_entry_set_size(header.get(), std::ssize(entry.bytes));
        isWhole = isWhole && ::archive_write_header(writer.get(), header.get()) == ARCHIVE_OK &&
                  ::archive_write_data(writer.get(), entry.bytes.data(), entry.bytes.size()) >= 0;
    }
    if (!isWhole || ::archive_write_close(writer.get()) != ARCHIVE_OK)
        return fail("cannot pack the initramfs");
    return std::string(bytes);
}

} // namespace

Result<std::string> makeInitramfs(const std::string& init, const std::string& modules,
                                  const std::vector<std::string>& wanted) {
    ModuleGatherer gatherer{modules};
    gatherer.loadable = TRY(readModuleList(joinPath(modules, "modules.order")));
    gatherer.builtIn = TRY(readModuleList(joinPath(modules, "modules.builtin")));
    gatherer.entries.push_back({"modules", S_IFDIR | 0700});
    for (const std::string& name : wanted)
        TRY(gatherer.add(name));
    std::string program = TRY(readUnpacked(init));
    gatherer.entries.push_back({"init", S_IFREG | 0500, std::move(program)});
    return archiveOf(gatherer.entries);
}

} // namespace gatehouse::image
