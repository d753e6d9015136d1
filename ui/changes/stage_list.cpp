#include "ui/changes/stage_list.h"

#include "ui/link/broker_link.h"

namespace gatehouse::ui {
namespace {

using Summaries = std::vector<protocol::StageSummary>;

Summaries readSummaries(const json::value& reply) {
    Summaries stages;
    if (!reply.is_array()) return stages;
    for (const json::value& stage : reply.get_array())
        if (stage.is_object()) stages.push_back(protocol::readStageSummary(stage.get_object()));
    std::ranges::stable_sort(stages, std::greater(), [](const protocol::StageSummary& stage) {
        return std::pair(StageList::hasWork(stage), stage.modified);
    });
    return stages;
}

} // namespace

StageList::StageList(const protocol::Home& home, const BrokerLink& link) : m_link(link), m_line(home) {
    connect(&link, &BrokerLink::found, this, &StageList::refresh);
    connect(&link, &BrokerLink::stageChanged, this, &StageList::refresh);
}

void StageList::setWatched(bool watched) {
    m_watched = watched;
    refresh();
}

void StageList::refresh() {
    if (!m_watched || m_link.state() != BrokerLink::State::Online) return;
    m_behind = std::exchange(m_loading, true);
    if (m_behind) return;
    m_line.ask(
        protocol::ControlVerb::StagesList, [] { return json::object(); }, readSummaries,
        [this](Result<Summaries> stages) {
            m_loading = false;
            m_loaded = true;
            m_problem = stages ? std::string() : stages.error().message;
            if (stages) m_stages = std::move(*stages);
            if (m_behind) refresh();
            Q_EMIT changed();
        });
}

const protocol::StageSummary* StageList::find(const StageId& stage) const {
    const auto found = std::ranges::find(m_stages, stage, idOf);
    return found == m_stages.end() ? nullptr : &*found;
}

std::int64_t StageList::countWithWork() const {
    return std::ranges::count_if(m_stages, hasWork);
}

} // namespace gatehouse::ui

#include "moc_stage_list.cpp"
