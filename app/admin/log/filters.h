#pragma once

#include "app/shared/command_line.h"
#include "broker/audit/search.h"

namespace gatehouse::app {

/// The events that a command's options ask for.
struct EventChoice {
    audit::Filter filter;
    std::optional<audit::Search> search;
};

Command& addFilterOptions(Command& command);
Result<EventChoice> readFilterOptions(const Invocation& given);

} // namespace gatehouse::app
