#pragma once

#include "broker/protocol/changes.h"

#include <memory>

namespace gatehouse::ui {

struct StageId {
    std::string agent;
    std::string workspace;
    auto operator<=>(const StageId&) const = default;
};

/// Where the page shows a change, from top to bottom.
enum class Group { Ready, Commits, Risky, Conflict, Denied, Ignored };

/// Numbers a listing's changes, and after them its branches.
using Item = std::size_t;

/// What one stage held at one moment. It never changes, so threads share it.
class Listing {
public:
    Listing(StageId stage, protocol::Review review);

    const StageId& stage() const { return m_stage; }
    const std::optional<protocol::PastApply>& lastApply() const { return m_review.lastApply; }
    const std::string& warning() const { return m_review.warning; }
    Item size() const { return m_review.changes.size() + m_review.branches.size(); }

    // An item is one or the other.
    const protocol::Change* change(Item item) const;
    const protocol::Branch* branch(Item item) const;

    const std::string& digest(Item item) const;
    Group group(Item item) const;
    bool isRisky(Item item) const;
    bool canApply(Item item) const;

    std::optional<Item> find(std::string_view path) const;
    /// The same path or branch as an item of another listing.
    std::optional<Item> find(const Listing& other, Item item) const;

    /// Whether a person could tell the two apart.
    bool looksLike(const Listing& other) const;

private:
    StageId m_stage;
    protocol::Review m_review;
};

/// Some items, exactly as they were shown.
struct Choice {
    std::shared_ptr<const Listing> listing;
    std::vector<Item> items;

    std::int64_t files() const;
    std::int64_t commits() const;

    /// Names these and nothing else, and expects their digests.
    protocol::Selection selection(const std::string& message = {}) const;
};

} // namespace gatehouse::ui
