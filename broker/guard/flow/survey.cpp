#include "broker/guard/flow/survey.h"

#include "broker/guard/flow/values.h"
#include "broker/mediation/session.h"
#include "broker/mediation/watch_list.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <span>

namespace gatehouse::guard::flow {
namespace {

/// The rest of the index is kept for what tools read.
constexpr std::size_t kMostPrintsOfFolders = Index::kCapacity / 6 * 5;
constexpr std::size_t kMostKnownFiles = 80'000;
constexpr std::size_t kPrintsAtOnce = 64 * 1024;
constexpr std::int64_t kMostCommonBytes = 8 * 1024 * 1024;
constexpr const char* kLicenceFolder = "/usr/share/common-licenses";

/// While one command runs, a place rests so many times as long as its last walk took.
constexpr int kRestPerWalk = 20;

/// And this much longer before it holds up a connection that is open already.
constexpr std::chrono::seconds kRestOfOpenConnections(1);

struct FileDigest {
    Fingerprints prints;
    bool isWhole = true;
};

FileDigest digestFile(const std::string& path, bool isWatched) {
    const FileSample sample = sampleFile(path);
    FileDigest digest{{}, sample.isWhole};
    if (isEnvFile(path)) addEnvValues(sample.bytes, digest.prints);
    if (isEnvFile(path) && !isWatched) return digest;
    (sample.isText ? addPrivateText : addPassages)(sample.bytes, digest.prints);
    for (Fingerprint& print : digest.prints)
        print.isSecret |= isWatched;
    return digest;
}

/// Digests the first files, until there are enough prints for one turn of the loop.
std::vector<FileDigest> digestSome(std::span<const FoundFile> files, const mediation::WatchList& watched) {
    std::vector<FileDigest> digests;
    for (std::size_t prints = 0; digests.size() < files.size() && prints < kPrintsAtOnce;) {
        const std::string& path = files[digests.size()].path;
        prints += digests.emplace_back(digestFile(path, watched.covers(path))).prints.size();
    }
    return digests;
}

} // namespace

struct Survey::Rules {
    explicit Rules(const Session& session)
        : subject(session.subject()),
          policy(session.services.policy.current()),
          watched(policy->audit().watch, subject.workspace, formerNames) {}

    bool isPrivateInWorkspace(const std::string& path) const {
        return isEnvFile(path) || watched.covers(path);
    }

    bool isReadable(const std::string& path) const {
        return policy->decide(subject, Capability::FsRead, path, currentTime()).decision == Decision::Allow;
    }

    Listing list(const Place& place) const {
        const PathFilter isShown = [&](const std::string& path) {
            return place.view ? policy::shows(*place.view, path, false) : isReadable(path);
        };
        if (place.kind == Place::Kind::Workspace)
            return listFiles(
                place.path,
                [&](const std::string& path) { return !path.ends_with("/.git") && isShown(path); },
                [&](const std::string& path) { return isPrivateInWorkspace(path) && isShown(path); });
        if (place.kind == Place::Kind::System)
            return listFiles(place.path, isShown,
                             [&](const std::string& path) { return watched.covers(path) && isShown(path); });
        const PathFilter isOutside = [&](const std::string& path) {
            return path != subject.workspace && std::ranges::count(subject.gitFolders, path) == 0 &&
                   std::ranges::count(subject.system, path) == 0 && isShown(path);
        };
        return listFiles(place.path, isOutside, isShown);
    }

    /// Of the workspace it takes only what is older than `since`, so that copying a text there gains nothing.
    CommonText readCommonText(Time since) const {
        const PathFilter any = [](const std::string&) { return true; };
        std::vector<FoundFile> files = listFiles(kLicenceFolder, any, any).files;
        Listing own = listFiles(
            subject.workspace, [](const std::string& path) { return !path.ends_with("/.git"); },
            [&](const std::string& path) { return !isPrivateInWorkspace(path) && isReadable(path); });
        std::ranges::move(own.files, std::back_inserter(files));
        std::int64_t bytes = 0;
        std::erase_if(files, [&](const FoundFile& file) {
            if (std::chrono::nanoseconds(file.stamp.changed) > since.time_since_epoch() ||
                bytes + file.stamp.size > kMostCommonBytes)
                return true;
            bytes += file.stamp.size;
            return false;
        });
        CommonText common(static_cast<std::size_t>(bytes));
        for (const FoundFile& file : files)
            if (const FileSample sample = sampleFile(file.path); sample.isText) common.add(sample.bytes);
        return common;
    }

