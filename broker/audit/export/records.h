#pragma once

#include "broker/audit/vault.h"

// One event as one line of each text format, without the line's ending. No agent's text can end the line,
// or reach a terminal or a spreadsheet as anything but text.
namespace gatehouse::audit {

/// Where the records are written.
struct RecordOrigin {
    std::string host;
    std::string log; ///< The log's name.

    static RecordOrigin here(std::string_view verifierKey);
};

/// The fields that carry an event's payloads: `content`, or else `content_state`. Each function below takes
/// them as `content`, which is empty to leave the payloads out.
json::object contentFields(const Vault::Opened& opened);

std::string jsonRecord(const Event& event, const json::object& content = {});

std::string csvHeading(bool withPayloads);
std::string csvRecord(const Event& event, const json::object& content, bool withPayloads);

/// An RFC 5424 message, which the caller frames.
std::string syslogRecord(const Event& event, const RecordOrigin& origin, const json::object& content = {});

/// Likewise for a signed checkpoint over `size` events. readKept() finds it again.
std::string syslogCheckpoint(std::string_view note, Seq size, const RecordOrigin& origin, Time now);

std::string ocsfRecord(const Event& event, const RecordOrigin& origin, const json::object& content = {});

} // namespace gatehouse::audit
