#include "broker/guard/screen/scans.h"

namespace gatehouse::guard {
namespace {

bool isScannedOnLoop(const json::object& material) {
    constexpr std::size_t kLongestScanOnLoop = 32 * 1024;
    return bulkOfWords(material) <= kLongestScanOnLoop;
}

} // namespace

Task<Sighting> Scans::ofResult(const json::object& result, const SentTexts& sent, std::string_view leadIn) {
    const auto scanner = co_await m_rulebook.current();
    if (isScannedOnLoop(result)) co_return sightInResult(*scanner, result, sent, leadIn);
    const SentTexts sentSoFar = sent; // NOLINT(*-unnecessary-copy-*): other calls add to it meanwhile
    co_return co_await m_loop.offload([&] { return sightInResult(*scanner, result, sentSoFar, leadIn); });
}

Task<Sighting> Scans::ofRequest(const json::object& arguments) {
    const auto scanner = co_await m_rulebook.current();
    if (isScannedOnLoop(arguments)) co_return sightInRequest(*scanner, arguments);
    co_return co_await m_loop.offload([&] { return sightInRequest(*scanner, arguments); });
}

Task<Sighting> Scans::ofDefinition(const json::object& tool) {
    constexpr std::size_t kMostDefinitions = 8192;
    const auto scanner = co_await m_rulebook.current();
    if (std::exchange(m_definitionsScanner, scanner) != scanner || m_definitions.size() >= kMostDefinitions)
        m_definitions.clear();
    const std::string digest = stage::sha256Of(json::serialize(tool));
    if (const auto known = m_definitions.find(digest); known != m_definitions.end()) co_return known->second;
    const SentTexts nothingSent;
    Sighting sighting = co_await ofResult(tool, nothingSent, std::string_view());
    if (m_definitionsScanner == scanner) m_definitions.emplace(digest, sighting);
    co_return sighting;
}

} // namespace gatehouse::guard
