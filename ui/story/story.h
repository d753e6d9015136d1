#pragma once

#include "broker/audit/diagnosis.h"
#include "broker/audit/family.h"
#include "broker/audit/flow_path.h"

namespace gatehouse::ui {

/// One call, with what it refers to elsewhere in the log. For any other row, `call` has only that event.
struct Story {
    static constexpr audit::StoryLimits kLimits{
        .streamBytes = 4 * 1024 * 1024, .events = 2000, .keepsFlow = false};

    audit::CallStory call;
    bool isCall = true;
    std::optional<audit::Seq> startOfItsCall; ///< Of a row that is no call, but belongs to one.
    bool isOfBundle = false;
    audit::NetworkUse network;
    audit::Diagnosis diagnosis;
    json::object session; ///< The fields of its `session.started`.

    /// By `seq`: the earlier calls' answers that it rests on, and the erasures that took its text.
    std::map<audit::Seq, audit::Event> elsewhere;
    std::map<audit::Seq, audit::Content> shown;      ///< Each request, as it was put to a person.
    std::map<audit::Seq, std::string> messages;      ///< What the person told the agent, or what was relayed.
    std::map<audit::Seq, std::string> sameArguments; ///< The values that an answer is limited to, as JSON.
    std::map<std::string, audit::Content> payloads;  ///< Of its first event, by role, but for the input.
    std::map<audit::Seq, audit::Content> findings;   ///< The scanner's, by their alert.
    std::map<audit::Seq, audit::FlowPath> flows;     ///< Likewise.
    std::vector<audit::Relative> family;

    const audit::Event& first() const { return call.summary.started; }
    std::string workspace() const { return textAt(session, "workspace"); }
    /// The fields of its `call.finished`. Empty until it has one.
    const json::object& finished() const;
};

/// Reads stories. That takes time, so ask it through a Background.
class StorySource {
public:
    StorySource(const protocol::Home& home, bool isOfBundle)
        : m_home(home), m_isOfBundle(isOfBundle), m_reader(home) {}

    /// That of the event's call, unless the event has a row of its own or belongs to no call.
    Result<Story> read(audit::Seq event);

private:
    Result<> readCall(Story& story, const std::string& call);
    Result<> readAlert(Story& story, const audit::Event& alert);
    Result<> readAround(Story& story, const audit::Event& event);
    Result<> readSameArguments(Story& story, const audit::Event& answer);
    Result<> readElsewhere(Story& story, std::optional<audit::Seq> seq);

    protocol::Home m_home;
    bool m_isOfBundle;
    audit::Reader m_reader;
    std::string m_summedCall; ///< A live call's story is read again and again; its sum only goes on.
    audit::NetworkUse m_sum;
};

} // namespace gatehouse::ui
