#pragma once

#include "broker/audit/reader.h"
#include "ui/insights/call_row.h"

namespace gatehouse::ui {

/// Whether it leaves out more than list requests. Then it leaves out pins and alerts too.
inline bool isNarrow(const audit::CallFilter& filter) {
    return filter.agent || filter.tool || filter.decision;
}

/// What a list of calls needs to catch up with the log.
struct LogUpdate {
    audit::Seq size = 0;
    /// Every matching call. Set instead of `changed` at first, and after too much has happened.
    std::optional<std::vector<audit::Seq>> all;
    std::vector<CallRow> changed;
    std::int64_t calls = 0; ///< Matching or not: in the whole log if `all` is set, or else the new ones.
    std::int64_t lists = 0; ///< How many of those are list requests.
    std::vector<std::string> agents;
    std::vector<std::string> tools;
};

/// One call, with what it refers to elsewhere in the log. For a pin or an alert, `call` has only that event.
struct Story {
    static constexpr audit::StoryLimits kLimits{
        .streamBytes = 4 * 1024 * 1024, .events = 2000, .keepsFlow = false};

    audit::CallStory call;
    audit::NetworkUse network;
    CallRow row;
    json::object session;                            ///< The fields of its `session.started`.
    std::map<audit::Seq, audit::Event> answers;      ///< Earlier calls' answers that this one rests on.
    std::map<audit::Seq, std::string> messages;      ///< What the person told the agent, or what was relayed.
    std::map<audit::Seq, std::string> sameArguments; ///< The values that an answer is limited to, as JSON.
    std::map<std::string, audit::Content> payloads;  ///< A pin's or an alert's, by role.
};

/// The console's questions to the log. They take time, so ask them through a Background.
class LogSource {
public:
    explicit LogSource(const protocol::Home& home) : m_reader(home) {}

    /// `seen` is the size of the last update for this filter, or 0.
    Result<LogUpdate> update(const audit::CallFilter& filter, audit::Seq seen);
    Result<std::vector<CallRow>> rows(const audit::CallFilter& filter, const audit::Range& range);
    /// Leaves out the calls that the log does not have.
    Result<std::vector<CallRow>> rowsOf(const std::vector<std::string>& calls);
    Result<audit::Seq> find(const std::string& call);
    Result<Story> story(audit::Seq started);

private:
    Result<std::vector<CallRow>> describe(const std::vector<audit::CallSummary>& calls);
    Result<std::vector<audit::Event>> notices(const audit::CallFilter& filter, const audit::Range& range);
    Result<std::vector<CallRow>> withNotices(std::vector<CallRow> rows, const audit::CallFilter& filter,
                                             const audit::Range& range);
    Result<std::int64_t> countLists(const std::vector<std::string>& tools, const audit::Range& range);
    Result<> readSameArguments(Story& story, const audit::Event& answer);
    Result<Story> storyOfNotice(const audit::Event& event);
    Result<json::object> sessionOf(const audit::CallSummary& call);
    Result<audit::Event> firstEvent(const audit::Filter& filter, const audit::Range& range = {});

    audit::Reader m_reader;
    std::string m_summedCall; ///< A live call's story is read again and again; its sum only goes on.
    audit::NetworkUse m_sum;
};

} // namespace gatehouse::ui
