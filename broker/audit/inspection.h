#pragma once

#include "broker/audit/merkle.h"
#include "broker/audit/note.h"
#include "broker/audit/record.h"

#include <functional>
#include <map>

namespace gatehouse::audit {

/// What can be wrong with a log. Of several findings, the one listed first here is reported.
enum class Flaw {
    Misplaced,  ///< An event is missing, added or out of order.
    Chain,      ///< An event's hash is not what follows it says.
    Unreadable, ///< The file itself is broken.
    Signature,
    Anchor, ///< An outside checkpoint disagrees.
    Payload,
    Tables ///< They were redefined, which could hide events from a filter.
};

struct Finding {
    Flaw flaw{};
    std::optional<Seq> event;
    std::string reason;
};

/// A key and checkpoints that were kept elsewhere.
struct Trusted {
    std::optional<VerifierKey> key;
    std::vector<SignedCheckpoint> anchors;

    static Result<Trusted> parse(const std::optional<std::string>& key,
                                 const std::vector<std::string>& checkpoints);
};

/// Checks events one by one as they come, in constant memory.
class Inspection {
public:
    /// Asks for the root once the tree has this size. Call it before the first event.
    void watchSize(Seq size);

    /// Checks the payloads that an event's `payloads` field names.
    using PayloadCheck = std::function<PayloadState(const json::object& names)>;

    /// `seq` is where the row says that it belongs.
    void take(Seq seq, std::string_view line, const PayloadCheck& checkPayloads);

    void notePayloads(Seq seq, PayloadState state);

    // After the last event, for checkpoints whose sizes are watched:
    void checkTail(const Checkpoint& latest);
    /// Whether the events agree with an outside checkpoint.
    bool checkAnchor(const SignedCheckpoint& anchor, const std::optional<VerifierKey>& key);

    /// Keeps it if it is the gravest so far, or as grave and at an earlier event.
    void report(Finding finding);

    Seq count() const { return m_tree.size(); }
    Seq erased() const { return m_erased; }
    std::optional<Hash> rootAt(Seq watchedSize) const;
    const std::optional<Finding>& worst() const { return m_worst; }

private:
    void checkFields(Seq seq, const json::object& fields, const PayloadCheck& checkPayloads);

    Frontier m_tree;
    Hash m_lastLeaf{};
    Seq m_erased = 0;
    std::map<Seq, std::optional<Hash>> m_roots;
    std::optional<Finding> m_worst;
};

} // namespace gatehouse::audit
