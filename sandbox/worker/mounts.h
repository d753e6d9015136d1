#pragma once

#include "sandbox/os/fd.h"

#include <map>
#include <optional>
#include <vector>

// Mounting by descriptor, so that no step can be led astray by a link.
namespace gatehouse::sandbox {

/// Where a worker assembles its mounts. No sandbox is ever given /sys, so covering it hides no source.
constexpr const char* kWorkbench = "/sys";

enum class Reader {
    Anyone,
    Owner ///< Matters to root alone, whose stand-in could not otherwise read root's own project.
};

/// A detached copy of the mounts at an open path.
Result<Fd> cloneTree(const Fd& place);

/// Makes detached copies of real paths. Root uses it before leaveRoot(), others after entering namespaces.
class RealTrees {
public:
    Result<Fd> clone(const Fd& place, const std::string& path, Reader reader);

private:
    Result<> showAsStandIn(const Fd& tree, const std::string& path);
    std::map<std::pair<uid_t, gid_t>, Fd> m_mappings;
};

Result<> attach(const Fd& tree, const Fd& place);

/// Attaches a tree at a new name on the workbench, and returns that path.
Result<std::string> attachToWorkbench(const Fd& tree, const std::string& name);

/// Sets MOUNT_ATTR_… flags on a tree and all below it, and stops it following the machine's mounts.
Result<> restrictTree(const Fd& tree, unsigned attributes);

/// Stops our mounts from reaching the machine, and covers the workbench with an empty tmpfs.
Result<> openWorkbench();

struct OverlayLayers {
    std::string mask;
    std::string real;
    std::optional<std::string> store; ///< Holds upper/ and work/. Without it the overlay is read-only.
};

/// Mounts an overlay at `place`, and returns the descriptor that refreshes it. `name` is for errors.
Result<Fd> mountOverlay(const OverlayLayers& layers, const std::string& place, const std::string& name);

} // namespace gatehouse::sandbox
