#include "broker/guard/token/token_file.h"

#include "sandbox/os/files.h"

#include <algorithm>

namespace gatehouse::guard {
namespace {

constexpr std::int64_t kTokensVersion = 1;
constexpr std::size_t kMaxTokensBytes = 64 << 20;

constexpr auto kBoundLists =
    std::array{std::pair{"tools", &policy::Bounds::tools}, std::pair{"paths", &policy::Bounds::paths},
               std::pair{"hosts", &policy::Bounds::hosts}};

Result<IssuedTokens> readIssuedTokens(const json::object& file) {
    if (integerAt(file, "version") != kTokensVersion) return fail("it has no version");
    IssuedTokens tokens;
    tokens.reserve(arrayAt(file, "tokens").size());
    for (const json::value& each : arrayAt(file, "tokens")) {
        if (!each.is_object()) return fail("an entry is no object");
        const json::object& fields = each.get_object();
        IssuedToken& token = tokens.emplace_back();
        token.id = textAt(fields, "id");
        token.agent = textAt(fields, "agent");
        token.hash = textAt(fields, "sha256");
        if (token.id.empty() || token.agent.empty() || token.hash.empty())
            return fail("an entry lacks its id, agent or hash");
        token.bounds = TRY(readTokenBounds(fields));
        token.created = TRY(parseTime(textAt(fields, "created")));
        token.expires = TRY(parseTime(textAt(fields, "expires")));
    }
    return tokens;
}

} // namespace

Result<policy::Bounds> readTokenBounds(const json::object& fields) {
    policy::Bounds bounds;
    for (const auto& [key, list] : kBoundLists) {
        const json::value* given = fields.if_contains(key);
        if (!given) continue;
        if (!given->is_array() || !std::ranges::all_of(given->get_array(), &json::value::is_string))
            return badInput("{} must be a list of texts", key);
        bounds.*list = textsAt(fields, key);
    }
    return bounds;
}

void addTokenBounds(json::object& fields, const policy::Bounds& bounds) {
    for (const auto& [key, list] : kBoundLists)
        if (const auto& entries = bounds.*list) fields[key] = toJson(*entries);
}

json::object describeToken(const IssuedToken& token) {
    json::object fields{{"id", token.id},
                        {"agent", token.agent},
                        {"created", formatTime(token.created)},
                        {"expires", formatTime(token.expires)}};
    addTokenBounds(fields, token.bounds);
    return fields;
}

Result<IssuedTokens> loadTokens(const std::string& path) {
    const auto text = readFile(path, kMaxTokensBytes);
    if (!text) return text.error().code == ENOENT ? Result<IssuedTokens>() : Failure(text.error());
    const auto file = parseObject(*text);
    if (file && integerAt(*file, "version") > kTokensVersion)
        return fail("{} was written by a newer Gatehouse; upgrade this one", path);
    auto tokens = file ? readIssuedTokens(*file) : Failure(file.error());
    if (!tokens)
        return fail("the tokens in {} are damaged ({}); move the file away, and issue them again", path,
                    tokens.error().message);
    return tokens;
}

Result<> saveTokens(const std::string& path, const IssuedTokens& tokens) {
    json::array entries;
    for (const IssuedToken& token : tokens) {
        json::object fields = describeToken(token);
        fields["sha256"] = token.hash;
        entries.push_back(std::move(fields));
    }
    json::object file{{"version", kTokensVersion}};
    file["tokens"] = std::move(entries);
    const std::string text = json::serialize(file) + "\n";
    if (text.size() > kMaxTokensBytes)
        return badInput("the tokens would take more than {} MiB; revoke some", kMaxTokensBytes >> 20);
    return replaceFile(path, text);
}

} // namespace gatehouse::guard
