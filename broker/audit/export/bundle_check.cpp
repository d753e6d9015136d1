#include "broker/audit/erasure.h"
#include "broker/audit/export/bundle_contents.h"
#include "broker/audit/export/proved_event.h"
#include "broker/audit/inspection.h"
#include "broker/audit/query.h"
#include "sandbox/os/files.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

Result<std::optional<Time>> boundOfRange(const json::object& manifest, std::string_view key) {
    if (!manifest.contains(key)) return std::nullopt;
    const std::string text = textAt(manifest, key);
    const auto time = parseTime(text);
    if (!time || formatTime(*time) != text) return damage("its manifest is malformed");
    return *time;
}

class BundleChecker {
public:
    BundleChecker(const VerifyOptions& options, Trusted trusted, std::int64_t fileSize)
        : m_options(options), m_trusted(std::move(trusted)), m_fileSize(fileSize) {}

    Result<BundleVerification> run(Fd file) {
        if (auto checked = check(std::move(file)); !checked) {
            if (checked.error().code != kDamaged) return Failure(checked.error());
            m_result.refusal = checked.error().message;
            m_inspection.report(
                {Flaw::Unreadable, {}, fmt::format("It is refused: {}.", checked.error().message)});
        }
        m_result.verdict.erased = m_inspection.erased();
        if (const auto& worst = m_inspection.worst()) {
            m_result.verdict.ok = false;
            m_result.verdict.firstBad = worst->event;
            m_result.verdict.reason = worst->reason;
        }
        return m_result;
    }

private:
    /// The file is read twice: for its members, and for its events.
    Result<> reach(std::int64_t done) const {
        if (m_options.progress) m_options.progress(done, 2 * m_fileSize);
        if (m_options.stop.stop_requested())
            return Failure(Error{"verification was cancelled", Fault::Refused, ECANCELED});
        return {};
    }

    Result<> check(Fd file) {
        m_result.verdict.payloadsChecked = false;
        m_contents =
            TRY(BundleContents::read(std::move(file), [&](std::int64_t done) { return reach(done); }));
        TRY(readManifest());
        TRY(checkSignature());
        if (m_contents.has(member::kErasures)) TRY(readErasures());
        MemberLines events = TRY(m_contents.lines(member::kEvents));
        TRY(m_result.scope == BundleScope::Full ? checkWhole(events) : checkPart(events));
        for (const SignedCheckpoint& anchor : m_trusted.anchors)
            TRY(checkAnchor(anchor));
        if (m_inspection.worst()) return {};
        if (m_result.verdict.events != m_claimedEvents)
            return damage(fmt::format("it holds {} events, and its manifest says {}", m_result.verdict.events,
                                      m_claimedEvents));
        if (m_payloadsMatched != m_contents.payloadCount())
            return damage("it holds a payload that its events or its manifest do not account for");
        return {};
    }

    Result<> readManifest() {
        const json::object manifest = TRY(parseObject(TRY(m_contents.text(member::kManifest))));
        const auto scope = enumAt<BundleScope>(manifest, "scope");
        const auto events = integerAt(manifest, "events");
        const json::value* payloads = manifest.if_contains("payloads");
        const json::value* partial = manifest.if_contains("partial");
        if (!scope || !events || !payloads || !payloads->is_bool() || !partial ||
            *partial != json::value(scope != BundleScope::Full))
            return damage("its manifest is malformed");
        m_result.scope = scope;
        m_claimedEvents = *events;
        m_result.verdict.payloadsChecked = payloads->get_bool();
        if (scope == BundleScope::Range) {
            m_result.since = TRY(boundOfRange(manifest, "since"));
            m_result.until = TRY(boundOfRange(manifest, "until"));
        }
        if ((scope == BundleScope::Full && m_contents.has(member::kProofs)) ||
            (scope != BundleScope::Range && m_contents.has(member::kEdges)))
            return damage(fmt::format("it holds proofs that a {} bundle does not have", nameOf(*scope)));
        return {};
    }

