#include "broker/stage/git/inspection.h"

#include "broker/protocol/text.h"
#include "broker/stage/text/patch.h"
#include "sandbox/os/paths.h"

#include <re2/re2.h>

#include <algorithm>
#include <ranges>

namespace gatehouse::stage::git {
namespace {

RE2::Options byteOptions() {
    RE2::Options options;
    options.set_encoding(RE2::Options::EncodingLatin1);
    return options;
}

/// Also in the spellings that macOS and Windows take for it, since the commit may be checked out there.
bool spells(std::string name, const RE2& spellings) {
    static const RE2 ignoredByMacOs(R"(\xE2\x80[\x8C-\x8F\xAA-\xAE]|\xE2\x81[\xAA-\xAF]|\xEF\xBB\xBF)",
                                    byteOptions());
    RE2::GlobalReplace(&name, ignoredByMacOs, "");
    return RE2::PartialMatch(name, spellings);
}

bool isForbidden(const std::string& name, const Node& node) {
    static const RE2 gitFolder(R"((?i)(^|\\)(\.git|git~1)[. ]*($|[:\\]))", byteOptions());
    static const RE2 moduleList(R"((?i)(^|\\)(\.gitmodules|gitmod~[1-4]|gi7eba~[1-9])[. ]*($|:))",
                                byteOptions());
    if (name.empty() || name == "." || name == ".." || name.contains('/') || spells(name, gitFolder))
        return true;
    return node.id == Id(kIdLength, '0') ||
           ((node.mode == kLinkMode || !node.isBlob()) && spells(name, moduleList));
}

bool isWellFormed(const std::string& commit) {
    static const RE2 start(R"(^tree [0-9a-f]{40}\n(parent [0-9a-f]{40}\n)*)"
                           R"(author [^<>\n]* <[^<>\n]*> (0|[1-9]\d{0,17}) [+-]\d{4}\n)"
                           R"(committer [^<>\n]* <[^<>\n]*> (0|[1-9]\d{0,17}) [+-]\d{4}\n(.+\n)*(\n|$))",
                           byteOptions());
    return !commit.contains('\0') && RE2::PartialMatch(commit, start);
}

class Inspector {
public:
    explicit Inspector(Objects& objects) : m_objects(objects) {}

    Result<Contents> run(const std::vector<Id>& commits, const Id& start) {
        Differ differ(m_objects, [this](const std::string& path, const Id& id, const Listing& listing) {
            return checkTree(path, id, listing);
        });
        for (const Id& id : commits) {
            const Commit& commit = *TRY(m_objects.commit(id));
            if (isNew(id) && !isWellFormed(TRY(m_objects.read(id, GIT_OBJECT_COMMIT))))
                return refuse("the commit {} is malformed", id);
            CommitText text = TRY(m_objects.textOf(id));
            constexpr std::size_t kMaxLineBytes = 400;
            m_contents.commits.push_back({id,
                                          std::string(protocol::cutAtCharacter(text.subject, kMaxLineBytes)),
                                          std::string(protocol::cutAtCharacter(text.author, kMaxLineBytes))});
            TRY(take(TRY(differ.between(commit.parents, id))));
        }
        // A merge can bring back any old file, though it differs from one of its parents in nothing.
        if (!start.empty()) TRY(take(TRY(Differ(m_objects).between({start}, commits.back()))));
        return std::move(m_contents);
    }

private:
    bool isNew(const Id& id) { return !m_objects.isReal(id) && m_contents.missing.insert(id).second; }

    Result<> checkTree(const std::string& path, const Id& id, const Listing& listing) {
        for (const auto& [name, node] : listing)
            if (isForbidden(name, node))
                return refuse("a commit holds the entry \"{}\", which git forbids",
                              protocol::printable(joinPath(path, name)));
        if (!isNew(id)) return {};
        if (listing.empty() && id == TRY(m_objects.make(GIT_OBJECT_TREE, "")).id) return {};
        // This catches a name that is there twice, a wrong order, and any mode but git's five.
        if (TRY(m_objects.read(id, GIT_OBJECT_TREE)) != treeText(listing))
            return refuse("the tree {} is malformed", id);
        return {};
    }

    Result<> take(const std::vector<FileChange>& changes) {
        constexpr std::size_t kMaxNewBytes = 4ULL * 1024 * 1024 * 1024;
        for (const FileChange& change : changes) {
            m_contents.latest[change.path] = change.after;
            std::set<Id>& versions = m_contents.versions[change.path];
            if (!change.after.isBlob() || !versions.insert(change.after.id).second) continue;
            const std::size_t size = TRY(m_objects.sizeOf(change.after.id, GIT_OBJECT_BLOB));
            if (isNew(change.after.id)) m_newBytes += size;
            if (m_newBytes > kMaxNewBytes)
                return refuse("the commits hold more than the limit of {} GiB", kMaxNewBytes >> 30);
        }
        return {};
    }

    Objects& m_objects;
    Contents m_contents;
    std::size_t m_newBytes = 0;
};

Result<Version> versionOf(Objects& objects, const std::string& path, const Node& node) {
    if (node.id.empty()) return Version{path};
    std::string bytes = node.isBlob() ? TRY(objects.read(node.id, GIT_OBJECT_BLOB))
                                      : fmt::format("Subproject commit {}\n", node.id);
    FileState state{FileKind::File, node.isBlob() ? node.mode & 0777 : 0644, std::ssize(bytes),
                    sha256Of(bytes)};
    if (node.mode == kLinkMode) state.kind = FileKind::Link;
    return Version{path, std::move(state), std::move(bytes)};
}

Result<std::string> patchOf(Objects& objects, const FileChange& change) {
    constexpr std::size_t kMaxShownBytes = 8 * 1024 * 1024;
    for (const Node* node : {&change.before, &change.after})
        if (node->isBlob() && TRY(objects.sizeOf(node->id, GIT_OBJECT_BLOB)) > kMaxShownBytes)
            return fmt::format("{} is too large to show.\n", protocol::printable(change.path));
    return makePatch(TRY(versionOf(objects, change.path, change.before)),
                     TRY(versionOf(objects, change.path, change.after)));
}

} // namespace

Result<Contents> inspect(Objects& objects, const std::vector<Id>& commits, const Id& start) {
    return Inspector(objects).run(commits, start);
}

Result<std::string> describe(Objects& objects, const std::vector<protocol::Commit>& commits,
                             std::size_t limit) {
    std::string text;
    const auto cutShort = [&] {
        return std::string(protocol::cutAtCharacter(text, limit)) + "\n(The rest is too long to show.)\n";
    };
    Differ differ(objects);
    for (const protocol::Commit& commit : commits) {
        text +=
            fmt::format("{}commit {}\nAuthor: {}\n\n", text.empty() ? "" : "\n", commit.id, commit.author);
        // Indented, so that a message cannot pass for a patch.
        const std::string message = TRY(objects.textOf(commit.id)).message;
        for (const auto line :
             std::views::split(std::string_view(message).substr(0, message.find_last_not_of('\n') + 1), '\n'))
            text.append("    ").append(line.begin(), line.end()).append("\n");
        text += '\n';
        for (const FileChange& change :
             TRY(differ.between(TRY(objects.commit(commit.id))->parents, commit.id)))
            if (text.size() <= limit) text += TRY(patchOf(objects, change));
        if (text.size() > limit) return cutShort();
    }
    return text;
}

} // namespace gatehouse::stage::git
