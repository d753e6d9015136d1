#pragma once

#include "sandbox/host/host.h"
#include "sandbox/os/json.h"

// What the broker asks of a worker, as plain data.
namespace gatehouse::sandbox {

/// What a worker was started for: its one argument.
enum class Role {
    Keeper,   ///< Holds one stage's overlay.
    Launcher, ///< Builds one root, and forks its calls.
    Probe,    ///< Says where a real path leads.
    Outside,  ///< Runs one command with no sandbox.
    Engine    ///< Keeps the sandbox that a session's second kernel runs in.
};
constexpr auto namesOf(Role) {
    return names("keeper", "launcher", "probe", "outside", "engine");
}

/// The descriptor on which a worker finds its channel.
constexpr int kWorkerChannel = 3;

/// A sandbox has no file at these paths: its supervisor hands a connection to either to the broker.
constexpr std::string_view kSshAgentSocket = "/run/gatehouse/ssh-agent";
constexpr std::string_view kInnerAgentSocket = "/run/gatehouse/agent.sock";

/// Where every sandbox has the command line, for `gatehouse mcp`.
constexpr const char* kInnerProgram = "/run/gatehouse/bin/gatehouse";

enum class MountKind {
    System,  ///< A real path, read-only, as any user of the machine may read it.
    Owned,   ///< A real path, read-only, as its owner may read it.
    Sealed,  ///< Likewise, through an overlay: it hides paths, and its sockets are dead.
    Staged,  ///< From a keeper. It comes as a descriptor.
    Private, ///< A real path that the sandbox may write: a private HOME, or with writes = "direct".
    Session  ///< A folder in memory that lasts as long as the session. `source` is its name.
};
constexpr auto namesOf(MountKind) {
    return names("system", "owned", "sealed", "staged", "private", "session");
}

/// What a keeper is asked to lend. Something else under that name is an error with code ENOENT.
enum class Loan {
    Folder,
    File,
    NewFile ///< Made, empty, if it is missing.
};
constexpr auto namesOf(Loan) {
    return names("folder", "file", "new_file");
}

/// The extended attribute on a file that was made only to be lent, until write_file fills it.
constexpr const char* kPlaceholderMark = "user.gatehouse.placeholder";

struct Mount {
    MountKind kind = MountKind::System;
    std::string path; ///< In the sandbox.
    std::string source;
    std::vector<std::string> hidden;   ///< Relative to `path`.
    std::vector<std::string> readOnly; ///< Likewise.
    bool optional = false;             ///< If it cannot be sealed, it is left out and reported.

    bool isWritable() const { return kind >= MountKind::Staged; }
};

/// Which opens a supervisor tells the broker of.
enum class Tracing {
    Off, ///< They do not even pass it.
    Failures,
    All
};
constexpr auto namesOf(Tracing) {
    return names("off", "failures", "all");
}

/// Everything that a call can see. Whatever is not listed is absent.
struct ViewSpec {
    std::vector<Mount> mounts; ///< Parents first. Of two at one path, the later one shows.
    GeneratedFiles files;
    Environment environment;
    std::int64_t processLimit = 0;
    Tracing tracing = Tracing::Off;
    std::vector<std::string> devices; ///< Beyond the usual ones. Only an engine has any.
};

struct Command {
    std::vector<std::string> arguments;
    std::string folder;
    Environment variables; ///< Its own, over those of its view.
};

/// How a call's process tree ended. The lists are hints for the record, and decide nothing.
struct Report {
    int exitCode = 0; ///< As a shell gives it: 128 + N after signal N.
    std::chrono::milliseconds cpu{};
    std::int64_t peakMemory = 0; ///< Of its largest process, in bytes.
    bool reachedProcessLimit = false;
    bool ranOutOfMemory = false; ///< A guest's kernel ended one of its processes for that.
    std::vector<std::string> programs;
    std::vector<std::string> refusedSystemCalls;
};

enum class PathKind { Missing, File, Folder, Other };
constexpr auto namesOf(PathKind) {
    return names("missing", "file", "folder", "other");
}

/// A real path with its links resolved.
struct Place {
    std::string path;
    PathKind kind = PathKind::Missing;
};

using gatehouse::toJson;
json::object toJson(const ViewSpec& spec);
json::object toJson(const Command& command);
json::object toJson(const Report& report);

ViewSpec readViewSpec(const json::object& object);
Command readCommand(const json::object& object);
Report readReport(const json::object& object);

} // namespace gatehouse::sandbox
