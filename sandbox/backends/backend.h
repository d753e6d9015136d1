#pragma once

#include "sandbox/engine_spec.h"

namespace gatehouse::sandbox {

/// What a back end needs of this machine, beyond the system folders that every engine has.
struct Provisions {
    std::vector<Mount> mounts;
    std::vector<std::string> devices;
    std::map<std::string, std::string>
        parts;       ///< The real files that make up the wall, by name, to be hashed.
    std::string how; ///< For `doctor`, as in "QEMU 7.2 with KVM".
    json::object settings;
};

/// A guest that is booting.
struct Machine {
    std::vector<Process> processes; ///< If one ends, the guest is lost.
    Fd link;                        ///< A byte stream, whose other end kGuestProgram gives to serveGuest().
    Fd console;                     ///< A pipe with what they print. Its end explains a failure.
};

/// A machine with no process yet, and the ends of its link and its console that its processes get.
struct Wiring {
    Machine machine;
    Fd link;
    Fd console;
};
Result<Wiring> wireMachine();

/// One way to put a second kernel between commands and the desktop's.
class Backend {
public:
    virtual ~Backend() = default;

    /// Outside any sandbox. It may block, and keep what it builds in `cache`, a private folder that need not
    /// exist. If something is missing, the error names the package to install.
    virtual Result<Provisions> provide(const std::string& cache) const = 0;

    /// What provide() would give as `how`, or what is missing. A back end that builds something overrides it.
    virtual Result<std::string> describe() const { return TRY(provide({})).how; }

    /// In the engine's sandbox, with one thread and no capabilities. It may enter namespaces of its own.
    virtual Result<Machine> boot(const EngineSpec& spec) const = 0;
};

/// Null for Isolation::Namespace, which is the sandbox that the others run inside.
const Backend* backendFor(Isolation level);

const Backend& gvisorBackend();
const Backend& microvmBackend();

} // namespace gatehouse::sandbox
