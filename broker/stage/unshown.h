#pragma once

#include "broker/stage/ledger.h"

#include <set>

namespace gatehouse::stage {

/// The paths at which a mounted stage shows an older file than the real one, and cannot be given that, since
/// a running call must not see it. They are kept in the store, for writes that are found after a crash.
class Unshown {
public:
    explicit Unshown(const std::string& store);

    Result<> add(const std::vector<std::string>& paths);
    Result<> remove(const std::vector<std::string>& paths);
    Result<> clear();

    /// What was written at one of them did not start from the real file, so applying it is a conflict.
    Result<> disownBases(Ledger& ledger, const std::vector<std::string>& written);

private:
    Result<std::set<std::string>> load() const;
    Result<> save(const std::set<std::string>& paths) const;

    std::string m_file;
};

} // namespace gatehouse::stage
