#pragma once

#include "broker/net/secrets/index.h"

#include <mutex>

namespace gatehouse::net {

/// Keeps values where there is no keyring: each in a file, encrypted under one key that lies beside them.
/// All of it blocks, and is safe on any thread.
class SealedFiles {
public:
    explicit SealedFiles(std::string folder) : m_folder(std::move(folder)) {}

    Result<> put(const ValueId& id, std::string_view value);
    Result<std::string> get(const ValueId& id) const;

    /// Removes every other edition of that name.
    Result<> keepOnly(const ValueId& id) const;

private:
    std::string fileOf(const ValueId& id) const;
    Result<std::string> loadKey() const;
    Result<std::string> loadOrMakeKey();

    const std::string m_folder;
    std::mutex m_makingKey;
};

} // namespace gatehouse::net
