#pragma once

#include "ui/changes/listing.h"

#include <QString>

#include <span>

namespace gatehouse::ui {

/// A listing as rows: groups, with folders, files, branches and commits in them. Make it off the GUI thread.
class ChangeTree {
public:
    enum class Kind { Root, Group, Folder, File, Branch, Commit };

    /// Nodes are numbered from top to bottom, so those inside one follow it.
    struct Node {
        Kind kind = Kind::Root;
        Group group = Group::Ready;
        std::string_view path; ///< For a branch its name, and for a commit its id.
        std::string_view name; ///< The end of `path` that its parent does not say.
        Item item = 0;         ///< Of a file or a branch, or a commit's branch.
        std::size_t parent = 0;
        std::size_t end = 0; ///< The first node that is not inside it.
        int row = 0;
        int depth = 0; ///< A group's is 0.
        std::vector<std::size_t> children;

        bool isItem() const { return kind == Kind::File || kind == Kind::Branch; }
    };

    /// Finds a row again in a later tree.
    struct Place {
        Kind kind = Kind::Root;
        Group group = Group::Ready;
        std::string path;
        auto operator<=>(const Place&) const = default;
    };

    /// Holds the items whose path has `filter` in it, whatever the case.
    ChangeTree(std::shared_ptr<const Listing> listing, const QString& filter);

    const std::shared_ptr<const Listing>& listing() const { return m_listing; }
    const std::vector<Node>& nodes() const { return m_nodes; }

    Place placeOf(std::size_t node) const;
    std::optional<std::size_t> find(const Place& place) const;

    /// The items at or inside a node.
    Choice choiceAt(std::size_t node) const;

private:
    std::size_t add(std::size_t parent, Node node);
    void addFolder(std::size_t parent, std::span<const Item> items, std::size_t nameStart);
    void addFile(std::size_t parent, Item item, std::size_t nameStart);
    void addBranch(std::size_t parent, Item item);

    std::shared_ptr<const Listing> m_listing;
    std::vector<Node> m_nodes;
};

} // namespace gatehouse::ui
