#include "broker/audit/erasure.h"
#include "broker/protocol/server_tool.h"
#include "ui/common/words.h"
#include "ui/insights/call_row.h"
#include "ui/overview/alert_feed.h"

namespace gatehouse::ui {
namespace {

/// What each kind of notice says.
class NoticeWords {
    Q_DECLARE_TR_FUNCTIONS(NoticeWords)

public:
    explicit NoticeWords(const audit::Event& event) : m_event(event) {}

    Phrase alert() const {
        if (Phrase words = Alert{m_event}.headlineOfGuard(); !words.isEmpty()) return words;
        if (text("kind") != "tool_changed")
            return {text("reason").empty() ? quoted(text("kind")) : Span{Alert{m_event}.reason()}};
        return fill(tr("The tool %1 on %2 has changed"),
                    {quoted(protocol::ServerTool::parse(text("target")).tool), quoted(text("server"))},
                    Tone::Muted);
    }

    Phrase pin() const {
        const std::vector<std::string> tools = textsAt(m_event.fields, "tools");
        QString sentence = tools.size() == 1
                               ? tr("Pinned %1 on %2")
                               : tr("Pinned %Ln tools of %2", nullptr, static_cast<int>(tools.size()));
        if (m_event.fields.contains("call")) sentence = tr("Accepted the change to %1 on %2");
        const Span subject =
            tools.size() == 1 ? quoted(tools.front()) : Span{Words::number(std::ssize(tools))};
        return fill(sentence, {subject, quoted(text("server"))}, Tone::Muted);
    }

    Phrase apply() const { return ofFiles(tr("Applied %1 in %2")); }
    Phrase discard() const { return ofFiles(tr("Discarded %1 in %2")); }
    Phrase undo() const { return ofFiles(tr("Undid %1 in %2")); }

    Phrase erasure() const {
        const audit::ErasureOrder order = audit::ErasureOrder::from(m_event.fields);
        Phrase words;
        if (!order.call.empty())
            words = fill(tr("Erased the text of the call %1"), {quoted(order.call)}, Tone::Muted);
        else if (!order.session.empty())
            words = fill(tr("Erased the text of the session %1"), {quoted(order.session)}, Tone::Muted);
        else
            words = fill(tr("Erased the text from before %1"),
                         {{Words::moment(order.before.value_or(m_event.time()))}}, Tone::Muted);
        return words +
               (order.by == audit::Eraser::Retention ? Phrase{muted(" · " + tr("expired"))} : byWhom());
    }

    Phrase other() const {
        return fill(tr("Event %1: %2"), {{QString::number(m_event.seq)}, quoted(text("type"))}, Tone::Muted);
    }

private:
    static Span quoted(std::string_view bytes) {
        constexpr std::size_t kQuotedBytes = 160;
        return {Words::line(bytes, kQuotedBytes)};
    }

    std::string text(std::string_view key) const { return textAt(m_event.fields, key); }

    Phrase ofFiles(const QString& sentence) const {
        const json::array& files = arrayAt(m_event.fields, "files");
        const json::object* only = files.size() == 1 ? files.front().if_object() : nullptr;
        QString subject = tr("%Ln files", nullptr, static_cast<int>(files.size()));
        if (only) subject = Words::path(textAt(*only, "path"), text("workspace"));
        if (files.empty() && !arrayAt(m_event.fields, "branches").empty()) subject = tr("commits");
        return fill(sentence, {{subject}, {Words::path(text("workspace"))}}, Tone::Muted) + byWhom();
    }

    Phrase byWhom() const {
        const std::string by = text("by");
        if (by == "auto" || by == "cache") return {muted(" · " + tr("automatically"))};
        if (by == "recovery") return {muted(" · " + tr("after a crash"))};
        return text("user").empty() ? Phrase()
                                    : fill(" · " + tr("by %1"), {quoted(text("user"))}, Tone::Muted);
    }

    const audit::Event& m_event;
};

struct NoticeLook {
    audit::EventType type;
    const char* icon;
    Phrase (NoticeWords::*words)() const;
};

constexpr NoticeLook kNoticeLooks[] = {{audit::EventType::AlertRaised, "shield", &NoticeWords::alert},
                                       {audit::EventType::ToolPinned, "shield", &NoticeWords::pin},
                                       {audit::EventType::ChangesApplied, "changes", &NoticeWords::apply},
                                       {audit::EventType::ChangesDiscarded, "trash", &NoticeWords::discard},
                                       {audit::EventType::ChangesUndone, "undo", &NoticeWords::undo},
                                       {audit::EventType::PayloadErased, "trash", &NoticeWords::erasure}};
static_assert(std::size(kNoticeLooks) == audit::kNoticeEvents.size());

} // namespace

CallRow CallRow::describeNotice(const audit::Event& event) {
    const NoticeWords words(event);
    const auto* look = std::ranges::find(kNoticeLooks, event.type(),
                                         [](const NoticeLook& each) { return std::optional(each.type); });
    const bool isNotice = look != std::end(kNoticeLooks);
    return {.seq = event.seq,
            .time = event.time(),
            .agent = Words::line(textAt(event.fields, "agent")),
            .icon = isNotice ? look->icon : "info",
            .action = isNotice ? (words.*look->words)() : words.other(),
            .verdict = event.type() == audit::EventType::AlertRaised ? Verdict::Alert : Verdict::Recorded,
            .hasEnded = true};
}

} // namespace gatehouse::ui
