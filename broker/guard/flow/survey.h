#pragma once

#include "broker/guard/context.h"
#include "broker/guard/flow/memory.h"
#include "broker/guard/flow/walk.h"

namespace gatehouse::guard::flow {

/// A real file or folder that commands could read.
struct Place {
    enum class Kind {
        Workspace, ///< Only its `.env` files and watched files are private.
        Granted,
        Watched,
        System ///< Only its watched files are private.
    };

    Kind kind = Kind::Granted;
    std::string path;
    std::shared_ptr<const policy::FileView> view; ///< What they were shown. Null if that was everything.
    std::string call;                             ///< The command that is said to have read it.
    std::string session;

    bool isDue = false;  ///< A command has seen it since the last walk.
    bool wasDue = false; ///< When the walk that is under way began.
    int commands = 0;    ///< Those that see it now.
    std::chrono::steady_clock::time_point restsUntil;

    std::optional<Source> example; ///< A private file in it, once one is found.
    std::optional<Source> watched; ///< Likewise, a watched one.
    bool isPartlyKnown = false;
};

/// Fingerprints the places that commands could read, and not before something is about to leave.
class Survey {
public:
    Survey(Loop& loop, Memory& memory) : m_loop(loop), m_memory(memory), m_turnstile(loop) {}

    /// Notes that a call can see a place, which costs no I/O. The place lasts as long as the survey.
    Place& notice(Place::Kind kind, const std::string& path, std::shared_ptr<const policy::FileView> view,
                  const Call& call);

    /// Whether a connection that is open should wait for catchUp(). It costs no I/O.
    bool isBehind() const;

    /// Brings the memory up to date with the files, as the agent of `session` has them.
    Task<> catchUp(const Session& session);

private:
    struct Rules;

    Task<> walk(Place& place, const Rules& rules);
    Task<> learnFiles(Place& place, std::vector<FoundFile> files, const Rules& rules);

    Loop& m_loop;
    Memory& m_memory;
    const Time m_began = currentTime();
    std::map<std::string, Place> m_places;

    Turnstile m_turnstile; ///< Guards what follows, which other threads use.
    std::unordered_map<std::string, FileStamp> m_known;
};

} // namespace gatehouse::guard::flow
