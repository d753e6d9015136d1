#include "broker/stage/text/patch.h"

#include "broker/protocol/text.h"
#include "broker/stage/text/libgit2.h"

#include <git2/errors.h>
#include <git2/merge.h>
#include <git2/odb.h>
#include <git2/patch.h>
#include <sys/stat.h>

// libgit2 finds the hunks. Its headers for two buffers cannot say a mode, a link or a rename, so ours replace
// them.
namespace gatehouse::stage {
namespace {

constexpr std::size_t kShortIdLength = 7;
constexpr std::size_t kFullIdLength = 40;

bool isInGit(const Version& side) {
    return hasContents(side.state);
}

bool isBinary(std::string_view bytes) {
    return bytes.contains('\0');
}

std::string_view gitModeOf(const Version& side) {
    if (side.state.kind == FileKind::Link) return "120000";
    return side.state.mode & S_IXUSR ? "100755" : "100644";
}

std::string blobIdOf(const Version& side) {
    git_oid id{};
    if (isInGit(side)) ::git_odb_hash(&id, side.bytes.data(), side.bytes.size(), GIT_OBJECT_BLOB);
    return ::git_oid_tostr_s(&id);
}

/// As git quotes a name with core.quotePath off, and also wherever a reader could be misled.
std::string quotedForGit(const std::string& name) {
    if (protocol::printable(name) == name && name.find_first_of("\"\\") == std::string::npos &&
        !name.starts_with(' ') && !name.ends_with(' ') && !name.contains(" /"))
        return name;
    constexpr std::string_view kEscaped = "\t\n\r\"\\";
    constexpr std::string_view kEscapes = "tnr\"\\";
    std::string quoted = "\"";
    for (const char byte : name) {
        if (const std::size_t at = kEscaped.find(byte); at != std::string_view::npos)
            quoted.append({'\\', kEscapes[at]});
        else if (const auto code = static_cast<unsigned char>(byte); code < ' ' || code > '~')
            quoted += fmt::format("\\{:03o}", code);
        else
            quoted += byte;
    }
    return quoted + '"';
}

std::string labelOf(const Version& side, const std::string& prefix) {
    if (!isInGit(side)) return "/dev/null";
    // The tab tells patch(1) where such a name ends.
    return quotedForGit(prefix + side.path) + (side.path.contains(' ') ? "\t" : "");
}

/// The hunks, or the two halves of a binary patch.
Result<std::string> bodyOf(const Version& before, const Version& after, bool binary) {
    git_diff_options options{.version = GIT_DIFF_OPTIONS_VERSION, .context_lines = 3};
    options.flags = binary ? GIT_DIFF_FORCE_BINARY | GIT_DIFF_SHOW_BINARY
                           : GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    git_patch* made = nullptr;
    const int failed = ::git_patch_from_buffers(&made, before.bytes.data(), before.bytes.size(), "file",
                                                after.bytes.data(), after.bytes.size(), "file", &options);
    const text::Held<git_patch> patch(made, ::git_patch_free);
    git_buf buffer{};
    const text::Held<git_buf> printed(&buffer, ::git_buf_dispose);
    if (failed || ::git_patch_to_buf(&buffer, patch.get()) != 0) {
        const git_error* cause = ::git_error_last();
        return fail("cannot compare the versions of {}: {}", after.path,
                    cause ? cause->message : "out of memory");
    }
    const std::string_view whole(buffer.ptr, buffer.size);
    const std::size_t start = whole.find(binary ? "\nGIT binary patch\n" : "\n@@ ");
    if (start == std::string_view::npos)
        return fail("cannot compare the versions of {}: it is too large", after.path);
    return std::string(whole.substr(start + 1));
}

/// The lines that say what happens to the file's existence, mode and name.
std::string fateOf(const Version& before, const Version& after) {
    if (!isInGit(before)) return fmt::format("new file mode {}\n", gitModeOf(after));
    if (!isInGit(after)) return fmt::format("deleted file mode {}\n", gitModeOf(before));
    std::string lines;
    if (gitModeOf(before) != gitModeOf(after))
        lines = fmt::format("old mode {}\nnew mode {}\n", gitModeOf(before), gitModeOf(after));
    if (before.path == after.path) return lines;
    if (before.bytes == after.bytes) lines += "similarity index 100%\n";
    return lines +
           fmt::format("rename from {}\nrename to {}\n", quotedForGit(before.path), quotedForGit(after.path));
}

/// Requires that both sides are of one kind, or that one is empty and has the other's path.
Result<std::string> onePatch(const Version& before, const Version& after) {
    const std::string fate = fateOf(before, after);
    const bool sameBytes = before.bytes == after.bytes;
    if (fate.empty() && sameBytes) return "";
    std::string patch = fmt::format("diff --git {} {}\n{}", quotedForGit("a/" + before.path),
                                    quotedForGit("b/" + after.path), fate);
    const bool stays = isInGit(before) && isInGit(after);
    if (stays && sameBytes) return patch;

    const bool binary = isBinary(before.bytes) || isBinary(after.bytes);
    const std::size_t idLength = binary ? kFullIdLength : kShortIdLength;
    patch += fmt::format("index {}..{}", blobIdOf(before).substr(0, idLength),
                         blobIdOf(after).substr(0, idLength));
    patch += stays && gitModeOf(before) == gitModeOf(after) ? fmt::format(" {}\n", gitModeOf(after)) : "\n";
    if (sameBytes) return patch;
    if (!binary) patch += fmt::format("--- {}\n+++ {}\n", labelOf(before, "a/"), labelOf(after, "b/"));
    return patch + TRY(bodyOf(before, after, binary));
}

} // namespace

Result<std::string> makePatch(const Version& before, const Version& after) {
    text::useLibgit2();
    if (isInGit(before) && before.state.kind == after.state.kind) return onePatch(before, after);
    std::string patch;
    if (isInGit(before)) patch += TRY(onePatch(before, {.path = before.path}));
    if (isInGit(after)) patch += TRY(onePatch({.path = after.path}, after));
    return patch;
}

std::optional<std::string> mergeText(std::string_view base, std::string_view persons,
                                     std::string_view agents) {
    if (isBinary(base) || isBinary(persons) || isBinary(agents)) return std::nullopt;
    text::useLibgit2();
    const auto inputOf = [](std::string_view bytes) {
        return git_merge_file_input{GIT_MERGE_FILE_INPUT_VERSION, bytes.empty() ? "" : bytes.data(),
                                    bytes.size()};
    };
    const git_merge_file_input ancestor = inputOf(base);
    const git_merge_file_input ours = inputOf(persons);
    const git_merge_file_input theirs = inputOf(agents);
    git_merge_file_result result{};
    const text::Held<git_merge_file_result> merged(&result, ::git_merge_file_result_free);
    if (::git_merge_file(&result, &ancestor, &ours, &theirs, nullptr) != 0 || !result.automergeable)
        return std::nullopt;
    return result.len == 0 ? std::string() : std::string(result.ptr, result.len);
}

} // namespace gatehouse::stage
