#include "broker/gateway/catalog.h"

#include "broker/gateway/messages.h"
#include "broker/policy/spelling.h"
#include "broker/stage/tree.h"

#include <algorithm>

namespace gatehouse::gateway {
namespace {

constexpr int kMaxListPages = 1000;
constexpr std::size_t kMaxOffers = 10000;
constexpr std::size_t kMaxListBytes = 8 * 1024 * 1024;

/// Models' interfaces take no longer name for a tool.
constexpr std::size_t kLongestExposedName = 64;
constexpr std::size_t kNameHashDigits = 8;

/// A name that is too long, or that another shares once both are plain, ends in a hash of the server's own.
/// So none depends on the order of the list.
void exposeTools(Offers& tools, const std::string& prefix) {
    std::map<std::string, int> claims;
    for (const Offer& tool : tools)
        ++claims[policy::asToolName(tool.own)];
    const std::size_t kept = std::max(prefix.size(), kLongestExposedName - kNameHashDigits - 1);
    for (Offer& tool : tools) {
        const std::string plain = policy::asToolName(tool.own);
        tool.exposed = prefix + plain;
        if (tool.exposed.size() > kLongestExposedName || (claims[plain] > 1 && plain != tool.own))
            tool.exposed = fmt::format("{}_{}", tool.exposed.substr(0, kept),
                                       stage::sha256Of(tool.own).substr(0, kNameHashDigits));
    }
    std::set<std::string> taken;
    std::erase_if(tools, [&](const Offer& tool) { return !taken.insert(tool.exposed).second; });
}

Offers offersIn(json::array items, std::string_view server, ListKind kind) {
    Offers offers;
    std::set<std::string> seen;
    for (json::value& item : items) {
        std::string own = item.is_object() ? textAt(item.get_object(), formOf(kind).key) : "";
        if (own.empty() || !seen.insert(own).second) continue;
        std::string exposed = kind == ListKind::Prompts ? prefixOf(server) + own : own;
        offers.push_back({std::move(own), std::move(exposed), std::move(item.get_object())});
    }
    if (kind == ListKind::Tools) exposeTools(offers, prefixOf(server));
    return offers;
}

} // namespace

Task<Result<Offers>> fetchOffers(Peer& peer, std::string server, ListKind kind, Duration limit) {
    const ListForm& form = formOf(kind);
    const bool isDeclared = objectAt(peer.introduction(), "capabilities").contains(form.capability);
    // Some servers have tools without saying so.
    if (!isDeclared && kind != ListKind::Tools) co_return Offers();
    json::array items;
    json::object params;
    std::size_t size = 0;
    bool hadEmptyCursor = false;
    for (int page = 0; page < kMaxListPages; ++page) {
        auto response = co_await peer.request(std::string(form.method), params, limit);
        CO_CHECK(response);
        const auto code = integerAt(objectAt(*response, "error"), "code");
        if (code && (!isDeclared || code == std::to_underlying(RpcCode::UnknownMethod))) co_return Offers();
        if (code && hadEmptyCursor && textAt(params, "cursor").empty()) // it was the end, after all
            co_return offersIn(std::move(items), server, kind);
        const auto result = resultOf(std::move(response));
        if (!result) co_return fail("Its {} failed: {}", form.method, result.error().message);

        const json::array& more = arrayAt(*result, form.field);
        size += json::serialize(more).size();
        items.insert(items.end(), more.begin(), more.end());
        if (items.size() > kMaxOffers || size > kMaxListBytes) break;
        const std::string cursor = textAt(*result, "nextCursor");
        // The stateless revision has an empty cursor. Older servers end a list with one, and so may one that
        // repeats it.
        const bool isEmptyCursor = peer.isStateless() && cursor.empty() && result->contains("nextCursor") &&
                                   result->at("nextCursor").is_string() &&
                                   !std::exchange(hadEmptyCursor, true);
        if (cursor.empty() && !isEmptyCursor) co_return offersIn(std::move(items), server, kind);
        params["cursor"] = cursor;
    }
    co_return fail("Its {} goes on past {} pages, {} items or {} MiB, which is more than Gatehouse takes.",
                   form.method, kMaxListPages, kMaxOffers, kMaxListBytes >> 20);
}

json::object pinnedForm(const Offer& tool, std::string_view prefix) {
    json::object definition = tool.definition;
    definition["name"] = tool.exposed.substr(prefix.size());
    return definition;
}

std::string prefixOf(std::string_view server) {
    return policy::asToolName(server) + "__";
}

bool fitsTemplate(std::string_view uri, std::string_view pattern) {
    for (bool isFirst = true;; isFirst = false) {
        const std::size_t opening = pattern.find('{');
        const std::size_t closing = pattern.find('}', opening);
        if (closing == std::string_view::npos) return isFirst ? uri == pattern : uri.ends_with(pattern);
        const std::size_t at = uri.find(pattern.substr(0, opening));
        if (at == std::string_view::npos || (isFirst && at != 0)) return false;
        uri.remove_prefix(at + opening);
        pattern.remove_prefix(closing + 1);
    }
}

} // namespace gatehouse::gateway
