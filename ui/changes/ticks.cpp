#include "ui/changes/ticks.h"

#include <algorithm>

namespace gatehouse::ui {

Ticks::Ticks(std::shared_ptr<const Listing> listing)
    : m_listing(std::move(listing)), m_states(m_listing->size()) {
    for (Item item = 0; item < m_states.size(); ++item)
        m_states[item].ticked = m_listing->canApply(item) && !m_listing->isRisky(item) &&
                                m_listing->group(item) != Group::Ignored;
}

bool Ticks::carryOver(std::shared_ptr<const Listing> later, Instant now) {
    if (m_states.empty()) {
        *this = Ticks(std::move(later));
        return true;
    }
    const std::size_t chosenBefore = chosen().items.size();
    const auto ticksBefore = std::ranges::count_if(m_states, &State::ticked);
    std::vector<State> states(later->size());
    for (Item item = 0; item < states.size(); ++item) {
        const auto was = m_listing->find(*later, item);
        const protocol::Branch* branch = later->branch(item);
        const bool isSame = was && m_listing->digest(*was) == later->digest(item) &&
                            (!branch || branch->landsOn == m_listing->branch(*was)->landsOn);
        if (!isSame) {
            const bool wasSeen = was && m_states[*was].mark != Mark::New;
            states[item] = {.mark = wasSeen ? Mark::Changed : Mark::New, .settlesAt = now + kSettling};
            continue;
        }
        states[item] = m_states[*was];
        const bool turnedRisky = later->isRisky(item) && !m_listing->isRisky(*was);
        const bool moved = later->group(item) != m_listing->group(*was);
        if (turnedRisky || moved || !later->canApply(item)) states[item].ticked = false;
    }
    m_listing = std::move(later);
    m_states = std::move(states);
    return std::ranges::count_if(m_states, &State::ticked) != ticksBefore ||
           chosen().items.size() != chosenBefore;
}

void Ticks::set(Item item, bool ticked, Instant now) {
    State& state = m_states[item];
    if (!ticked)
        state.ticked = false;
    else if (m_listing->canApply(item) && now >= state.settlesAt)
        state = {.ticked = true};
}

std::optional<Item> Ticks::fileAwaitedBy(Item branch) const {
    for (const std::string& path : m_listing->branch(branch)->paths)
        if (const auto file = m_listing->find(path); file && !isTicked(*file)) return file;
    return std::nullopt;
}

Choice Ticks::chosen() const {
    Choice choice{m_listing};
    for (Item item = 0; item < m_states.size(); ++item)
        if (isChosen(item)) choice.items.push_back(item);
    return choice;
}

} // namespace gatehouse::ui
