#include "broker/stage/git/quarantine.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <git2/indexer.h>
#include <git2/object.h>
#include <git2/odb.h>
#define ZLIB_CONST
#include <zlib.h>

#include <charconv>

namespace gatehouse::stage::git {
namespace {

constexpr std::int64_t kMaxStagedPackBytes = 2LL * 1024 * 1024 * 1024;
constexpr unsigned kMaxPackedObjects = 2'000'000;
constexpr std::size_t kMaxStagedPacks = 256;

/// At most `limit` bytes of what a zlib stream holds, and whether that is exactly all of it.
std::pair<std::string, bool> inflated(std::string_view stream, std::size_t limit) {
    std::string bytes(limit, '\0');
    z_stream state{.next_in = reinterpret_cast<const Bytef*>(stream.data()),
                   .avail_in = static_cast<uInt>(stream.size()),
                   .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                   .avail_out = static_cast<uInt>(limit)};
    const bool isAll =
        inflateInit(&state) == Z_OK && inflate(&state, Z_FINISH) == Z_STREAM_END && state.avail_in == 0;
    bytes.resize(state.total_out);
    inflateEnd(&state);
    return {std::move(bytes), isAll};
}

std::string looseHeader(git_object_t type, std::size_t size) {
    return fmt::format("{} {}{}", git_object_type2string(type), size, '\0');
}

/// libgit2 believes the size that a loose object states, and never returns from one that is cut short.
Result<> checkLoose(const LooseObject& object) {
    constexpr std::size_t kMaxHeaderBytes = 32;
    const std::string start = inflated(object.bytes, kMaxHeaderBytes).first;
    const std::size_t space = start.find(' ');
    const git_object_t type = git_object_string2type(start.substr(0, space).c_str());
    std::size_t size = 0;
    if (space != std::string::npos)
        std::from_chars(start.data() + space + 1, start.data() + start.size(), size);
    if (size > kMaxObjectBytes)
        return refuse("the object {} is larger than the limit of {} MiB", object.id, kMaxObjectBytes >> 20);

    const std::string header = looseHeader(type, size);
    const auto [whole, isAll] = inflated(object.bytes, header.size() + size);
    const bool isSound = isAll && git_object_typeisloose(type) && whole.starts_with(header) &&
                         whole.size() == header.size() + size;
    if (!isSound || TRY(hashOf(type, std::string_view(whole).substr(header.size()))) != object.id)
        return refuse("the object {} is damaged", object.id);
    return {};
}

Result<> indexPack(const std::string& folder, const Fd& pack, std::int64_t size) {
    git_indexer_options options{.version = GIT_INDEXER_OPTIONS_VERSION};
    const auto indexer = TRY(acquire("index a staged pack", git_indexer_free, git_indexer_new, folder.c_str(),
                                     0600U, nullptr, &options));
    git_indexer_progress progress{};
    std::string buffer(256 * 1024, '\0');
    for (std::int64_t done = 0; done < size;) {
        const ssize_t count = ::pread(pack.get(), buffer.data(), buffer.size(), done);
        TRY(check(count, "read a staged pack"));
        if (count == 0) break;
        // The indexer sets memory aside for as many objects as the header names.
        std::size_t objects = 0;
        for (const char byte : std::string_view(buffer).substr(8, done == 0 ? 4 : 0))
            objects = objects << 8 | static_cast<unsigned char>(byte);
        if (objects > kMaxPackedObjects)
            return refuse("a staged pack has more objects than the limit of {}", kMaxPackedObjects);
        TRY(checkGit(
            git_indexer_append(indexer.get(), buffer.data(), static_cast<std::size_t>(count), &progress),
            "read a staged pack"));
        done += count;
    }
    return checkGit(git_indexer_commit(indexer.get(), &progress), "read a staged pack");
}

} // namespace

std::string loosePath(const Id& id) {
    return fmt::format("{}/{}", id.substr(0, 2), id.substr(2));
}

Result<Id> hashOf(git_object_t type, std::string_view contents) {
    startLibrary();
    git_oid oid;
    TRY(checkGit(git_odb_hash(&oid, contents.data(), contents.size(), type), "hash an object"));
    return idOf(oid);
}

Result<LooseObject> makeLoose(git_object_t type, std::string_view contents) {
    const std::string whole = looseHeader(type, contents.size()).append(contents);
    uLongf size = compressBound(whole.size());
    LooseObject object{TRY(hashOf(type, contents)), std::string(size, '\0')};
    if (compress(reinterpret_cast<Bytef*>(object.bytes.data()), &size,
                 reinterpret_cast<const Bytef*>(whole.data()), whole.size()) != Z_OK)
        return fail("cannot compress an object");
    object.bytes.resize(size);
    return object;
}

Result<> keepLoose(const std::string& quarantine, const LooseObject& object) {
    const std::string draft = joinPath(quarantine, "draft");
    const std::string path = joinPath(quarantine, loosePath(object.id));
    TRY(writePrivate(draft, object.bytes));
    TRY(makePrivateFolders(parentOf(path)));
    return check(::rename(draft.c_str(), path.c_str()), "write", path);
}

Result<bool> admitLoose(const std::string& quarantine, const Site& site, StagedView& view, const Id& id) {
    const std::string relative = "objects/" + loosePath(id);
    if (!site.isStaged(relative)) return false;
    auto bytes = readStaged(view, site.path(relative), kMaxObjectBytes);
    if (!bytes && bytes.error().code == EFBIG)
        return refuse("the object {} is larger than the limit of {} MiB", id, kMaxObjectBytes >> 20);
    if (!bytes) return Failure(bytes.error());
    if (!*bytes) return false;
    const LooseObject object{id, std::move(**bytes)};
    TRY(checkLoose(object));
    TRY(keepLoose(quarantine, object));
    return true;
}

Result<> admitPacks(const std::string& quarantine, const Site& site, StagedView& view) {
    std::int64_t total = 0;
    std::size_t count = 0;
    for (const std::string& relative : site.stagedIn("objects/pack")) {
        if (!relative.ends_with(".pack") || realExists(site.path(relative))) continue;
        const auto pack = view.open(site.path(relative));
        if (!pack) continue;
        const std::int64_t size = TRY(statusOf(*pack)).st_size;
        total += size;
        if (total > kMaxStagedPackBytes || ++count > kMaxStagedPacks)
            return refuse("the staged packs are over the limit of {} packs or {} GiB", kMaxStagedPacks,
                          kMaxStagedPackBytes >> 30);
        const std::string receipt =
            joinPath(quarantine, "admitted/" + sha256Of(fmt::format("{} {}", relative, size)));
        if (realExists(receipt)) continue;
        TRY(indexPack(joinPath(quarantine, "pack"), *pack, size));
        TRY(writePrivate(receipt, ""));
    }
    return {};
}

} // namespace gatehouse::stage::git
