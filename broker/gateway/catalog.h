#pragma once

#include "broker/gateway/peer.h"

// What a server offers, and under which names the agent has it.
namespace gatehouse::gateway {

enum class ListKind { Tools, Prompts, Resources, Templates };

struct ListForm {
    ListKind kind;
    std::string_view method;
    std::string_view field;      ///< Of the result.
    std::string_view key;        ///< What tells its items apart.
    std::string_view capability; ///< Also the middle of the notification that it has changed.
};

constexpr ListForm kListForms[] = {
    {ListKind::Tools, "tools/list", "tools", "name", "tools"},
    {ListKind::Prompts, "prompts/list", "prompts", "name", "prompts"},
    {ListKind::Resources, "resources/list", "resources", "uri", "resources"},
    {ListKind::Templates, "resources/templates/list", "resourceTemplates", "uriTemplate", "resources"}};

constexpr const ListForm& formOf(ListKind kind) {
    return kListForms[std::to_underlying(kind)];
}

struct Offer {
    std::string own;     ///< The server's name for it.
    std::string exposed; ///< The agent's: SERVER__NAME, or the same for a resource.
    json::object definition;
    bool operator==(const Offer&) const = default;
};

using Offers = std::vector<Offer>;

/// All pages of one list, without the items that have no name or repeat one.
Task<Result<Offers>> fetchOffers(Peer& peer, std::string server, ListKind kind, Duration limit);

/// A tool as it is pinned: under the name that grants are for, so that no other can take over its grants.
json::object pinnedForm(const Offer& tool, std::string_view prefix);

/// "SERVER__", with which the agent's names for its tools and prompts begin.
std::string prefixOf(std::string_view server);

/// Whether an RFC 6570 template could give this URI. An expression may stand for any text.
bool fitsTemplate(std::string_view uri, std::string_view pattern);

} // namespace gatehouse::gateway
