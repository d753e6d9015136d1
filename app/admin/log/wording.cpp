#include "app/admin/log/wording.h"

#include "app/shared/output.h"
#include "broker/audit/erasure.h"
#include "broker/audit/server_result.h"
#include "broker/protocol/outline.h"
#include "broker/protocol/text.h"
#include "sandbox/isolation.h"

#include <fmt/format.h>

namespace gatehouse::app {
namespace {

using audit::EventType;

constexpr std::size_t kLongestExcerpt = 160;

std::string excerptOf(std::string_view text) {
    const std::string_view start = protocol::cutAtCharacter(text, kLongestExcerpt);
    return fmt::format("{}{}", start, start.size() < text.size() ? "…" : "");
}

/// A part of a sentence that goes away, with its punctuation, when it has nothing to say.
std::string clause(std::string_view before, std::string_view text, std::string_view after = {}) {
    return text.empty() ? std::string() : fmt::format("{}{}{}", before, excerptOf(text), after);
}

std::string eraserOf(const audit::ErasureOrder& order) {
    return order.by == audit::Eraser::Retention ? "keep_payloads = " + order.keep : order.user;
}

class EventWording {
public:
    EventWording(audit::Reader& reader, const audit::Event& event) : m_reader(reader), m_event(event) {}

    std::string sentence() const {
        const auto type = m_event.type();
        if (!type) return excerptOf(m_event.line);
        switch (*type) {
        case EventType::BrokerStarted:
            return clause("version ", text("version")) + clause(", process ", number("pid"));
        case EventType::BrokerStopped: return {};
        case EventType::PolicyLoaded:
            return flagAt(m_event.fields, "ok") ? "valid" : "invalid" + clause(": ", payload("error"));
        case EventType::SessionStarted:
            return text("mode") +
                   (text("mode") == nameOf(Mode::Hooked) ? " (NOT SANDBOXED)" : strongerLevel()) +
                   clause(" ", text("server")) + clause(" in ", text("workspace")) +
                   clause(", client ", text("client")) + clause(", for ", text("parent")) +
                   clause(", spawned by ", text("spawned_by")) + clause(", token ", text("token"));
        case EventType::SessionEnded: return text("reason");
        case EventType::CallStarted:
            return text("decision") + clause(" ", text("tool")) + confinement() + clause(" ", callSubject()) +
                   grounds();
        case EventType::CallOutput:
            return flagAt(m_event.fields, "truncated") ? "some of the server's output is dropped"
                                                       : streamSizes();
        case EventType::CallFinished:
            return text("outcome") + confinement() + clause(", exit ", number("exit_code")) +
                   clause(", ", duration("duration_ms")) + grounds();
        case EventType::AccessDecided: return text("decision") + access() + grounds();
        case EventType::ConsentRequested: return text("request") + access();
        case EventType::ConsentAnswered:
            return text("decision") + access() + clause(" (", text("scope"), ")") +
                   clause(", by ", text("by")) + clause(" as ", text("user")) +
                   clause(" after ", duration("took_ms")) + clause(": ", payload("message"));
        case EventType::FilesRead:
        case EventType::FilesChanged: return files();
        case EventType::ChangesApplied:
        case EventType::ChangesDiscarded:
        case EventType::ChangesUndone: return outcomeOfReview();
        case EventType::GrantCreated:
            return text("grant") + clause(" ", text("decision")) + access() +
                   clause(" only with ", payload("arguments")) + clause(" (", text("scope"), ")") +
                   clause(" until ", text("expires"));
        case EventType::GrantRevoked: return text("grant") + access() + clause(", by ", text("user"));
        case EventType::SessionNetwork:
            return text("network") + clause(", by ", text(text("user").empty() ? "by" : "user")) +
                   clause(": ", text("reason"));
        case EventType::NetRequest: return request();
        case EventType::NetClosed: return connection();
        case EventType::AlertRaised:
            return text("kind") + clause(" ", text("target")) + clause(" (", changedParts(), ")") +
                   clause(": ", text("reason"));
        case EventType::ToolPinned:
            return text("server") +
                   clause(m_event.fields.contains("call") ? ": the change to " : ": ", list("tools")) +
                   grounds();
        case EventType::CallRelayed:
            return clause("", text("method")) + (text("from") == "client" ? " to " : " from ") +
                   text("server") + clause(": ", json::serialize(audit::gistOfRelayed(payload("message"))));
        case EventType::PayloadErased: return erasure();
        case EventType::ExportCreated:
            return text("format") + (flagAt(m_event.fields, "complete") ? "" : ", broken off") +
                   clause(", events: ", number("events")) +
                   (flagAt(m_event.fields, "with_payloads") ? ", with payloads" : "") +
                   clause(", to ", text("file")) + clause(", by ", text("user")) +
                   clause(", only ", payload("filter"));
        case EventType::TokenChanged:
            return text("change") + clause(" ", text("token")) + clause(" for ", text("agent")) +
                   clause(" until ", text("expires")) + clause(", by ", text("user"));
        case EventType::SecretChanged:
            return text("change") + clause(" ", text("name")) + clause(" for ", list("hosts")) +
                   clause(" in the header ", text("header")) + clause(", by ", text("user"));
        }
        return {};
    }

