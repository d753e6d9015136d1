#include "sandbox/backends/backend.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/resource.h>
namespace gatehouse::sandbox {
namespace {

/// Where Debian and gVisor's own instructions put it. Both are among an engine's system folders.
constexpr const char* kRunscPlaces[] = {"/usr/bin/runsc", "/usr/local/bin/runsc"};

constexpr const char* kRunscEmptyFolder = "/tmp/empty";

/// The guest's root is the engine's, so the views that are mounted later show in it.
json::object describeContainer() {
    // They count only inside gVisor, and no command has any.
    const json::array capabilities{
        "CAP_CHOWN",     "CAP_DAC_OVERRIDE",     "CAP_FOWNER",    "CAP_KILL",   "CAP_MKNOD",
        "CAP_NET_ADMIN", "CAP_NET_BIND_SERVICE", "CAP_NET_RAW",   "CAP_SETGID", "CAP_SETUID",
        "CAP_SYS_ADMIN", "CAP_SYS_CHROOT",       "CAP_SYS_PTRACE"};
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    const json::object openFiles{
        {"type", "RLIMIT_NOFILE"}, {"soft", files.rlim_max}, {"hard", files.rlim_max}};
    const json::object process{
        {"user", json::object{{"uid", 0}, {"gid", 0}}},
        {"args", json::array{kGuestProgram, "gvisor"}},
        {"env", json::array{"HOME=/"}},
        {"cwd", "/"},
        {"rlimits", json::array(1, openFiles)},
        {"capabilities",
         json::object{{"bounding", capabilities}, {"effective", capabilities}, {"permitted", capabilities}}}};
    // runsc keeps its own state in /tmp, which must be out of its guest's reach.
    const json::object cover{{"type", "bind"}, {"source", kRunscEmptyFolder}, {"destination", "/tmp"}};
    return {{"ociVersion", "1.0.0"},
            {"hostname", kSandboxHostName},
            {"process", process},
            {"root", json::object{{"path", "/"}}},
            {"mounts", json::array(1, cover)}};
}

std::vector<std::string> runscCommand(const std::string& program, const std::string& folder) {
    return {program,
            fmt::format("--root={}/state", folder),
            "--rootless",
            "--ignore-cgroups",  // the engine is in the agent's already
            "--platform=ptrace", // whatever a later runsc prefers
            "--overlay2=none",   // a later runsc would keep writes to itself, and refuse shared access
            "--network=none",
            "--net-raw",            // for the guest to set its own firewall
            "--file-access=shared", // writes go straight through, and edits from outside show
            "--dcache=0",           // a file that is held keeps the stage from showing a newer one
            "run",
            fmt::format("--bundle={}", folder),
            "guest"};
}

class Gvisor : public Backend {
public:
    Result<Provisions> provide(const std::string&) const override {
        for (const char* place : kRunscPlaces) {
            if (::access(place, X_OK) != 0) continue;
            const std::string program = TRY(resolveLinks(place));
            Provisions provisions{.parts = {{"runsc", program}},
                                  .how = fmt::format("{} on its ptrace platform", place),
                                  .settings = {{"runsc", program}}};
            if (!isWithin(program, "/usr"))
                provisions.mounts.push_back({MountKind::System, program, program});
            return provisions;
        }
        return fail(R"(isolation = "gvisor" needs runsc, which is not installed; install the package runsc)");
    }

    Result<Machine> boot(const EngineSpec& spec) const override {
        // /tmp is the session's, and has the state of any runsc before this one.
        std::string folder = "/tmp/runsc-XXXXXX";
        if (!::mkdtemp(folder.data())) return systemError("create a folder for runsc");
        TRY(makePrivateFolders(kRunscEmptyFolder));
        TRY(replaceFile(joinPath(folder, "config.json"), json::serialize(describeContainer())));
        Wiring wiring = TRY(wireMachine());
        Machine machine = std::move(wiring.machine);
        machine.processes.push_back(TRY(Process::start(
            {.arguments = runscCommand(textAt(spec.settings, "runsc"), folder),
             .descriptors = {wiring.link.get(), wiring.console.get(), wiring.console.get()}})));
        return machine;
    }
};

} // namespace

const Backend& gvisorBackend() {
    static const Gvisor backend;
    return backend;
}

} // namespace gatehouse::sandbox
