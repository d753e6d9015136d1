#pragma once

#include "sandbox/os/json.h"

// What a supervisor saw of its command's dealings with files. It is for the record, and decides nothing.
namespace gatehouse::sandbox {

enum class Handling { Read, Write, ReadWrite, Exec, Rename, Link };
constexpr auto namesOf(Handling) {
    return names("read", "write", "read_write", "exec", "rename", "link");
}

/// One system call, as the supervisor expected it to turn out.
struct Sighting {
    Handling how = Handling::Read;
    std::string path;               ///< Absolute, with each link followed that the sandbox has.
    std::vector<std::string> links; ///< What it was called on the way, before each of those.
    std::string to;                 ///< Its new name, after a rename or a link.
    std::string program;
    int error = 0;         ///< ENOENT, EACCES or EROFS if it fails.
    bool creates = false;  ///< It would make a missing file.
    bool isFolder = false; ///< Only of a rename.

    bool writes() const { return how == Handling::Write || how == Handling::ReadWrite || creates; }
};

struct Sightings {
    std::vector<Sighting> list;
    std::int64_t unread = 0; ///< Calls whose path could not be made out.
};

json::object toJson(const Sightings& sightings);

/// Nothing for any other message of a supervisor.
std::optional<Sightings> sightingsIn(const json::object& message);

} // namespace gatehouse::sandbox