    /// Explains the gap that erased text has left in the sentence.
    std::string erasureMark() const { return m_erasedBy ? fmt::format("[erased in #{}]", *m_erasedBy) : ""; }

private:
    std::string text(std::string_view key) const { return textAt(m_event.fields, key); }

    std::string list(std::string_view key) const {
        return fmt::to_string(fmt::join(textsAt(m_event.fields, key), ", "));
    }

    std::string number(std::string_view key) const {
        const auto value = integerAt(m_event.fields, key);
        return value ? std::to_string(*value) : "";
    }

    std::string duration(std::string_view key) const {
        const auto value = integerAt(m_event.fields, key);
        if (!value) return {};
        return *value < 1000 ? fmt::format("{}ms", *value) : formatDuration(Duration(*value / 1000 * 1000));
    }

    /// One that cannot be read leaves a gap here; `show` and `verify` say why.
    std::string payload(std::string_view role) const {
        if (!m_event.hasPayload(role)) return {};
        audit::Content content = m_reader.payload(m_event, role).value_or(audit::Content());
        m_erasedBy = content.erasedBy;
        return std::move(content.bytes);
    }

    std::string erasure() const {
        const audit::Erasure erased = audit::Erasure::from(m_event).value_or(audit::Erasure());
        const audit::ErasureOrder& order = erased.order;
        return fmt::format("the payloads of {} ({})", counted(erased.events, "event"),
                           sizeInWords(erased.bytes)) +
               clause(" of the call ", order.call) + clause(" of the session ", order.session) +
               clause(" from before ", order.before ? formatLocalTime(*order.before) : "") +
               clause(", by ", eraserOf(order)) + (erased.isComplete ? "" : ", with more to follow");
    }

    std::string access() const {
        const std::string target = m_event.fields.contains("target") ? text("target") : payload("target");
        return clause(" ", text("capability")) + (isAboutHost() ? ' ' + target : clause(" ", target)) +
               clause(" for ", text("resolved_from")) + clause(" for ", list("recipients")) +
               clause(" with ", list("secrets")) + clause(" for the server ", text("server"));
    }

    std::string changedParts() const {
        const auto side = [&](std::string_view role) {
            return parseObject(payload(role)).value_or(json::object());
        };
        std::vector<std::string> parts;
        for (protocol::Difference& difference : protocol::differences(side("pinned"), side("offered")))
            parts.push_back(std::move(difference.name));
        return fmt::to_string(fmt::join(parts, ", "));
    }

    /// A host is never cut short, since its end says whose it is.
    bool isAboutHost() const {
        return enumAt<Capability>(m_event.fields, "capability") == Capability::NetConnect;
    }

    /// The usual one would only lengthen every line.
    std::string strongerLevel() const {
        return text("isolation") == nameOf(Isolation::Namespace) ? "" : clause(" (", text("isolation"), ")");
    }

    std::string confinement() const {
        if (!m_event.isUnsandboxed()) return strongerLevel();
        return m_event.entrance() == audit::Entrance::Hook ? " (HOOKED, UNSANDBOXED)" : " (UNSANDBOXED)";
    }

    std::string request() const {
        const std::string url = payload("url");
        return text("method") + (url.empty() ? ' ' + text("target") : clause(" ", url));
    }

    std::string connection() const {
        const auto bytes = [&](std::string_view key) { return integerAt(m_event.fields, key).value_or(0); };
        return (isAboutHost() ? "" : "visitor to port ") + text("target") + clause(" at ", text("address")) +
               clause(" through ", text("proxy")) + clause(" with ", list("secrets")) +
               clause(", ", describeTraffic(bytes("bytes_sent"), bytes("bytes_received"))) +
               clause(", ", duration("duration_ms")) + clause(", ", describeEnding(text("ending"))) +
               grounds();
    }

