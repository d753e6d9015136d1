#pragma once

#include "broker/protocol/consent.h"

namespace gatehouse::app {

/// Lines that tell a person in a terminal all that they would be answering. The agent's text is escaped.
std::string describeRequest(const protocol::ConsentRequest& request);

} // namespace gatehouse::app
