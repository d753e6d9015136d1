#include "broker/policy/load.h"

#include "broker/policy/contents.h"
#include "broker/policy/credential_stores.h"
#include "broker/policy/server_reader.h"
#include "sandbox/os/files.h"

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxPolicyBytes = 1 << 20;

Result<std::string> readPolicy(const std::string& path, int flags) {
    const auto file = openFile(path, O_RDONLY | O_NOCTTY | flags);
    auto text = file ? readAll(file->get(), kMaxPolicyBytes) : Failure(file.error());
    if (text) return text;
    const int code = text.error().code;
    const std::string cause = code == EFBIG ? "it is larger than 1 MiB; use wildcards to shorten it"
                                            : std::generic_category().message(code);
    return Failure(Error{fmt::format("cannot read the policy {}: {}", path, cause), Fault::BadInput, code});
}

Result<std::optional<std::string>> readIfPresent(const std::string& path) {
    // A pipe in the file's place would read as an empty policy, or hold the broker up.
    if (struct stat status{}; ::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode))
        return badInput("the policy {} is not a regular file; replace or remove it", path);
    auto text = readPolicy(path, O_NONBLOCK);
    if (text) return std::move(*text);
    if (text.error().code != ENOENT && text.error().code != ENOTDIR) return Failure(text.error());
    // Someone meant rules to be there, so going on without them would fail open.
    if (const auto target = readLink(AT_FDCWD, path))
        return badInput("the policy {} is a link to {}, which is missing; mend or remove the link", path,
                        *target);
    return std::nullopt;
}

Result<Document> parseFile(const std::optional<std::string>& text, const std::string& path, Author author) {
    if (!text) return Document{};
    auto document = parseDocument(*text, author, protocol::userHome());
    if (!document) return badInput("{}:{}", path, document.error().message);
    return document;
}

} // namespace

Result<Sources> readSources(const protocol::Home& home) {
    Sources sources;
    sources.user = TRY(readIfPresent(home.policyFile()));
    sources.admin = TRY(readIfPresent(home.adminPolicy));
    return sources;
}

Result<> checkFile(const std::string& path) {
    const std::string text = TRY(readPolicy(path, 0));
    TRY(parseFile(text, path, Author::User));
    return {};
}

Result<std::shared_ptr<const Policy>> load(const Sources& sources, const protocol::Home& home) {
    const Document admin = TRY(parseFile(sources.admin, home.adminPolicy, Author::Admin));
    const Document user = TRY(parseFile(sources.user, home.policyFile(), Author::User));
    for (const auto& [name, server] : user.servers)
        if (const auto checked = checkToolPrefix(server, admin.servers); !checked)
            return badInput("{}:{}", home.policyFile(), checked.error().message);
    const auto contents = std::make_shared<Contents>(merge(user, admin));
    contents->userHome = protocol::userHome();
    contents->ownFolders = home.ownFolders();
    contents->credentialStores = credentialStores();
    contents->clientFolders = clientFolders();
    contents->sources = sources;
    return std::make_shared<const Policy>(contents);
}

} // namespace gatehouse::policy
