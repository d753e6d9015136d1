#pragma once

#include "broker/audit/diagnosis.h"
#include "broker/audit/reader.h"

// The parts of `gatehouse show` that say why: what a person was asked, and what was blocked.
namespace gatehouse::app {

/// Each request of the call as it was put to the person. One that cannot be read is left out.
Result<json::array> requestsShown(audit::Reader& reader, const audit::CallStory& story);
void printRequests(const json::array& requests);

json::array blocksAsJson(const audit::Diagnosis& diagnosis);
void printBlocks(const audit::Diagnosis& diagnosis);

} // namespace gatehouse::app
