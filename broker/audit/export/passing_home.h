#pragma once

#include "broker/protocol/home.h"
#include "sandbox/os/fd.h"

#include <memory>

namespace gatehouse::audit {

/// A private folder in TMPDIR for a log that is only to be looked at. It is removed with all that it holds.
class PassingHome {
public:
    static Result<std::unique_ptr<PassingHome>> make();

    /// Removes those that a program left behind when it crashed or was killed.
    static void removeAbandoned();

    explicit PassingHome(const std::string& folder);
    PassingHome(const PassingHome&) = delete;
    ~PassingHome();

    const protocol::Home& home() const { return m_home; }

private:
    protocol::Home m_home;
    Fd m_lock; ///< Tells other programs that it is in use.
};

} // namespace gatehouse::audit
