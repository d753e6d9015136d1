#include "broker/stage/git/objects.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <git2/commit.h>
#include <git2/config.h>
#include <git2/odb.h>
#include <git2/pack.h>
#include <git2/repository.h>
#include <git2/sys/repository.h>
#include <git2/tag.h>
#include <git2/tree.h>

namespace gatehouse::stage::git {
namespace {

std::size_t sizeLimitOf(git_object_t type) {
    if (type == GIT_OBJECT_BLOB) return kMaxObjectBytes;
    return type == GIT_OBJECT_TREE ? 32 * 1024 * 1024 : 1024 * 1024;
}

} // namespace

std::string treeText(const Listing& listing) {
    std::map<std::string, std::string> lines;
    for (const auto& [name, node] : listing) {
        const git_oid oid = oidOf(node.id);
        lines[node.isTree() ? name + '/' : name] =
            fmt::format("{:o} {}{}", node.mode, name, '\0').append(std::begin(oid.id), std::end(oid.id));
    }
    std::string text;
    for (const auto& [order, line] : lines)
        text += line;
    return text;
}

/// It opens no repository, so libgit2 reads no settings and needs to know no extension.
Result<> Objects::Source::open(const std::string& folder) {
    auto opened = TRY(acquire("open a repository's objects", git_odb_free, git_odb_open, folder.c_str()));
    repository = TRY(
        acquire("open a repository's objects", git_repository_free, git_repository_wrap_odb, opened.get()));
    git_repository_set_config(repository.get(),
                              TRY(acquire("make empty settings", git_config_free, git_config_new)).get());
    database = std::move(opened);
    return {};
}

bool Objects::Source::has(const Id& id) const {
    const git_oid oid = oidOf(id);
    return database && git_odb_exists_ext(database.get(), &oid, GIT_ODB_LOOKUP_NO_REFRESH) == 1;
}

bool Objects::isReal(const Id& id) {
    return m_site.isReal && (m_real.database || m_real.open(m_site.path("objects"))) && m_real.has(id);
}

Result<Objects::Source*> Objects::sourceOf(const Id& id) {
    if (isReal(id)) return &m_real;
    if (!m_staged.database) {
        TRY(makePrivateFolders(joinPath(m_quarantine, "pack")));
        TRY(m_staged.open(m_quarantine));
    }
    if (m_staged.has(id) || (m_view && isId(id) && TRY(admitLoose(m_quarantine, m_site, *m_view, id))))
        return &m_staged;
    if (m_view && !m_packs) {
        m_packs = admitPacks(m_quarantine, m_site, *m_view);
        TRY(checkGit(git_odb_refresh(m_staged.database.get()), "read the staged packs"));

        if (m_staged.has(id)) return &m_staged;
    }
    if (m_packs) TRY(*m_packs);
    return refuse("the object {} is missing", id);
}

Result<std::pair<git_object_t, std::size_t>> Objects::header(const Id& id) {
    const git_oid oid = oidOf(id);
    std::size_t size = 0;
    git_object_t type = GIT_OBJECT_INVALID;
    TRY(checkGit(git_odb_read_header(&size, &type, TRY(sourceOf(id))->database.get(), &oid),
                 "read an object"));
    return std::pair(type, size);
}

Result<std::size_t> Objects::sizeOf(const Id& id, git_object_t type) {
    const auto [found, size] = TRY(header(id));
    if (found != type) return refuse("the object {} is not a {}", id, git_object_type2string(type));
    if (size > sizeLimitOf(type) && !isReal(id))
        return refuse("the object {} is larger than the limit of {} MiB", id, sizeLimitOf(type) >> 20);
    return size;
}

Result<std::string> Objects::read(const Id& id, git_object_t type) {
    if (TRY(sizeOf(id, type)) > kMaxObjectBytes)
        return refuse("the object {} is larger than the limit of {} MiB", id, kMaxObjectBytes >> 20);
    const git_oid oid = oidOf(id);
    const auto object = TRY(acquire("read an object", git_odb_object_free, git_odb_read,
                                    TRY(sourceOf(id))->database.get(), &oid));
    return std::string(static_cast<const char*>(git_odb_object_data(object.get())),
                       git_odb_object_size(object.get()));
}

Result<Owned<git_commit>> Objects::parseCommit(const Id& id) {
    TRY(sizeOf(id, GIT_OBJECT_COMMIT));
    const git_oid oid = oidOf(id);
    return acquire("read a commit", git_commit_free, git_commit_lookup, TRY(sourceOf(id))->repository.get(),
                   &oid);
}

Result<const Commit*> Objects::commit(const Id& id) {
    if (const auto known = m_commits.find(id); known != m_commits.end()) return &known->second;
    const auto parsed = TRY(parseCommit(id));
    Commit commit{.tree = idOf(*git_commit_tree_id(parsed.get())),
                  .time = git_commit_time(parsed.get()),
                  .isReal = isReal(id)};
    for (unsigned index = 0; index < git_commit_parentcount(parsed.get()); ++index)
        commit.parents.push_back(idOf(*git_commit_parent_id(parsed.get(), index)));
    commit.isOwnMerge = !commit.isReal && commit.parents.size() == 2 &&
                        git_commit_committer(parsed.get())->email == kOwnEmail;
    return &m_commits.emplace(id, std::move(commit)).first->second;
}

Result<CommitText> Objects::textOf(const Id& commit) {
    const auto parsed = TRY(parseCommit(commit));
    const git_signature* author = git_commit_author(parsed.get());
    const char* subject = git_commit_summary(parsed.get());
    return CommitText{subject ? subject : "", fmt::format("{} <{}>", author->name, author->email),
                      git_commit_message(parsed.get())};
}

Result<Id> Objects::peel(const Id& id) {
    constexpr int kMaxTags = 8;
    Id end = id;
    for (int count = 0; count < kMaxTags && TRY(header(end)).first == GIT_OBJECT_TAG; ++count) {
        TRY(sizeOf(end, GIT_OBJECT_TAG));
        const git_oid oid = oidOf(end);
        end = idOf(*git_tag_target_id(TRY(acquire("read a tag", git_tag_free, git_tag_lookup,
                                                  TRY(sourceOf(end))->repository.get(), &oid))
                                          .get()));
    }
    return end;
}

Result<Listing> Objects::tree(const Id& id) {
    Listing listing;
    // Git knows the empty tree without storing it.
    if (id.empty() || id == "4b825dc642cb6eb9a060e54bf8d69288fbee4904") return listing;
    TRY(sizeOf(id, GIT_OBJECT_TREE));
    const git_oid oid = oidOf(id);
    const auto parsed = TRY(
        acquire("read a tree", git_tree_free, git_tree_lookup, TRY(sourceOf(id))->repository.get(), &oid));
    for (std::size_t index = 0; index < git_tree_entrycount(parsed.get()); ++index) {
        const git_tree_entry* entry = git_tree_entry_byindex(parsed.get(), index);
        listing[git_tree_entry_name(entry)] = {git_tree_entry_filemode(entry),
                                               idOf(*git_tree_entry_id(entry))};
    }
    return listing;
}

Result<Id> Objects::treeOf(const Id& commit) {
    return commit.empty() ? Id() : TRY(this->commit(commit))->tree;
}

Result<LooseObject> Objects::make(git_object_t type, std::string_view contents) {
    LooseObject object = TRY(makeLoose(type, contents));
    TRY(keepLoose(m_quarantine, object));
    return object;
}

Result<std::string> Objects::pack(const std::vector<Id>& ids, const std::string& folder) {
    TRY(makePrivateFolders(folder));
    for (const Id& id : ids)
        if (TRY(sourceOf(id)) != &m_staged) return fail("the object {} is not staged", id);
    const auto builder =
        TRY(acquire("make a pack", git_packbuilder_free, git_packbuilder_new, m_staged.repository.get()));
    for (const Id& id : ids) {
        const git_oid oid = oidOf(id);
        TRY(checkGit(git_packbuilder_insert(builder.get(), &oid, nullptr), "make a pack"));
    }
    TRY(checkGit(git_packbuilder_write(builder.get(), folder.c_str(), 0, nullptr, nullptr), "write a pack"));
    return fmt::format("pack-{}", git_packbuilder_name(builder.get()));
}

} // namespace gatehouse::stage::git
