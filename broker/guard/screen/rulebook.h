#pragma once

#include "broker/guard/scanner/scanner.h"
#include "broker/mediation/services.h"
#include "sandbox/os/file_stamp.h"

#include <map>

namespace gatehouse::guard {

/// The scanner in force: the built-in rules, and the user's as they last were valid.
class Rulebook {
public:
    explicit Rulebook(mediation::Services& services);

    /// Loads the rules at first, and whenever they have changed. Usually it costs one stat().
    Task<std::shared_ptr<const Scanner>> current();

private:
    bool mayHaveChanged() const;
    Task<> reload();

    mediation::Services& m_services;
    const std::string m_folder;
    Turnstile m_loading;
    std::shared_ptr<const Scanner> m_scanner;
    FileStamp m_folderStamp;
    std::map<std::string, FileStamp> m_fileStamps;
    std::chrono::steady_clock::time_point m_looked;
    std::string m_problem; ///< That of the last alert, while it lasts.
};

} // namespace gatehouse::guard
