#pragma once

#include "sandbox/os/json.h"

namespace gatehouse::mcp {

/// The progress of one request, which must always increase although two count it: we, while the call waits
/// for a person, and the server that then works on it.
class Progress {
public:
    /// The next {progress, message} of our own.
    json::object step(std::string_view message);

    /// A server's {progress, total?, message?}, moved up if our own steps are in its way. Nothing if it is no
    /// advance on that server's last.
    std::optional<json::object> follow(const json::object& report);

private:
    std::optional<double> m_shown;
    std::optional<double> m_reported; ///< The server's last, as it counts.
    double m_shift = 0;
};

} // namespace gatehouse::mcp
