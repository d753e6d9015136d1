#include "ui/common/tool_difference.h"

#include "broker/protocol/text.h"
#include "ui/common/excerpt.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::ui {
namespace {

/// The lengths of the whole words with which two texts both begin, and both end.
struct SharedEnds {
    std::size_t start = 0;
    std::size_t end = 0;
};

SharedEnds sharedEndsOf(std::string_view one, std::string_view other) {
    constexpr std::string_view kGaps = " \n,";
    const auto isGapAt = [&](std::string_view text, std::size_t at) {
        return at >= text.size() || kGaps.contains(text[at]);
    };
    auto start = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    if (!isGapAt(one, start) || !isGapAt(other, start)) start = one.substr(0, start).find_last_of(kGaps) + 1;
    one.remove_prefix(start);
    other.remove_prefix(start);
    auto end = static_cast<std::size_t>(
        std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin());
    while (end > 0 && !isGapAt(one, one.size() - end))
        --end;
    return {start, end};
}

/// The words that differ, with a little of what is the same on either side.
Phrase inContext(std::string_view text, SharedEnds shared, Tone tone) {
    constexpr std::size_t kContextBytes = 80;
    const std::size_t skipped =
        protocol::cutAtCharacter(text, shared.start - std::min(shared.start, kContextBytes)).size();
    const std::string_view end = text.substr(text.size() - shared.end);
    const std::string_view endShown = protocol::cutAtCharacter(end, kContextBytes);
    return {
        {(skipped > 0 ? "…" : "") + Words::paragraph(text.substr(skipped, shared.start - skipped))},
        strong(Words::paragraph(text.substr(shared.start, text.size() - shared.start - shared.end)), tone),
        {Words::paragraph(endShown) + (endShown.size() < end.size() ? "…" : "")}};
}

} // namespace

ToolDifference::ToolDifference(const protocol::ToolChange& change) {
    constexpr std::size_t kMostParts = 24;
    setObjectName("difference");
    QVBoxLayout* column = makeColumn(this, 3);
    const auto parts = protocol::differences(change.pinned, change.offered);
    const auto hasLongName = [](const auto& part) { return part.name.size() > Words::kLineBytes; };
    if (parts.size() > kMostParts || std::ranges::any_of(parts, hasLongName)) {
        column->addWidget(makeHeading(tr("Was")));
        column->addWidget(new Excerpt(tr("Was"), protocol::indented(change.pinned)));
        column->addWidget(makeHeading(tr("Now")));
        column->addWidget(new Excerpt(tr("Now"), protocol::indented(change.offered)));
        return;
    }
    for (const protocol::Difference& part : parts) {
        if (column->count() > 0) column->addSpacing(6);
        column->addWidget(makeHeading(titleOf(part)));
        auto* sides = new FactList(fontMetrics().height() * 2);
        sides->setVerticalSpacing(2);
        addSides(*sides, part);
        column->addLayout(sides);
    }
}

QString ToolDifference::titleOf(const protocol::Difference& difference) {
    const std::string_view name = difference.name;
    if (name == "description") return tr("Description");
    if (name == "inputSchema.required") return tr("Required arguments");
    const std::pair<std::string_view, QString> kinds[] = {{"inputSchema.properties.", tr("Argument %1")},
                                                          {"outputSchema.properties.", tr("Result %1")},
                                                          {"annotations.", tr("Annotation %1")}};
    for (const auto& [prefix, title] : kinds)
        if (name.starts_with(prefix)) return title.arg(Words::line(name.substr(prefix.size())));
    return Words::line(name);
}

void ToolDifference::addSides(FactList& sides, const protocol::Difference& difference) {
    constexpr std::size_t kMostBytesInline = 2000;
    const auto& [name, before, after] = difference;
    const SharedEnds shared = before && after ? sharedEndsOf(*before, *after) : SharedEnds();
    const auto add = [&](const QString& side, const std::string& text, Tone tone) {
        if (text.size() - shared.start - shared.end > kMostBytesInline)
            return sides.add(side, new Excerpt(side, text), Excerpt::kInset);
        sides.add(side, inContext(text, shared, tone));
    };
    // Green would pass for approval of the new words.
    if (before) add(after ? tr("Was") : tr("Gone"), *before, Tone::Muted);
    if (after) add(before ? tr("Now") : tr("New"), *after, Tone::Bad);
}

} // namespace gatehouse::ui