    Result<> checkSignature() {
        std::string text = TRY(m_contents.text(member::kKey));
        if (text.ends_with('\n')) text.pop_back();
        const auto key = VerifierKey::parse(text);
        if (!key) return damage("its key is malformed");
        const auto latest = SignedCheckpoint::parse(TRY(m_contents.text(member::kCheckpoint)));
        if (!latest) return damage("its checkpoint is malformed");
        m_key = *key;
        m_tree = latest->checkpoint;
        m_result.logSize = m_tree.size;
        m_result.key = key->text();
        m_result.checkpoint = latest->note.text();
        if (m_trusted.key && m_trusted.key != *key)
            m_inspection.report({Flaw::Signature, {}, "It has another key than the given one."});
        else if (!latest->isFrom(*key))
            m_inspection.report({Flaw::Signature, {}, "Its checkpoint is not signed by its key."});
        else
            m_result.verdict.keyTrusted = m_trusted.key.has_value();
        return {};
    }

    /// A failure here is only noted, since a changed event in a full bundle is the better explanation.
    Result<> readErasures() {
        MemberLines lines = TRY(m_contents.lines(member::kErasures));
        while (const auto line = TRY(lines.next())) {
            TRY(reach(m_fileSize));
            std::optional<Event> erasure = TRY(provedEventIn(*line, m_tree));
            if (!erasure || !m_erasures.add(*erasure)) {
                m_inspection.report(
                    {Flaw::Unreadable, {}, "It is refused: an erasure is not proved to be in the log."});
                break;
            }
            if (m_erasures.runCount() > kMostBundlePayloads)
                return damage(fmt::format("its erasures name more than {} runs", kMostBundlePayloads));
            m_result.verdict.lastErasure = std::move(erasure);
        }
        return {};
    }

    PayloadState stateOfPayloads(Seq seq, const json::object& names) {
        PayloadState state = PayloadState::Intact;
        if (!m_result.verdict.payloadsChecked) return state;
        for (const auto& entry : names) {
            const json::object& name = objectAt(names, entry.key());
            const auto wanted =
                PayloadMark::of(seq, entry.key(), textAt(name, "hash"), integerAt(name, "size").value_or(-1));
            const auto found = m_contents.payloadLike(wanted);
            if (found == wanted)
                ++m_payloadsMatched;
            else if (!found && m_erasures.erasedBy(seq))
                state = PayloadState::Erased;
            else
                return found ? PayloadState::Changed : PayloadState::Missing;
        }
        return state;
    }

    Result<> checkWhole(MemberLines& events) {
        m_inspection.watchSize(m_tree.size);
        for (const SignedCheckpoint& anchor : m_trusted.anchors)
            m_inspection.watchSize(anchor.checkpoint.size);
        while (const auto line = TRY(events.next())) {
            TRY(reach(2 * m_fileSize - events.unread()));
            const Seq seq = m_result.verdict.events++;
            m_inspection.take(seq, *line,
                              [&](const json::object& names) { return stateOfPayloads(seq, names); });
        }
        m_inspection.checkTail(m_tree);
        m_result.eventsRoot = m_tree.root;
        return {};
    }

    Result<> checkPart(MemberLines& events) {
        MemberLines proofs = TRY(m_contents.lines(member::kProofs));
        std::optional<Range> run;
        Frontier held;
        while (const auto line = TRY(events.next())) {
            TRY(reach(2 * m_fileSize - events.unread()));
            ++m_result.verdict.events;
            const Event event = eventInLine(*line);
            const json::object entry = parseObject(TRY(proofs.next()).value_or("")).value_or(json::object());
            if (!provesEvent(entry, event, m_tree)) {
                m_inspection.report(
                    {Flaw::Chain, integerAt(entry, "seq"),
                     fmt::format("Line {} of its events is not proved to be in the log: an event "
                                 "or a proof was changed, added or removed.",
                                 m_result.verdict.events)});
                return {};
            }
            if (run && event.seq < run->to) return misplaced(event.seq);
            if (run && event.seq > run->to && m_result.scope == BundleScope::Range) return misplaced(run->to);
            held.append(leafHash(*line));
            run = Range{run ? run->from : event.seq, event.seq + 1};
            m_inspection.notePayloads(event.seq,
                                      stateOfPayloads(event.seq, objectAt(event.fields, "payloads")));
        }
        m_result.eventsRoot = held.root();
        if (const auto spare = TRY(proofs.next())) {
            const auto seq = integerAt(parseObject(*spare).value_or(json::object()), "seq");
            if (!seq) return damage("it holds more proofs than events");
            return misplaced(*seq);
        }
        return m_result.scope == BundleScope::Range ? checkEdges(run) : Result<>();
    }

