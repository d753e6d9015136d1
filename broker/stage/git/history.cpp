#include "broker/stage/git/history.h"

#include "sandbox/os/paths.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <ranges>
#include <set>

namespace gatehouse::stage::git {
namespace {

/// Walks from the newest commit to the oldest, until all that is left lies behind the others.
class Walk {
public:
    explicit Walk(Objects& objects) : m_objects(objects) {}

    Result<std::vector<Id>> run(const Id& tip, const std::vector<Id>& others) {
        for (const Id& other : others)
            exclude(other);
        TRY(include(tip));
        std::size_t taken = 0;
        std::int64_t oldest = kStagedTime;
        while (!m_queue.empty() && (m_waiting > 0 || (taken > 0 && m_queue.top().first >= oldest))) {
            const auto [time, id] = m_queue.top();
            m_queue.pop();
            Mark& mark = m_marks.at(id);
            mark.isDone = true;
            if (mark.isExcluded) {
                if (!mark.commit->isReal && ++m_stagedExcluded > kMaxCommits) return tooMany();
                for (const Id& parent : mark.commit->parents)
                    exclude(parent);
                continue;
            }
            --m_waiting;
            if (++taken > kMaxCommits) return tooMany();
            oldest = std::min(oldest, time);
            for (const Id& parent : mark.commit->parents)
                // A shallow clone's history simply ends.
                if (const auto included = include(parent); !included && !mark.commit->isReal)
                    return Failure(included.error());
        }
        return parentsFirst(tip);
    }

private:
    /// An agent chooses its commits' dates, so they do not order the walk. No real commit descends from one.
    static constexpr std::int64_t kStagedTime = std::numeric_limits<std::int64_t>::max();

    struct Mark {
        const Commit* commit = nullptr;
        bool isExcluded = false;
        bool isDone = false;
    };

    static Failure tooMany() { return refuse("there are more commits than the limit of {}", kMaxCommits); }

    void enqueue(const Id& id, const Commit* commit, bool isExcluded) {
        m_marks[id] = {commit, isExcluded};
        m_queue.emplace(commit->isReal ? commit->time : kStagedTime, id);
    }

    Result<> include(const Id& id) {
        if (m_marks.contains(id)) return {};
        enqueue(id, TRY(m_objects.commit(id)), false);
        ++m_waiting;
        return {};
    }

    void exclude(const Id& start) {
        for (std::vector<Id> ids{start}; !ids.empty();) {
            const Id id = std::move(ids.back());
            ids.pop_back();
            const auto found = m_marks.find(id);
            if (found == m_marks.end()) {
                if (const auto commit = m_objects.commit(id)) enqueue(id, *commit, true);
            } else if (Mark& mark = found->second; !std::exchange(mark.isExcluded, true)) {
                if (mark.isDone)
                    ids.insert(ids.end(), mark.commit->parents.begin(), mark.commit->parents.end());
                else
                    --m_waiting;
            }
        }
    }

    std::vector<Id> parentsFirst(const Id& tip) {
        std::vector<Id> commits;
        std::set<Id> entered;
        for (std::vector<std::pair<Id, bool>> stack{{tip, false}}; !stack.empty();) {
            const auto [id, hasParentsListed] = std::move(stack.back());
            stack.pop_back();
            const auto found = m_marks.find(id);
            if (hasParentsListed) commits.push_back(id);
            if (found == m_marks.end() || found->second.isExcluded || !entered.insert(id).second) continue;
            stack.emplace_back(id, true);
            for (const Id& parent : found->second.commit->parents | std::views::reverse)
                stack.emplace_back(parent, false);
        }
        return commits;
    }

