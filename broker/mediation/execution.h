#pragma once

#include "broker/mediation/call.h"

// Runs one command in a call's sandbox, and carries its streams.
namespace gatehouse::mediation {

/// A tool's end of a command's streams.
class Streams {
public:
    virtual ~Streams() = default;

    /// The next input if there is some, or an empty string at its end.
    virtual std::optional<std::string> nextInput() = 0;

    /// While there is no room, the command waits.
    virtual bool hasRoom() const { return true; }
    virtual void takeOutput(Stream stream, std::string_view bytes) = 0;

    /// For a command with a terminal: the next keys, or an empty string if it has hung up.
    virtual std::optional<std::string> nextKeys() { return std::nullopt; }

    /// All output so far is in the log, and Job::checkInAfter has passed.
    virtual void checkIn() {}
};

/// Which of a command's streams the log gets as they are.
enum class Recording {
    None, ///< The tool records a result of its own.
    Output,
    All
};

struct Job {
    sandbox::Command command;
    Recording recording = Recording::Output;
    std::optional<Duration> timeout;
    std::optional<Duration> checkInAfter;
    std::int64_t outputLimit = 0; ///< It is ended past this many bytes.
    std::string newFile;          ///< A file that it may have to create.
    std::optional<TerminalSpec> terminal;
};

struct Ending {
    sandbox::Report report;
    std::string startFailure;                      ///< Why the command could not be started, if so.
    std::shared_ptr<const policy::FileView> files; ///< What it could see, if it had a sandbox.
};

/// Returns once every process of the call has ended. A call that was stopped has an Ending too.
Task<Result<Ending>> execute(Call& call, const Job& job, Streams& streams);

/// Likewise with no sandbox: as the user, in the real files, with the caller's own environment.
Task<Result<Ending>> executeOutside(Call& call, const Job& job, Streams& streams);

} // namespace gatehouse::mediation
