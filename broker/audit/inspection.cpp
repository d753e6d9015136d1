#include "broker/audit/inspection.h"

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>

namespace gatehouse::audit {

void Inspection::watchSize(Seq size) {
    m_roots[size] = size == 0 ? std::optional(m_tree.root()) : std::nullopt;
}

void Inspection::take(Seq seq, std::string_view line, std::optional<std::string_view> sealed, Vault& vault) {
    // Nothing that comes after a misplaced event can be graver.
    if (!m_worst || m_worst->flaw != Flaw::Misplaced) {
        unsigned char memory[8 * 1024];
        json::monotonic_resource arena(memory);
        json::error_code problem;
        const json::value event = json::parse(line, problem, &arena, {.max_depth = kMaxJsonDepth});
        if (event.is_object())
            checkFields(seq, event.get_object(), sealed, vault);
        else
            report({Flaw::Misplaced, count(),
                    fmt::format("What stands in the place of event {} is not an event.", count())});
    }
    m_lastLeaf = leafHash(line);
    m_tree.append(m_lastLeaf);
    if (const auto watched = m_roots.find(count()); watched != m_roots.end()) watched->second = m_tree.root();
}

void Inspection::checkFields(Seq seq, const json::object& fields, std::optional<std::string_view> sealed,
                             Vault& vault) {
    const Seq place = count();
    if (seq != place || integerAt(fields, "seq") != place) {
        report({Flaw::Misplaced, place, fmt::format("Event {} is missing or out of place.", place)});
        return;
    }
    if (place > 0 && textAt(fields, "prev") != toHex(bytesOf(m_lastLeaf)))
        report(
            {Flaw::Chain, place - 1,
             fmt::format("Event {} does not have the hash that event {} records for it.", place - 1, place)});
    if (m_worst) return;

    const PayloadState state = vault.open(seq, objectAt(fields, "payloads"), sealed).state;
    if (state == PayloadState::Missing || state == PayloadState::Changed)
        report({Flaw::Payload, place,
                fmt::format("A payload of event {} was {}.", place,
                            state == PayloadState::Missing ? "removed" : "changed")});
}

void Inspection::report(Finding finding) {
    const auto rank = [](const Finding& of) { return std::tuple(of.flaw, !of.event, of.event); };
    if (!m_worst || rank(finding) < rank(*m_worst)) m_worst = std::move(finding);
}

std::optional<Hash> Inspection::rootAt(Seq watchedSize) const {
    return m_roots.at(watchedSize);
}

} // namespace gatehouse::audit