    Objects& m_objects;
    std::unordered_map<Id, Mark> m_marks;
    std::priority_queue<std::pair<std::int64_t, Id>> m_queue;
    std::size_t m_waiting = 0; ///< In the queue, and not excluded.
    std::size_t m_stagedExcluded = 0;
};

Node nodeIn(const Listing& listing, const std::string& name) {
    const auto found = listing.find(name);
    return found == listing.end() ? Node() : found->second;
}

Node asFile(const Node& node) {
    return node.isTree() ? Node() : node;
}

Id asTree(const Node& node) {
    return node.isTree() ? node.id : Id();
}

/// Nothing if both sides changed one file. It descends no deeper than the person's own trees go.
Result<std::optional<Node>> mergeNodes(Objects& objects, const Node& base, const Node& agents,
                                       const Node& persons, std::vector<LooseObject>& made) {
    if (persons == base || persons == agents) return agents;
    if (agents == base) return persons;
    for (const Node* node : {&base, &agents, &persons})
        if (!asFile(*node).id.empty()) return std::nullopt;
    const Listing inBase = TRY(objects.tree(base.id));
    const Listing inPersons = TRY(objects.tree(persons.id));
    Listing merged = TRY(objects.tree(agents.id));
    Listing names = inPersons;
    names.insert(inBase.begin(), inBase.end());
    for (const std::string& name : names | std::views::keys) {
        const auto node = TRY(
            mergeNodes(objects, nodeIn(inBase, name), nodeIn(merged, name), nodeIn(inPersons, name), made));
        if (!node) return std::nullopt;
        merged[name] = *node;
        if (node->id.empty()) merged.erase(name);
    }
    if (merged.empty()) return Node();
    made.push_back(TRY(objects.make(GIT_OBJECT_TREE, treeText(merged))));
    return Node{kTreeMode, made.back().id};
}

} // namespace

Result<std::vector<Id>> commitsBeyond(Objects& objects, const Id& tip, const std::vector<Id>& others) {
    if (std::ranges::find(others, tip) != others.end()) return std::vector<Id>();
    return Walk(objects).run(tip, others);
}

bool isAncestor(Objects& objects, const Id& older, const Id& newer) {
    if (!isId(older) || !isId(newer)) return false;
    const auto beyond = commitsBeyond(objects, older, {newer});
    return beyond && beyond->empty();
}

Result<std::vector<FileChange>> Differ::between(const std::vector<Id>& older, const Id& newer) {
    constexpr std::size_t kMaxParents = 32;
    if (older.size() > kMaxParents)
        return refuse("a commit has more parents than the limit of {}", kMaxParents);
    std::vector<Id> trees(std::max<std::size_t>(older.size(), 1));
    for (std::size_t index = 0; index < older.size(); ++index)
        trees[index] = TRY(m_objects.treeOf(older[index]));
    std::vector<FileChange> changes;
    TRY(compare("", trees, TRY(m_objects.treeOf(newer)), changes));
    return changes;
}

Result<> Differ::compare(const std::string& folder, const std::vector<Id>& older, const Id& newer,
                         std::vector<FileChange>& changes) {
    // A few small trees that name each other can stand for billions of paths.
    constexpr std::size_t kMaxEntries = 5'000'000;
    constexpr std::size_t kMaxPathBytes = 32 * 1024 * 1024;
    constexpr std::ptrdiff_t kMaxDepth = 200;
    if (std::ranges::find(older, newer) != older.end()) return {};
    if (std::ranges::count(folder, '/') >= kMaxDepth)
        return refuse("folders are nested deeper than the limit of {}", kMaxDepth);

    const Listing after = TRY(m_objects.tree(newer));
    if (m_check && !newer.empty()) TRY(m_check(folder, newer, after));
    Listing names = after;
    std::vector<Listing> before;
    for (const Id& id : older) {
        before.push_back(TRY(m_objects.tree(id)));
        names.insert(before.back().begin(), before.back().end());
    }
    m_entries += names.size();
    for (const std::string& name : names | std::views::keys) {
        const Node node = nodeIn(after, name);
        if (std::ranges::any_of(before,
                                [&](const Listing& listing) { return nodeIn(listing, name) == node; }))
            continue;
        const std::string path = joinPath(folder, name);
        m_pathBytes += path.size();
        if (m_entries > kMaxEntries || m_pathBytes > kMaxPathBytes)
            return refuse("the commits hold more paths than Gatehouse can review");
        if (std::ranges::none_of(before, [&](const Listing& listing) {
                return asFile(nodeIn(listing, name)) == asFile(node);
            }))
            changes.push_back({path, asFile(nodeIn(before.front(), name)), asFile(node)});
        std::vector<Id> trees;
        trees.reserve(before.size());
        for (const Listing& listing : before)
            trees.push_back(asTree(nodeIn(listing, name)));
        TRY(compare(path, trees, asTree(node), changes));
    }
    return {};
}

Result<std::vector<LooseObject>> mergeApart(Objects& objects, const Id& base, const Id& current,
                                            const Id& agents, const Id& persons) {
    std::vector<LooseObject> made;
    const auto baseTree = TRY(objects.treeOf(base));
    const auto currentTree = TRY(objects.treeOf(current));
    const auto personsTree = TRY(objects.treeOf(persons));
    const auto root = TRY(
        mergeNodes(objects, {kTreeMode, baseTree}, {kTreeMode, currentTree}, {kTreeMode, personsTree}, made));
    if (!root || root->id.empty()) return std::vector<LooseObject>();
    const std::string text = fmt::format("tree {0}\nparent {1}\nparent {2}\nauthor {3}\ncommitter "
                                         "{3}\n\nMerge the commits made outside the sandbox\n",
                                         root->id, agents, persons, signatureNow());
    made.push_back(TRY(objects.make(GIT_OBJECT_COMMIT, text)));
    return made;
}

Id withoutOwnMerge(Objects& objects, const Id& commit) {
    const auto parsed = objects.commit(commit);
    return parsed && (*parsed)->isOwnMerge ? (*parsed)->parents.front() : commit;
}

} // namespace gatehouse::stage::git
