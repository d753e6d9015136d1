#include "broker/stage/git/library.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <git2/errors.h>
#include <git2/global.h>

#include <ctime>

namespace gatehouse::stage::git {

bool isId(std::string_view text) {
    return text.size() == kIdLength && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Id idOf(const git_oid& oid) {
    Id id(kIdLength, '0');
    git_oid_fmt(id.data(), &oid);
    return id;
}

git_oid oidOf(const Id& id) {
    git_oid oid{};
    if (isId(id)) git_oid_fromstr(&oid, id.c_str());
    return oid;
}

void startLibrary() {
    [[maybe_unused]] static const bool started = [] {
        git_libgit2_init();
        // Only a libgit2 with the fix for CVE-2026-53585 can bound what a delta grows to.
        [&]<typename Option>(Option) {
            if constexpr (requires { Option::GIT_OPT_SET_PACK_MAX_OBJECT_SIZE; })
                git_libgit2_opts(Option::GIT_OPT_SET_PACK_MAX_OBJECT_SIZE, kMaxObjectBytes);
        }(git_libgit2_opt_t{});
        return true;
    }();
}

Result<> checkGit(int result, std::string_view operation) {
    if (result >= 0) return {};
    const git_error* error = git_error_last();
    return fail("cannot {}: {}", operation,
                error ? error->message : "it is not in a form that Gatehouse knows");
}

std::string signatureNow() {
    return fmt::format("Gatehouse <{}> {} +0000", kOwnEmail, std::time(nullptr));
}

Result<> writePrivate(const std::string& path, std::string_view bytes) {
    TRY(makePrivateFolders(parentOf(path)));
    return writeAll(TRY(openFile(path, O_WRONLY | O_CREAT | O_TRUNC, 0600)).get(), bytes);
}

} // namespace gatehouse::stage::git
