#include "sandbox/backends/backend.h"

namespace gatehouse::sandbox {
namespace {

class Microvm : public Backend {
public:
    Result<Provisions> provide(const std::string&) const override {
        return fail("microvm is not available in this version");
    }
    Result<Machine> boot(const EngineSpec&) const override {
        return fail("microvm is not available in this version");
    }
};

} // namespace

const Backend& microvmBackend() {
    static const Microvm backend;
    return backend;
}

} // namespace gatehouse::sandbox
