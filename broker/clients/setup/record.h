#pragma once

#include "broker/clients/setup/draft.h"

#include <set>

namespace gatehouse::setup {

/// All that disconnect needs for one client. It holds the client's old files, and so their credentials.
struct Record {
    bool hooked = false;
    std::map<std::string, History> files;
    std::set<std::string> folders; ///< Those that were made for the files.
    std::set<std::string> secrets; ///< Those that were stored for moved servers.
};

/// A missing file is an empty record.
Result<Record> loadRecord(const std::string& path);

/// An empty record removes the file.
Result<> saveRecord(const std::string& path, const Record& record);

} // namespace gatehouse::setup
