#pragma once

#include "broker/guard/screen/rulebook.h"
#include "broker/guard/screen/texts.h"

namespace gatehouse::guard {

/// Scans for all sessions by the rules in force: on the loop, unless a text is long enough to hold up others.
class Scans {
public:
    explicit Scans(mediation::Services& services) : m_loop(services.loop), m_rulebook(services) {}

    Task<Sighting> ofResult(const json::object& result, const SentTexts& sent, std::string_view leadIn);
    Task<Sighting> ofRequest(const json::object& arguments);

    /// Each distinct one is scanned once for each edition of the rules.
    Task<Sighting> ofDefinition(const json::object& tool);

private:
    Loop& m_loop;
    Rulebook m_rulebook;
    std::shared_ptr<const Scanner> m_definitionsScanner;
    std::map<std::string, Sighting> m_definitions; ///< By digest, as that scanner found them.
};

} // namespace gatehouse::guard
