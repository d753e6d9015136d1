#pragma once

#include "broker/policy/value.h"

namespace gatehouse::policy {

/// The kinds of table in a policy. `Agent` is [defaults] too.
enum class Section { Top, Consent, Agent, Limits, Rule, Network, Server, Audit, Guard, Model };

/// Refuses anything but a table, and any unknown key in it.
Result<> checkKeys(const Value& table, Section section);

} // namespace gatehouse::policy
