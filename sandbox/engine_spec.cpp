#include "sandbox/engine_spec.h"

#include <cmath>

namespace gatehouse::sandbox {

json::object toJson(const EngineSpec& spec) {
    json::object object{{"level", nameOf(spec.level)},
                        {"user", spec.user},
                        {"group", spec.group},
                        {"settings", spec.settings}};
    if (spec.memory) object["memory"] = *spec.memory;
    if (spec.cores) object["millicores"] = std::llround(*spec.cores * 1000);
    return object;
}

EngineSpec readEngineSpec(const json::object& object) {
    EngineSpec spec{.level = enumAt<Isolation>(object, "level").value_or(Isolation::Gvisor),
                    .user = static_cast<uid_t>(integerAt(object, "user").value_or(0)),
                    .group = static_cast<gid_t>(integerAt(object, "group").value_or(0)),
                    .memory = integerAt(object, "memory"),
                    .settings = objectAt(object, "settings")};
    if (const auto millicores = integerAt(object, "millicores"))
        spec.cores = static_cast<double>(*millicores) / 1000;
    return spec;
}

} // namespace gatehouse::sandbox
