#include "broker/audit/inspection.h"

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>

namespace gatehouse::audit {

Result<Trusted> Trusted::parse(const std::optional<std::string>& key,
                               const std::vector<std::string>& checkpoints) {
    Trusted trusted;
    if (key) {
        const auto parsed = VerifierKey::parse(*key);
        if (!parsed)
            return badInput("cannot use that verifier key: {}. `gatehouse key` prints one",
                            parsed.error().message);
        trusted.key = *parsed;
    }
    trusted.anchors.reserve(checkpoints.size());
    for (const std::string& text : checkpoints) {
        auto anchor = SignedCheckpoint::parse(text);
        if (!anchor) return badInput("cannot use that checkpoint: {}", anchor.error().message);
        trusted.anchors.push_back(std::move(*anchor));
    }
    return trusted;
}

void Inspection::watchSize(Seq size) {
    m_roots[size] = size == 0 ? std::optional(m_tree.root()) : std::nullopt;
}

void Inspection::take(Seq seq, std::string_view line, const PayloadCheck& checkPayloads) {
    // Nothing that comes after a misplaced event can be graver.
    if (!m_worst || m_worst->flaw != Flaw::Misplaced) {
        unsigned char memory[8 * 1024];
        json::monotonic_resource arena(memory);
        json::error_code problem;
        const json::value event = json::parse(line, problem, &arena, {.max_depth = kMaxJsonDepth});
        if (event.is_object())
            checkFields(seq, event.get_object(), checkPayloads);
        else
            report({Flaw::Misplaced, count(),
                    fmt::format("What stands in the place of event {} is not an event.", count())});
    }
    m_lastLeaf = leafHash(line);
    m_tree.append(m_lastLeaf);
    if (const auto watched = m_roots.find(count()); watched != m_roots.end()) watched->second = m_tree.root();
}

void Inspection::checkFields(Seq seq, const json::object& fields, const PayloadCheck& checkPayloads) {
    const Seq place = count();
    if (seq != place || integerAt(fields, "seq") != place) {
        report({Flaw::Misplaced, place, fmt::format("Event {} is missing or out of place.", place)});
        return;
    }
    if (place > 0 && textAt(fields, "prev") != toHex(bytesOf(m_lastLeaf)))
        report(
            {Flaw::Chain, place - 1,
             fmt::format("Event {} does not have the hash that event {} records for it.", place - 1, place)});
    if (!m_worst) notePayloads(place, checkPayloads(objectAt(fields, "payloads")));
}

void Inspection::notePayloads(Seq seq, PayloadState state) {
    if (state == PayloadState::Erased) ++m_erased;
    if (state == PayloadState::Missing || state == PayloadState::Changed)
        report({Flaw::Payload, seq,
                fmt::format("A payload of event {} was {}.", seq,
                            state == PayloadState::Missing ? "removed, and no erasure is on record"
                                                           : "changed")});
}

void Inspection::checkTail(const Checkpoint& latest) {
    const Seq count = m_tree.size();
    if (count < latest.size)
        report({Flaw::Misplaced, count,
                fmt::format("Event {} is missing: the checkpoint covers {} events.", count, latest.size)});
    else if (count > latest.size)
        report({Flaw::Misplaced, latest.size,
                fmt::format("Event {} was added: the checkpoint does not cover it.", latest.size)});
    else if (rootAt(count) != latest.root)
        report({Flaw::Chain, count > 0 ? std::optional(count - 1) : std::nullopt,
                "The events do not give the signed checkpoint: the last one was changed, or the "
                "chain up to it was rewritten."});
}

bool Inspection::checkAnchor(const SignedCheckpoint& anchor, const std::optional<VerifierKey>& key) {
    const Seq size = anchor.checkpoint.size;
    const Seq count = m_tree.size();
    if (!key || !anchor.isFrom(*key))
        report({Flaw::Anchor,
                {},
                "An outside checkpoint is not signed by this log's key: it is from another log, "
                "or one of the two was changed."});
    else if (size > count)
        report({Flaw::Misplaced, count,
                fmt::format("Event {} is missing: an outside checkpoint covers {} events.", count, size)});
    else if (rootAt(size) != anchor.checkpoint.root)
        report(
            {Flaw::Anchor, size > 0 ? std::optional(size - 1) : std::nullopt,
             fmt::format(
                 "The first {} events do not give an outside checkpoint: one or more of them were rewritten.",
                 size)});
    else
        return true;
    return false;
}

void Inspection::report(Finding finding) {
    const auto rank = [](const Finding& of) { return std::tuple(of.flaw, !of.event, of.event); };
    if (!m_worst || rank(finding) < rank(*m_worst)) m_worst = std::move(finding);
}

std::optional<Hash> Inspection::rootAt(Seq watchedSize) const {
    return m_roots.at(watchedSize);
}

} // namespace gatehouse::audit
