#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::audit {

/// Where some text came from.
struct Origin {
    std::string source;
    std::string call;             ///< Empty if no call brought it.
    std::optional<Seq> callStart; ///< If the log has that call.
};

/// The way of one private value from where it was read to where it was going, as a `flow` alert tells it.
struct FlowPath {
    std::optional<Origin> instructions; ///< The text aimed at the model that the session had read before.
    Origin value;
    std::string sourceKind;
    std::optional<Capability> capability;
    std::string destination;
    std::string encoding; ///< Empty if the gate could not read what was sent.
    std::optional<Event> answer;
};

Result<FlowPath> readFlowPath(Reader& reader, const Event& alert);

} // namespace gatehouse::audit
