#include "ui/changes/listing.h"

#include <algorithm>

namespace gatehouse::ui {

using protocol::Branch;
using protocol::Change;

Listing::Listing(StageId stage, protocol::Review review)
    : m_stage(std::move(stage)), m_review(std::move(review)) {
    if (!std::ranges::is_sorted(m_review.changes, {}, &Change::path))
        std::ranges::sort(m_review.changes, {}, &Change::path);
}

const Change* Listing::change(Item item) const {
    return item < m_review.changes.size() ? &m_review.changes[item] : nullptr;
}

const Branch* Listing::branch(Item item) const {
    return change(item) ? nullptr : &m_review.branches[item - m_review.changes.size()];
}

const std::string& Listing::digest(Item item) const {
    return change(item) ? change(item)->digest : branch(item)->digest;
}

Group Listing::group(Item item) const {
    const Change* file = change(item);
    if (!file) return Group::Commits;
    // First, or an installed package's editor settings would crowd out the files that matter.
    if (file->ignored) return Group::Ignored;
    if (!file->denial.empty()) return Group::Denied;
    if (!file->conflict.empty()) return Group::Conflict;
    return file->risk.empty() ? Group::Ready : Group::Risky;
}

bool Listing::isRisky(Item item) const {
    return !(change(item) ? change(item)->risk : branch(item)->risk).empty();
}

bool Listing::canApply(Item item) const {
    const Change* file = change(item);
    return file ? file->denial.empty() && file->conflict.empty() : branch(item)->denial.empty();
}

std::optional<Item> Listing::find(std::string_view path) const {
    const auto first = std::ranges::lower_bound(m_review.changes, path, std::less(), &Change::path);
    const auto item = static_cast<Item>(first - m_review.changes.begin());
    return change(item) && change(item)->path == path ? std::optional(item) : std::nullopt;
}

std::optional<Item> Listing::find(const Listing& other, Item item) const {
    if (const Change* file = other.change(item)) return find(file->path);
    const Branch& wanted = *other.branch(item);
    for (Item own = m_review.changes.size(); own < size(); ++own)
        if (branch(own)->repository == wanted.repository && branch(own)->name == wanted.name) return own;
    return std::nullopt;
}

bool Listing::looksLike(const Listing& other) const {
    const auto ofChange = [](const Change& file) {
        return std::tie(file.path, file.digest, file.conflict, file.risk, file.denial, file.ignored,
                        file.merges, file.calls);
    };
    const auto ofBranch = [](const Branch& line) {
        return std::tie(line.digest, line.landsOn, line.risk, line.denial);
    };
    const auto idOf = [](const std::optional<protocol::PastApply>& apply) { return apply ? apply->id : ""; };
    return m_stage == other.m_stage && warning() == other.warning() &&
           idOf(lastApply()) == idOf(other.lastApply()) &&
           std::ranges::equal(m_review.changes, other.m_review.changes, {}, ofChange, ofChange) &&
           std::ranges::equal(m_review.branches, other.m_review.branches, {}, ofBranch, ofBranch);
}

std::int64_t Choice::files() const {
    return std::ranges::count_if(items, [this](Item item) { return listing->change(item) != nullptr; });
}

std::int64_t Choice::commits() const {
    std::int64_t count = 0;
    for (const Item item : items)
        if (const Branch* branch = listing->branch(item)) count += std::ssize(branch->commits);
    return count;
}

protocol::Selection Choice::selection(const std::string& message) const {
    protocol::Selection selection{
        .agent = listing->stage().agent, .workspace = listing->stage().workspace, .message = message};
    auto& paths = selection.paths.emplace();
    auto& branches = selection.branches.emplace();
    auto& expected = selection.expect.emplace();
    for (const Item item : items) {
        expected.push_back(listing->digest(item));
        if (const Change* file = listing->change(item))
            paths.push_back(file->path);
        else
            branches.push_back(listing->digest(item));
    }
    return selection;
}

} // namespace gatehouse::ui
