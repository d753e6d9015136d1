#pragma once

#include "broker/guard/token/token_book.h"

namespace gatehouse::guard {

/// Refuses the calls of a session whose token has lapsed, or that needs one and has shown none. It also
/// holds to a warrant's `tools` the doors at which a call names no tool of ours.
std::unique_ptr<mediation::Guard> makeTokenGuard(TokenBook& book, mediation::Session& session);

} // namespace gatehouse::guard
