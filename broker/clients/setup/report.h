#pragma once

#include "broker/clients/setup/draft.h"

namespace gatehouse::setup {

/// What connect or disconnect did, or would do. It holds no credential.
struct Report {
    struct File {
        std::string path;
        std::string diff;
    };
    struct Server {
        std::string name;
        bool moved = false;
        std::string reason; ///< Why it was not.
    };
    std::vector<File> files;
    std::vector<Server> servers;
    std::vector<std::string> notes;

    /// Adds nothing if the two are the same.
    Result<> addFile(const std::string& path, const Contents& before, const Contents& after);
};

} // namespace gatehouse::setup
