#pragma once

#include "broker/audit/export/records.h"

// Syslog messages, each after its length in bytes as RFC 5425 and RFC 6587 have it.
namespace gatehouse::forward {

/// One message, or several if the event would pass the 8096 bytes at which rsyslog cuts one in two.
std::string framedEvent(const audit::Event& event, const audit::RecordOrigin& origin);

std::string framedCheckpoint(std::string_view note, audit::Seq size, const audit::RecordOrigin& origin);

} // namespace gatehouse::forward
