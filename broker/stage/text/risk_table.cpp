#include "broker/stage/text/risk_table.h"

#include "broker/stage/text/risky_places.h"

#include <ranges>

namespace gatehouse::stage::text {
namespace {

class RiskTable {
public:
    enum class Of { Places, Ways };

    explicit RiskTable(Of what) : m_patterns(compile(what), LetterCase::Folded) {}

    std::string_view riskOf(Names path) const {
        const auto match = m_patterns.match(path, true);
        return match ? m_whyByLine[match->line] : std::string_view();
    }

private:
    std::string compile(Of what) {
        std::string lines;
        for (const RiskyPlaces& places : kRiskyPlaces)
            for (const auto word : std::views::split(places.patterns, ' ')) {
                const std::string_view pattern(word.begin(), word.end());
                for (std::size_t end = 1; end <= pattern.size(); ++end) {
                    if (what == Of::Places ? end != pattern.size() : !pattern.substr(end).starts_with('/'))
                        continue;
                    lines.append("**/").append(pattern.substr(0, end)).append("\n");
                    m_whyByLine.push_back(places.why);
                }
            }
        return lines;
    }

    std::vector<std::string_view> m_whyByLine;
    PatternList m_patterns;
};

} // namespace

std::string_view listedRisk(Names path, std::size_t skipped) {
    static const RiskTable kPlaces(RiskTable::Of::Places);
    for (std::size_t length = path.size(); length > skipped; --length)
        if (const std::string_view why = kPlaces.riskOf(path.first(length)); !why.empty()) return why;
    return {};
}

std::string_view listedRiskAhead(Names path) {
    static const RiskTable kWays(RiskTable::Of::Ways);
    return kWays.riskOf(path);
}

} // namespace gatehouse::stage::text
