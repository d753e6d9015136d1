#pragma once

#include "app/shared/command_line.h"
#include "broker/protocol/changes.h"
#include "broker/protocol/client.h"

namespace gatehouse::app {

/// The stage and the changes that a command line means, and the broker to ask about them.
class ChosenStage {
public:
    static Result<ChosenStage> open(const Invocation& given);

    const protocol::Selection& selection() const { return m_selection; }

    /// Whether the command line names some of the stage's changes, rather than all.
    bool isNarrowed() const { return m_selection.paths || !m_selection.session.empty(); }

    Result<protocol::Review> review();
    Result<json::object> ask(protocol::ControlVerb verb, const protocol::Selection& selection);

    /// `gatehouse changes WORDS…`, as it would be typed for this stage.
    std::string command(std::vector<std::string> words) const;

    /// Lines that say so, and how to see what other agents, or a workspace further up, have staged.
    std::string nothingIsStaged();

private:
    ChosenStage(protocol::Home home, protocol::Client broker)
        : m_home(std::move(home)), m_broker(std::move(broker)) {}

    Result<> findStage(const Invocation& given);
    Result<> readChoices(const Invocation& given);
    Result<bool> namesAChange(const std::string& word);
    std::string pathFor(const std::string& word) const;
    Result<std::vector<protocol::StageSummary>> allStages();

    protocol::Home m_home;
    protocol::Client m_broker;
    protocol::Selection m_selection;
};

} // namespace gatehouse::app