    const policy::Subject& subject;
    const std::shared_ptr<const policy::Policy> policy;
    mediation::FormerNames formerNames;
    const mediation::WatchList watched;
};

Place& Survey::notice(Place::Kind kind, const std::string& path, std::shared_ptr<const policy::FileView> view,
                      const Call& call) {
    Place& place = m_places.try_emplace(path, Place{kind, path}).first->second;
    const bool sawMore =
        place.isDue && place.view && view && view != place.view && policy::showsMore(*place.view, *view);
    if (!sawMore) place.view = std::move(view);
    // A granted folder counts as read by the first command. Which one reads `.env` is best guessed as the
    // last.
    if (place.session != call.session.id || kind == Place::Kind::Workspace) {
        place.call = call.id;
        place.session = call.session.id;
    }
    place.isDue = true;
    return place;
}

bool Survey::isBehind() const {
    const auto lately = std::chrono::steady_clock::now() - kRestOfOpenConnections;
    return m_memory.wantsCommonText() || std::ranges::any_of(m_places, [&](const auto& entry) {
               const Place& place = entry.second;
               return place.isDue || place.wasDue || (place.commands > 0 && lately >= place.restsUntil);
           });
}

Task<> Survey::catchUp(const Session& session) {
    if ((m_places.empty() && !m_memory.wantsCommonText()) || !session.services.policy.current()) co_return;
    const Rules rules(session);
    const Turnstile::Turn turn = co_await m_turnstile.enter();
    for (auto& [path, place] : m_places)
        if (place.isDue || (place.commands > 0 && std::chrono::steady_clock::now() >= place.restsUntil))
            co_await walk(place, rules);
    if (!m_memory.wantsCommonText()) co_return;
    CommonText common = co_await m_loop.offload([&] { return rules.readCommonText(m_began); });
    m_memory.setCommonText(std::move(common));
}

Task<> Survey::walk(Place& place, const Rules& rules) {
    place.wasDue = std::exchange(place.isDue, false);
    const Place asItWas = place;
    const auto began = std::chrono::steady_clock::now();
    Listing listing = co_await m_loop.offload([&] {
        Listing found = rules.list(asItWas);
        std::erase_if(found.files, [&](const FoundFile& file) {
            const auto known = m_known.find(file.path);
            return known != m_known.end() && known->second == file.stamp;
        });
        return found;
    });
    const auto took = std::chrono::steady_clock::now() - began;
    // A workspace is searched by breadth, and its `.env` files lie near the top.
    place.isPartlyKnown |= !listing.isWhole && place.kind != Place::Kind::Workspace;
    co_await learnFiles(place, std::move(listing.files), rules);
    place.wasDue = false;
    place.restsUntil = std::chrono::steady_clock::now() + kRestPerWalk * took;
}

Task<> Survey::learnFiles(Place& place, std::vector<FoundFile> files, const Rules& rules) {
    for (std::span<const FoundFile> rest = files; !rest.empty();) {
        if (place.kind == Place::Kind::Granted &&
            (m_memory.index().size() >= kMostPrintsOfFolders || m_known.size() >= kMostKnownFiles)) {
            place.isPartlyKnown = true;
            co_return;
        }
        const auto digests = co_await m_loop.offload([&] { return digestSome(rest, rules.watched); });
        for (const FileDigest& digest : digests) {
            const FoundFile& file = rest.front();
            rest = rest.subspan(1);
            const SourceKind kind = rules.watched.covers(file.path)        ? SourceKind::Watched
                                    : place.kind == Place::Kind::Workspace ? SourceKind::Credential
                                    : file.path == place.path              ? SourceKind::File
                                                                           : SourceKind::Folder;
            const Source source{file.path, kind, Evidence::InReach, place.call, place.session};
            if (m_known.size() < kMostKnownFiles) m_known[file.path] = file.stamp;
            place.isPartlyKnown |=
                m_memory.learn(source, digest.prints) == Memory::Room::Exhausted || !digest.isWhole;
            // Whether a watched file was read is known from the trace, where there is one.
            if (kind == SourceKind::Watched && !place.watched) place.watched = source;
            const bool counts = place.kind != Place::Kind::Workspace ||
                                (kind == SourceKind::Credential && !digest.prints.empty());
            if (counts && !place.example) place.example = source;
        }
    }
}

} // namespace gatehouse::guard::flow
