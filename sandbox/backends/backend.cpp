#include "sandbox/backends/backend.h"

namespace gatehouse::sandbox {

const Backend* backendFor(Isolation level) {
    switch (level) {
    case Isolation::Namespace: return nullptr;
    case Isolation::Gvisor: return &gvisorBackend();
    case Isolation::Microvm: return &microvmBackend();
    }
    std::unreachable();
}

} // namespace gatehouse::sandbox
