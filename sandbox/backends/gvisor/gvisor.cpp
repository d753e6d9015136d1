#include "sandbox/backends/backend.h"

namespace gatehouse::sandbox {
namespace {

class Gvisor : public Backend {
public:
    Result<Provisions> provide(const std::string&) const override {
        return fail("gvisor is not available in this version");
    }
    Result<Machine> boot(const EngineSpec&) const override {
        return fail("gvisor is not available in this version");
    }
};

} // namespace

const Backend& gvisorBackend() {
    static const Gvisor backend;
    return backend;
}

} // namespace gatehouse::sandbox
