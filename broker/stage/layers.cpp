#include "broker/stage/layers.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/xattr.h>

namespace gatehouse::stage {
namespace {

constexpr const char* kOpaque = "user.overlay.opaque";

} // namespace

bool Layers::isHidden(std::string path) const {
    for (; !hidden.empty() && !path.empty(); path = parentOf(path))
        if (hidden.contains(path)) return true;
    return false;
}

bool Layers::isOpaque(const std::string& folder) {
    char value = 0;
    const auto found = upper.inFolder(folder, [&](const Fd& open) {
        return check(::getxattr(pathOf(open).c_str(), kOpaque, &value, 1), "read an attribute");
    });
    return found && value == 'y';
}

Result<> Layers::clearOpaque(const std::string& folder) {
    return upper.inFolder(folder, [&](const Fd& open) {
        return ::removexattr(pathOf(open).c_str(), kOpaque) == 0 || errno == ENODATA
                   ? Result<>()
                   : systemError("open up", folder);
    });
}

} // namespace gatehouse::stage
