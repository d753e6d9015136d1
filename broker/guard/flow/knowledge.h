#pragma once

#include "broker/guard/flow/survey.h"

#include <set>

namespace gatehouse::guard::flow {

/// What is known about one agent in one workspace. Its stage and HOME outlast a session, so this does too.
struct Knowledge {
    explicit Knowledge(Loop& loop) : survey(loop, memory) {}

    Memory memory;
    Survey survey;
};

/// What a session shares with its servers and the agents that it spawns.
struct Household {
    /// Something private that one of them has read, or could have.
    std::optional<Source> privateSource() const;

    /// Likewise, of which only a part has fingerprints.
    std::optional<Source> partlyKnownSource() const;

    std::shared_ptr<Knowledge> knowledge;
    std::optional<Source> firstRead;
    std::optional<Source> firstForgotten;                ///< For which the memory had no room.
    std::set<const Place*> places;                       ///< That their commands could see.
    std::set<const Place*> untraced;                     ///< Those that a command in a guest could see.
    std::map<std::string, std::set<SourceId>> entrusted; ///< What a person let each server have.
    std::set<std::pair<std::string, std::string>> serversFolders; ///< What each server can read for itself.
};

/// Keeps knowledge between sessions, while there is not too much of it.
class Library {
public:
    std::shared_ptr<Knowledge> knowledgeFor(const Session& session);

    /// Forgets the oldest of what no session is using.
    void trim();

private:
    using Key = std::pair<std::string, std::string>;

    std::list<std::pair<Key, std::shared_ptr<Knowledge>>> m_shelf; ///< The last used is the first.
};

} // namespace gatehouse::guard::flow
