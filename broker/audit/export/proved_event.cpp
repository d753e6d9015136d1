#include "broker/audit/export/proved_event.h"

#include "broker/audit/export/bundle_contents.h"
#include "broker/audit/merkle.h"
#include "broker/audit/proof.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::audit {

bool provesEvent(const json::object& entry, const Event& event, const Checkpoint& tree) {
    const json::array& hashes = arrayAt(entry, "proof");
    Proof proof(hashes.size());
    for (auto hash = proof.begin(); const json::value& text : hashes) {
        const auto bytes = text.is_string() ? protocol::fromBase64(text.get_string()) : std::nullopt;
        if (!bytes || bytes->size() != sizeof(Hash)) return false;
        std::ranges::copy(*bytes, (hash++)->begin());
    }
    return integerAt(entry, "seq") == event.seq &&
           provesInclusion(proof, event.seq, leafHash(event.line), {tree.size, tree.root});
}

Event eventInLine(std::string_view line) {
    Event event = Event::parse(-1, line);
    event.seq = integerAt(event.fields, "seq").value_or(-1);
    return event;
}

Result<std::optional<Event>> provedEventIn(std::string_view line, const Checkpoint& tree) {
    const json::object entry = parseObject(line).value_or(json::object());
    const std::string eventLine = protocol::fromBase64(textAt(entry, "event")).value_or("");
    TRY(checkValueCount(eventLine));
    Event event = eventInLine(eventLine);
    if (!provesEvent(entry, event, tree)) return std::nullopt;
    return event;
}

} // namespace gatehouse::audit
