#pragma once

#include "broker/protocol/time.h"

#include <vector>

namespace gatehouse::policy {

/// Times of the week, on the local clock.
class Hours {
public:
    /// Adds the likes of "Mon-Fri 08:00-12:00, 13:00-17:00; Sat". A span over midnight belongs to the day on
    /// which it starts.
    Result<> add(std::string_view text);

    bool includes(Time time) const;

private:
    struct Span {
        int start = 0; ///< Minutes from the start of Sunday.
        int length = 0;
    };
    std::vector<Span> m_spans;
};

} // namespace gatehouse::policy
