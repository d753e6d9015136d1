#pragma once

#include "broker/mediation/guard.h"

namespace gatehouse::mediation {

/// Follows what one connection sends, for one guard.
class Outflow {
public:
    virtual ~Outflow() = default;

    /// Whether read() has anything to look for now. If no guard does, bytes may pass unread.
    virtual bool wantsToRead() const { return false; }

    /// Whether it may have more to look for than it knows. Then catchUp() comes before the next read().
    virtual bool isBehind() const { return false; }
    virtual Task<> catchUp() { co_return; }

    /// The next bytes, before they leave, and without TLS where the gate has opened it. They may be cut
    /// anywhere. After a yes to an objection, the same one is not raised again.
    virtual std::optional<Objection> read(std::string_view) { return std::nullopt; }

    /// Whether count() has a limit to keep now. If no guard does, bytes may pass uncounted.
    virtual bool wantsToCount() const { return false; }

    /// So many more bytes are about to leave. An objection ends the connection without them.
    virtual std::optional<Objection> count(std::int64_t) { return std::nullopt; }
};

} // namespace gatehouse::mediation
