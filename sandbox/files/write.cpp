#include "sandbox/files/content.h"
#include "sandbox/files/operations.h"
#include "sandbox/files/regular_file.h"
#include "sandbox/os/paths.h"
#include "sandbox/spec.h"

#include <sys/xattr.h>

namespace gatehouse::sandbox::files {
namespace {

/// Opens a folder, making it and its parents where they are missing. Follows no link.
Result<Fd> openOrMakeFolder(const std::string& path) {
    auto folder = openNoLinks(path, O_PATH | O_DIRECTORY);
    if (folder || folder.error().code != ENOENT) return folder;
    const Fd parent = TRY(openOrMakeFolder(parentOf(path)));
    if (::mkdirat(parent.get(), baseName(path).c_str(), 0777) != 0 && errno != EEXIST)
        return systemError("create the folder", path);
    return openBeneath(parent, baseName(path), O_PATH | O_DIRECTORY);
}

} // namespace

Result<json::object> write(const Request& request) {
    const std::string content = textAt(request.arguments, "content");
    const auto folder = openOrMakeFolder(parentOf(request.path));
    if (!folder) return failureAbout(folder.error(), "create the folder of", request.shown());

    auto file = RegularFile::open(request.path, O_RDWR, request.shown());
    bool created = !file && file.error().code == ENOENT;
    if (created) file = RegularFile::open(request.path, O_RDWR | O_CREAT, request.shown());
    if (!file) return Failure(file.error());
    if (const auto written = file->overwrite(content); !written) {
        if (created) ::unlinkat(folder->get(), baseName(request.path).c_str(), 0);
        return Failure(written.error());
    }
    created = created || ::lremovexattr(request.path.c_str(), kPlaceholderMark) == 0;
    return makeResult(fmt::format("{} {} ({}).", created ? "Created" : "Replaced", request.shown(),
                                  counted(std::ssize(content), "byte", "bytes")),
                      {{"path", request.shown()}, {"size", content.size()}, {"created", created}});
}

} // namespace gatehouse::sandbox::files
