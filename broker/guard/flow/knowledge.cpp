#include "broker/guard/flow/knowledge.h"

#include "broker/mediation/session.h"

#include <algorithm>

namespace gatehouse::guard::flow {
namespace {

constexpr std::size_t kMostIdleMemories = 8;
constexpr std::size_t kMostIdlePrints = 1 << 20;

} // namespace

std::optional<Source> Household::privateSource() const {
    if (firstRead) return firstRead;
    for (const Place* place : places) {
        if (place->example) return place->example;
        if (place->watched && untraced.contains(place)) return place->watched;
    }
    return partlyKnownSource();
}

std::optional<Source> Household::partlyKnownSource() const {
    const auto found = std::ranges::find_if(places, &Place::isPartlyKnown);
    if (found == places.end()) return firstForgotten;
    const Place& place = **found;
    return Source{place.path, SourceKind::Folder, Evidence::InReach, place.call, place.session};
}

std::shared_ptr<Knowledge> Library::knowledgeFor(const Session& session) {
    const Key key(session.subject().agent, session.subject().workspace);
    const auto found = std::ranges::find_if(m_shelf, [&](const auto& entry) { return entry.first == key; });
    if (found == m_shelf.end())
        m_shelf.emplace_front(key, std::make_shared<Knowledge>(session.services.loop));
    else
        m_shelf.splice(m_shelf.begin(), m_shelf, found);
    return m_shelf.front().second;
}

void Library::trim() {
    std::size_t memories = 0;
    std::size_t prints = 0;
    m_shelf.remove_if([&](const auto& entry) {
        if (entry.second.use_count() > 1) return false;
        const std::size_t size = entry.second->memory.index().size();
        if (memories == kMostIdleMemories || prints + size > kMostIdlePrints) return true;
        ++memories;
        prints += size;
        return false;
    });
}

} // namespace gatehouse::guard::flow
