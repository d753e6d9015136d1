#pragma once

#include "broker/guard/context.h"

namespace gatehouse::guard {

/// All the guards of one broker.
class Garrison {
public:
    explicit Garrison(Context context);

    mediation::Guards guardsFor(Session& session) const;

private:
    std::vector<GuardMaker> m_makers;
};

} // namespace gatehouse::guard
