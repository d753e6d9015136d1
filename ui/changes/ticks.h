#pragma once

#include "ui/changes/listing.h"
#include "ui/common/clock.h"

namespace gatehouse::ui {

/// What has happened to an item since the person first saw the list.
enum class Mark { None, New, Changed };

/// Which items of a listing the person has chosen. A tick belongs to the exact contents that had it.
class Ticks {
public:
    /// Keeps a click that was meant for an item's old contents from ticking its new ones.
    static constexpr std::chrono::milliseconds kSettling{500};

    /// At first sight, all is ticked that needs no yes of its own.
    explicit Ticks(std::shared_ptr<const Listing> listing);

    /// Moves on to a later listing. Whatever is new or different there is marked, and not ticked. Tells
    /// whether that has changed what is chosen.
    bool carryOver(std::shared_ptr<const Listing> later, Instant now);

    const std::shared_ptr<const Listing>& listing() const { return m_listing; }
    bool isTicked(Item item) const { return m_states[item].ticked; }
    Mark markOf(Item item) const { return m_states[item].mark; }

    /// A tick also clears the mark. What cannot be applied, or has only just changed, takes none.
    void set(Item item, bool ticked, Instant now);

    /// Commits go only with every listed file that they touch. This is one that is not ticked.
    std::optional<Item> fileAwaitedBy(Item branch) const;

    bool isChosen(Item item) const {
        return isTicked(item) && (m_listing->change(item) || !fileAwaitedBy(item));
    }
    Choice chosen() const;

private:
    struct State {
        bool ticked = false;
        Mark mark = Mark::None;
        Instant settlesAt = Instant::min();
    };

    std::shared_ptr<const Listing> m_listing;
    std::vector<State> m_states;
};

} // namespace gatehouse::ui
