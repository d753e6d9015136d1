#pragma once

#include "broker/stage/git/quarantine.h"

#include <map>
#include <unordered_map>

namespace gatehouse::stage::git {

constexpr unsigned kTreeMode = 0040000;
constexpr unsigned kLinkMode = 0120000;
constexpr unsigned kSubmoduleMode = 0160000;

/// What a tree has under one name. Without an id, nothing.
struct Node {
    unsigned mode = 0;
    Id id;

    bool operator==(const Node&) const = default;
    bool isTree() const { return mode == kTreeMode; }
    bool isBlob() const { return !id.empty() && !isTree() && mode != kSubmoduleMode; }
};
using Listing = std::map<std::string, Node>;

/// The one way in which git writes a tree.
std::string treeText(const Listing& listing);

struct Commit {
    Id tree;
    std::vector<Id> parents;
    std::int64_t time = 0;
    bool isReal = false;
    bool isOwnMerge = false; ///< Gatehouse made it, to show the agent the person's commits.
};

struct CommitText {
    std::string subject;
    std::string author;
    std::string message;
};

/// The real repository's objects and, as they are asked for, the staged ones.
class Objects {
public:
    /// It borrows the site and the view. Without a view it has only the real ones.
    Objects(const Site& site, StagedView* view, std::string quarantine)
        : m_site(site), m_view(view), m_quarantine(std::move(quarantine)) {}

    bool isReal(const Id& id);

    /// Fails unless the object is there and of that type.
    Result<std::size_t> sizeOf(const Id& id, git_object_t type);
    Result<std::string> read(const Id& id, git_object_t type);

    Result<const Commit*> commit(const Id& id);
    Result<CommitText> textOf(const Id& commit);

    /// What lies at the end of any tags.
    Result<Id> peel(const Id& id);

    /// Empty for an empty id.
    Result<Listing> tree(const Id& id);
    Result<Id> treeOf(const Id& commit);

    /// Makes an object that can be read from now on, and that the caller stages or lands.
    Result<LooseObject> make(git_object_t type, std::string_view contents);

    /// Packs staged objects into `folder`, and gives the name that the pack and its index share.
    Result<std::string> pack(const std::vector<Id>& ids, const std::string& folder);

private:
    struct Source {
        Owned<git_odb> database{nullptr, nullptr};
        Owned<git_repository> repository{nullptr, nullptr};

        Result<> open(const std::string& folder);
        bool has(const Id& id) const;
    };

    Result<Source*> sourceOf(const Id& id);
    Result<std::pair<git_object_t, std::size_t>> header(const Id& id);
    Result<Owned<git_commit>> parseCommit(const Id& id);

    const Site& m_site;
    StagedView* m_view;
    std::string m_quarantine;
    Source m_real;
    Source m_staged;
    std::optional<Result<>> m_packs; ///< How admitting them went.
    std::unordered_map<Id, Commit> m_commits;
};

} // namespace gatehouse::stage::git
