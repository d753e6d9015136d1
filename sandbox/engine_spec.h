#pragma once

#include "sandbox/isolation.h"
#include "sandbox/os/channel.h"
#include "sandbox/spec.h"

// An engine is what runs a second kernel, the guest, for one session: runsc, or QEMU and its file servers.
namespace gatehouse::sandbox {

/// In an engine's root, and so in its guest's.
constexpr const char* kGuestProgram = "/run/gatehouse/guest";

/// Likewise. Each of the session's views is mounted under it while it lasts.
constexpr const char* kViewsFolder = "/views";

struct EngineSpec {
    Isolation level = Isolation::Gvisor;
    uid_t user = 0; ///< That the guest's commands are to have.
    gid_t group = 0;
    std::optional<std::int64_t> memory; ///< The agent's limits, where it has them.
    std::optional<double> cores;
    json::object settings; ///< From Backend::provide() to Backend::boot().

    bool operator==(const EngineSpec&) const = default;
};

/// One root for the calls in a guest.
struct GuestView {
    std::string name; ///< Under kViewsFolder.
    ViewSpec spec;    ///< Without its files, which are in place.
};

/// What a launcher needs to have its calls run in a guest.
struct GuestLine {
    Channel launcher; ///< The guest's own for this view. It takes the same orders.
    Fd lease;         ///< The engine keeps the view while this is open, and closes it when it ends.
    Fd lastWords;     ///< A file in which an engine says why it ended.
};

json::object toJson(const EngineSpec& spec);
EngineSpec readEngineSpec(const json::object& object);

} // namespace gatehouse::sandbox
