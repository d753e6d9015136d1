#include "broker/consent/grants.h"

#include "broker/protocol/argument_name.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::consent {
namespace {

// A Gatehouse that reads only version 1 would overlook a grant's server and arguments, and so widen it.
constexpr std::int64_t kPlainGrantsVersion = 1;
constexpr std::int64_t kGrantsVersion = 2;
constexpr std::size_t kMaxGrantsBytes = 256 * 1024 * 1024;

bool covers(const Grant& grant, Capability capability, std::string_view target) {
    if (!targetIsPath(capability) || !targetIsPath(grant.capability))
        return grant.capability == capability && grant.target == target;
    // A yes to writing is a yes to reading, and a no to reading is a no to writing.
    const Capability wider = grant.decision == Decision::Allow ? Capability::FsWrite : Capability::FsRead;
    return (grant.capability == capability || grant.capability == wider) && isWithin(target, grant.target);
}

bool fits(const Grant& grant, const json::object& arguments) {
    return std::ranges::all_of(grant.arguments, [&](const auto& bound) {
        // Under another spelling of the name, the value is enough for a no, and another spoils a yes.
        const bool allows = grant.decision == Decision::Allow;
        const std::string name = protocol::foldedArgumentName(bound.key());
        for (const auto& given : arguments)
            if (protocol::foldedArgumentName(given.key()) == name &&
                (given.value() == bound.value()) != allows)
                return !allows;
        return allows && arguments.contains(bound.key());
    });
}

Result<std::vector<Grant>> readGrants(const json::object& file) {
    if (!integerAt(file, "version")) return fail("it has no version");
    std::vector<Grant> grants;
    for (const json::value& item : arrayAt(file, "grants")) {
        if (!item.is_object()) return fail("a grant is not an object");
        grants.push_back(TRY(protocol::readGrant(item.as_object())));
    }
    return grants;
}

} // namespace

bool hasExpired(const Grant& grant, Time now) {
    return grant.expires && *grant.expires <= now;
}

bool isHeldBy(const Grant& grant, const Asker& asker, Time now) {
    if (asker.giver && isHeldBy(grant, *asker.giver, now)) return true;
    const bool reachesSession = grant.session.empty() ? !asker.giver || grant.decision == Decision::Deny
                                                      : grant.session == asker.session;
    return grant.agent == asker.agent && grant.workspace == asker.workspace && grant.server == asker.server &&
           reachesSession && !hasExpired(grant, now);
}

const Grant* findGrant(const std::vector<Grant>& grants, const Asker& asker, Capability capability,
                       std::string_view target, const json::object& arguments, Time now) {
    const Grant* found = nullptr;
    for (const Grant& grant : grants) {
        if (!isHeldBy(grant, asker, now) || !covers(grant, capability, target) || !fits(grant, arguments))
            continue;
        if (grant.decision == Decision::Deny) return &grant;
        found = &grant;
    }
    return found;
}

Result<std::vector<Grant>> loadGrants(const std::string& path) {
    const auto text = readFile(path, kMaxGrantsBytes);
    if (!text) return text.error().code == ENOENT ? Result<std::vector<Grant>>() : Failure(text.error());
    const auto file = parseObject(*text);
    if (file && integerAt(*file, "version") > kGrantsVersion)
        return fail("{} was written by a newer Gatehouse; upgrade this one", path);
    auto grants = file ? readGrants(*file) : Failure(file.error());
    // Going on without them would forget each remembered no.
    if (!grants)
        return fail("the remembered answers in {} are damaged ({}); move the file away to start without them",
                    path, grants.error().message);
    return grants;
}

Result<> saveGrants(const std::string& path, const std::vector<Grant>& grants) {
    json::array lasting;
    std::int64_t version = kPlainGrantsVersion;
    for (const Grant& grant : grants) {
        if (!grant.session.empty()) continue;
        lasting.push_back(toJson(grant));
        if (!grant.server.empty() || !grant.arguments.empty()) version = kGrantsVersion;
    }
    json::object file{{"version", version}};
    file["grants"] = std::move(lasting);
    return replaceFile(path, json::serialize(file) + "\n");
}

} // namespace gatehouse::consent
