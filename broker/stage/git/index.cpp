#include "broker/stage/git/index.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <ranges>

namespace gatehouse::stage::git {
namespace {

bool isPromise(const git_index_entry& entry) {
    return (entry.flags_extended & GIT_INDEX_ENTRY_INTENT_TO_ADD) != 0;
}

bool isSameSlot(const Slot& left, const Slot& right) {
    return left.hasSameContents(right) && left.isSkipped() == right.isSkipped();
}

/// With index.skipHash, git leaves out the checksum that libgit2 insists on.
void fillInChecksum(std::string& bytes) {
    if (!bytes.ends_with(std::string(SHA_DIGEST_LENGTH, '\0'))) return;
    const std::size_t size = bytes.size() - SHA_DIGEST_LENGTH;
    EVP_Digest(bytes.data(), size, reinterpret_cast<unsigned char*>(bytes.data() + size), nullptr, EVP_sha1(),
               nullptr);
}

} // namespace

Slot::Slot(const Node& node) {
    if (!node.id.empty()) entries.push_back({.mode = node.mode, .id = oidOf(node.id)});
}

Node Slot::node() const {
    if (entries.size() != 1 || GIT_INDEX_ENTRY_STAGE(entries.data()) != 0 || isPromise(entries.front()))
        return {};
    return {entries.front().mode, idOf(entries.front().id)};
}

bool Slot::hasSameContents(const Slot& other) const {
    return std::ranges::equal(entries, other.entries,
                              [](const git_index_entry& left, const git_index_entry& right) {
                                  return left.mode == right.mode && git_oid_equal(&left.id, &right.id) &&
                                         GIT_INDEX_ENTRY_STAGE(&left) == GIT_INDEX_ENTRY_STAGE(&right) &&
                                         isPromise(left) == isPromise(right);
                              });
}

bool Slot::isSkipped() const {
    return !entries.empty() && (entries.front().flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) != 0;
}

void Slot::skip(bool isSkipped) {
    for (git_index_entry& entry : entries) {
        entry.flags_extended &= ~GIT_INDEX_ENTRY_SKIP_WORKTREE;
        if (!isSkipped) continue;
        entry.flags_extended |= GIT_INDEX_ENTRY_SKIP_WORKTREE;
        entry.flags |= GIT_INDEX_ENTRY_EXTENDED;
    }
}

const Slot& slotAt(const Slots& slots, const std::string& path) {
    static const Slot empty;
    const auto found = slots.find(path);
    return found == slots.end() ? empty : found->second;
}

void assign(Slots& slots, const std::string& path, const Slot& slot) {
    if (slot.entries.empty())
        slots.erase(path);
    else
        slots[path] = slot;
}

bool haveSameContents(const Slots& left, const Slots& right) {
    return std::ranges::equal(left, right, [](const auto& one, const auto& other) {
        return one.first == other.first && isSameSlot(one.second, other.second);
    });
}

Result<Index> Index::read(const Result<Fd>& file, const std::string& scratch) {
    if (!file) return file.error().code == ENOENT ? parse("", 0, scratch) : Failure(file.error());
    return parse(TRY(readAll(file->get(), kMaxIndexBytes)), TRY(statusOf(*file)).st_mtime, scratch);
}

Result<Index> Index::parse(std::string bytes, std::int64_t writtenAt, const std::string& scratch) {
    fillInChecksum(bytes);
    TRY(makePrivateFolders(parentOf(scratch)));
    ::unlink((scratch + ".lock").c_str());
    if (!bytes.empty()) TRY(writePrivate(scratch, bytes));
    if (bytes.empty()) ::unlink(scratch.c_str());
    auto opened = acquire("read the index", git_index_free, git_index_open, scratch.c_str());
    ::unlink(scratch.c_str());
    if (!opened) return refuse("the index is split, sparse or damaged, and Gatehouse reads none of those");

    Index index;
    index.m_index = std::move(*opened);
    index.m_scratch = scratch;
    for (std::size_t at = 0; at < git_index_entrycount(index.m_index.get()); ++at) {
        git_index_entry entry = *git_index_get_byindex(index.m_index.get(), at);
        const char* path = std::exchange(entry.path, nullptr);
        // Git trusts the times of a file that is older than its index. The new index will be younger than
        // this file, which may have changed again within its second; a size of 0 makes git look.
        if (entry.mtime.seconds >= writtenAt && std::exchange(entry.file_size, 0) != 0)
            index.m_racy.emplace_back(path);
        index.m_slots.try_emplace(index.m_slots.end(), path)->second.entries.push_back(entry);
    }
    return index;
}

Result<std::string> Index::rewrite(const Slots& wanted) && {
    constexpr std::string_view kOperation = "update the index";
    for (const auto& [path, slot] : m_slots | std::views::reverse)
        if (!slot.hasSameContents(slotAt(wanted, path)))
            for (const git_index_entry& entry : slot.entries)
                TRY(checkGit(git_index_remove(m_index.get(), path.c_str(), GIT_INDEX_ENTRY_STAGE(&entry)),
                             kOperation));
    for (const auto& [path, slot] : wanted) {
        if (isSameSlot(slot, slotAt(m_slots, path)) && !std::ranges::binary_search(m_racy, path)) continue;
        for (git_index_entry entry : slot.entries) {
            entry.path = path.c_str();
            TRY(checkGit(git_index_add(m_index.get(), &entry), kOperation));
        }
    }
    TRY(checkGit(git_index_write(m_index.get()), kOperation));
    auto bytes = readFile(m_scratch, kMaxIndexBytes);
    ::unlink(m_scratch.c_str());
    return bytes;
}

} // namespace gatehouse::stage::git
