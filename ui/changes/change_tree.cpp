#include "ui/changes/change_tree.h"

#include <algorithm>

namespace gatehouse::ui {

ChangeTree::ChangeTree(std::shared_ptr<const Listing> listing, const QString& filter)
    : m_listing(std::move(listing)), m_nodes(1) {
    std::map<Group, std::vector<Item>> groups;
    for (Item item = 0; item < m_listing->size(); ++item) {
        const protocol::Change* file = m_listing->change(item);
        const std::string& name = file ? file->path : m_listing->branch(item)->name;
        if (filter.isEmpty() || QString::fromStdString(name).contains(filter, Qt::CaseInsensitive))
            groups[m_listing->group(item)].push_back(item);
    }
    for (const auto& [group, items] : groups) {
        const std::size_t head = add(0, {.kind = Kind::Group, .group = group});
        if (group == Group::Ready || group == Group::Ignored) {
            addFolder(head, items, 0);
            continue;
        }
        // No folder can hide one of these.
        for (const Item item : items)
            group == Group::Commits ? addBranch(head, item) : addFile(head, item, 0);
    }
    for (std::size_t node = m_nodes.size(); node-- > 0;)
        m_nodes[node].end =
            m_nodes[node].children.empty() ? node + 1 : m_nodes[m_nodes[node].children.back()].end;
}

std::size_t ChangeTree::add(std::size_t parent, Node node) {
    Node& above = m_nodes[parent];
    node.parent = parent;
    node.row = static_cast<int>(above.children.size());
    if (above.kind != Kind::Root) {
        node.group = above.group;
        node.depth = above.depth + 1;
    }
    above.children.push_back(m_nodes.size());
    m_nodes.push_back(std::move(node));
    return m_nodes.size() - 1;
}

void ChangeTree::addFolder(std::size_t parent, std::span<const Item> items, std::size_t nameStart) {
    const auto pathOf = [this](Item item) { return std::string_view(m_listing->change(item)->path); };
    std::vector<Item> files;
    while (!items.empty()) {
        const std::string_view first = pathOf(items.front());
        const std::size_t slash = first.find('/', nameStart + 1); // past the one that starts an absolute path
        std::size_t count = 1;
        if (slash == std::string_view::npos) {
            files.push_back(items.front());
        } else {
            while (count < items.size() && pathOf(items[count]).starts_with(first.substr(0, slash + 1)))
                ++count;
            // A folder that holds only a folder shares its row.
            const std::string_view shared(first.begin(),
                                          std::ranges::mismatch(first, pathOf(items[count - 1])).in1);
            const std::string_view path = shared.substr(0, shared.rfind('/'));
            addFolder(add(parent, {.kind = Kind::Folder, .path = path, .name = path.substr(nameStart)}),
                      items.first(count), path.size() + 1);
        }
        items = items.subspan(count);
    }
    for (const Item item : files)
        addFile(parent, item, nameStart);
}

void ChangeTree::addFile(std::size_t parent, Item item, std::size_t nameStart) {
    const std::string_view path = m_listing->change(item)->path;
    add(parent, {.kind = Kind::File, .path = path, .name = path.substr(nameStart), .item = item});
}

void ChangeTree::addBranch(std::size_t parent, Item item) {
    const protocol::Branch& branch = *m_listing->branch(item);
    const std::size_t head =
        add(parent, {.kind = Kind::Branch, .path = branch.name, .name = branch.name, .item = item});
    for (const protocol::Commit& commit : branch.commits)
        add(head, {.kind = Kind::Commit, .path = commit.id, .name = commit.subject, .item = item});
}

ChangeTree::Place ChangeTree::placeOf(std::size_t node) const {
    const Node& found = m_nodes[node];
    // A file is the same file in another group.
    return {found.kind, found.kind == Kind::File ? Group() : found.group, std::string(found.path)};
}

std::optional<std::size_t> ChangeTree::find(const Place& place) const {
    for (std::size_t node = 1; node < m_nodes.size(); ++node)
        if (m_nodes[node].path == place.path && placeOf(node) == place) return node;
    return std::nullopt;
}

Choice ChangeTree::choiceAt(std::size_t node) const {
    if (m_nodes[node].kind == Kind::Commit) return choiceAt(m_nodes[node].parent);
    Choice choice{m_listing};
    for (std::size_t inner = node; inner < m_nodes[node].end; ++inner)
        if (m_nodes[inner].isItem()) choice.items.push_back(m_nodes[inner].item);
    return choice;
}

} // namespace gatehouse::ui