    /// Why it was refused, or which answer let it through.
    std::string grounds() const {
        if (enumAt<Decision>(m_event.fields, "decision") != Decision::Deny)
            return clause(" [approved in #", number("authorized_by"), clause(" by ", approver()) + ']');
        return clause(" [rule ", text("rule"), "]") + clause(" ", text("reason"));
    }

    std::string approver() const {
        const auto answer = integerAt(m_event.fields, "authorized_by");
        if (!answer) return {};
        const auto found = m_reader.eventsAt(std::array{*answer});
        return found && !found->empty() ? textAt(found->front().fields, "user") : "";
    }

    std::string callSubject() const {
        const bool isFetch = text("tool") == "fetch_url";
        const auto capability = enumAt<Capability>(m_event.fields, "capability");
        if (m_event.entrance() == audit::Entrance::Server) return text("server");
        if (capability == Capability::ToolCall)
            return (text("target") == text("tool") ? "" : text("target") + ' ') + payload("input");
        if (m_event.fields.contains("target") && !isFetch)
            return (capability && usesNetwork(*capability) ? text("capability") + ' ' : "") + text("target");
        const json::object input = parseObject(payload("input")).value_or(json::object());
        if (isFetch) // the target first, since a URL can be written to hide it
            return clause("", text("target"), " ") + clause("", textAt(input, "method"), " ") +
                   textAt(input, "url");
        for (const char* key : {"command", "path", "file_path", "url", "target", "call", "summary"})
            if (std::string subject = textAt(input, key); !subject.empty()) return subject;
        return {};
    }

    std::string streamSizes() const {
        const json::object& payloads = objectAt(m_event.fields, "payloads");
        std::string sizes;
        for (const auto& entry : payloads) {
            const auto size = integerAt(objectAt(payloads, entry.key()), "size").value_or(0);
            sizes += fmt::format("{}{} of {}", sizes.empty() ? "" : ", ", counted(size, "byte"),
                                 std::string_view(entry.key()));
        }
        return sizes;
    }

    std::string files() const {
        const json::array& named = arrayAt(m_event.fields, "files");
        if (named.empty() || !named.front().is_object()) return {};
        const std::string first = excerptOf(describeFile(named.front().get_object()));
        return named.size() == 1 ? first : fmt::format("{} and {} more", first, named.size() - 1);
    }

    std::string outcomeOfReview() const {
        std::string what = files();
        for (const json::value& each : arrayAt(m_event.fields, "branches"))
            if (const json::object* branch = each.if_object())
                what += fmt::format("{}{} on {}", what.empty() ? "" : ", ",
                                    counted(integerAt(*branch, "commits").value_or(0), "commit"),
                                    excerptOf(textAt(*branch, "branch")));
        return clause("", text("apply"), " ") + what + clause(", by ", text("by")) +
               clause(" as ", text("user")) + grounds() + clause(": ", text("reason"));
    }

    audit::Reader& m_reader;
    const audit::Event& m_event;
    mutable std::optional<audit::Seq> m_erasedBy;
};

std::string describeWatchedFile(const json::object& file) {
    const auto part = [&](std::string_view before, std::string_view key) {
        return file.contains(key) ? std::string(before) + textAt(file, key) : "";
    };
    return fmt::format("{}{} (watched: {}{}{}{})", textAt(file, "path"), part(" → ", "to"),
                       textAt(file, "how"), part(" as ", "as"), part(" by ", "program"),
                       flagAt(file, "own") ? ", the sandbox's own" : "");
}

} // namespace

std::string describeFile(const json::object& file) {
    if (file.contains("how")) return describeWatchedFile(file);
    const std::string kind = textAt(file, "kind");
    const std::string from = textAt(file, "from");
    return (kind.empty() ? "" : kind + " ") + (from.empty() ? "" : from + " → ") + textAt(file, "path");
}

std::string describeTraffic(std::int64_t sent, std::int64_t received) {
    return fmt::format("{} sent, {} received", sizeInWords(sent), sizeInWords(received));
}

std::string describeEnding(const std::string& ending) {
    if (ending == "refused") return "stopped by the gate";
    return ending == "call_ended" ? "open to the end" : ending;
}

std::string describeEvent(audit::Reader& reader, const audit::Event& event) {
    const EventWording wording(reader, event);
    const std::string sentence = wording.sentence();
    return protocol::printable(sentence + clause(sentence.ends_with(' ') ? "" : " ", wording.erasureMark()));
}

std::string describeErasure(const audit::Event& erasure) {
    return protocol::printable(fmt::format("on {} by {} (#{})", formatLocalTime(erasure.time()),
                                           eraserOf(audit::ErasureOrder::from(erasure.fields)), erasure.seq));
}

} // namespace gatehouse::app