    Result<> misplaced(Seq seq) {
        m_inspection.report({Flaw::Misplaced, seq, fmt::format("Event {} is missing or out of place.", seq)});
        return {};
    }

    /// The events must fill all the room between one from before the span and one from after it.
    Result<> checkEdges(std::optional<Range> run) {
        MemberLines edges = TRY(m_contents.lines(member::kEdges));
        std::optional<Seq> before;
        std::optional<Seq> after;
        while (const auto line = TRY(edges.next())) {
            const std::optional<Event> edge = TRY(provedEventIn(*line, m_tree));
            if (!edge) return damage("an edge is not proved to be in the log");
            if (!before && !after && m_result.since && edge->time() < *m_result.since)
                before = edge->seq;
            else if (!after && m_result.until && edge->time() >= *m_result.until)
                after = edge->seq;
            else
                return damage("its edges do not enclose the span of time that its manifest gives");
        }
        m_result.reachesEnd = !after;
        const Range room{before.value_or(-1) + 1, after.value_or(m_tree.size)};
        const Range held = run.value_or(Range{room.from, room.from});
        if (held.from != room.from) return misplaced(std::min(held.from, room.from));
        if (held.to != room.to) return misplaced(std::min(held.to, room.to));
        return {};
    }

    Result<> checkAnchor(const SignedCheckpoint& anchor) {
        Seq& anchored = m_result.verdict.anchored;
        if (m_result.scope == BundleScope::Full) {
            if (m_inspection.checkAnchor(anchor, m_key))
                anchored = std::max(anchored, anchor.checkpoint.size);
        } else if (anchor.isFrom(m_key) && anchor.checkpoint.size != m_tree.size) {
            return badInput(
                "a partial bundle can be compared only with a checkpoint of its own size, {}, and "
                "that one covers {} events",
                m_tree.size, anchor.checkpoint.size);
        } else if (!anchor.isFrom(m_key) || anchor.checkpoint.root != m_tree.root) {
            m_inspection.report({Flaw::Anchor, {}, "An outside checkpoint is from another log or history."});
        } else {
            anchored = m_result.verdict.events;
        }
        return {};
    }

    const VerifyOptions& m_options;
    Trusted m_trusted;
    std::int64_t m_fileSize;
    BundleContents m_contents;
    VerifierKey m_key;
    Checkpoint m_tree;
    Seq m_claimedEvents = 0;
    std::size_t m_payloadsMatched = 0;
    ErasureMap m_erasures;
    Inspection m_inspection;
    BundleVerification m_result;
};

} // namespace

Result<BundleVerification> verifyBundle(const std::string& path, const VerifyOptions& options) {
    Trusted trusted = TRY(Trusted::parse(options.key, options.checkpoints));
    auto file = openFile(path, O_RDONLY | O_NONBLOCK);
    if (!file) return badInput("{}", file.error().message);
    const struct stat status = TRY(statusOf(*file));
    if (!S_ISREG(status.st_mode))
        return badInput("{} is not a plain file; a bundle is the tar file that `gatehouse export` writes",
                        path);
    return BundleChecker(options, std::move(trusted), status.st_size).run(std::move(*file));
}

} // namespace gatehouse::audit
