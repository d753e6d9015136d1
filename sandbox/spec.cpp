#include "sandbox/spec.h"

namespace gatehouse::sandbox {

json::object toJson(const ViewSpec& spec) {
    json::array mounts;
    for (const Mount& mount : spec.mounts)
        mounts.push_back(json::object{{"kind", nameOf(mount.kind)},
                                      {"path", mount.path},
                                      {"source", mount.source},
                                      {"hidden", toJson(mount.hidden)},
                                      {"read_only", toJson(mount.readOnly)},
                                      {"optional", mount.optional}});
    return {{"mounts", std::move(mounts)},
            {"files", toJson(spec.files)},
            {"environment", toJson(spec.environment)},
            {"process_limit", spec.processLimit},
            {"tracing", nameOf(spec.tracing)},
            {"devices", toJson(spec.devices)}};
}

ViewSpec readViewSpec(const json::object& object) {
    ViewSpec spec{.files = textMapAt(object, "files"),
                  .environment = textMapAt(object, "environment"),
                  .processLimit = integerAt(object, "process_limit").value_or(0),
                  .tracing = enumAt<Tracing>(object, "tracing").value_or(Tracing::Off),
                  .devices = textsAt(object, "devices")};
    for (const json::value& item : arrayAt(object, "mounts")) {
        const json::object& mount = item.as_object();
        spec.mounts.push_back({enumAt<MountKind>(mount, "kind").value(), textAt(mount, "path"),
                               textAt(mount, "source"), textsAt(mount, "hidden"), textsAt(mount, "read_only"),
                               flagAt(mount, "optional")});
    }
    return spec;
}

json::object toJson(const Command& command) {
    return {{"arguments", toJson(command.arguments)},
            {"folder", command.folder},
            {"variables", toJson(command.variables)}};
}

Command readCommand(const json::object& object) {
    return {textsAt(object, "arguments"), textAt(object, "folder"), textMapAt(object, "variables")};
}

json::object toJson(const Report& report) {
    return {{"exit_code", report.exitCode},
            {"cpu_ms", report.cpu.count()},
            {"peak_memory", report.peakMemory},
            {"reached_process_limit", report.reachedProcessLimit},
            {"ran_out_of_memory", report.ranOutOfMemory},
            {"programs", toJson(report.programs)},
            {"refused", toJson(report.refusedSystemCalls)}};
}

Report readReport(const json::object& object) {
    return {.exitCode = static_cast<int>(integerAt(object, "exit_code").value_or(0)),
            .cpu = std::chrono::milliseconds(integerAt(object, "cpu_ms").value_or(0)),
            .peakMemory = integerAt(object, "peak_memory").value_or(0),
            .reachedProcessLimit = flagAt(object, "reached_process_limit"),
            .ranOutOfMemory = flagAt(object, "ran_out_of_memory"),
            .programs = textsAt(object, "programs"),
            .refusedSystemCalls = textsAt(object, "refused")};
}

} // namespace gatehouse::sandbox
