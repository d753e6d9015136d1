#include "broker/mcp/revisions.h"

#include "broker/protocol/message.h"
#include "broker/protocol/text.h"

namespace gatehouse::mcp {
namespace {

constexpr std::string_view kRevisionKey = "io.modelcontextprotocol/protocolVersion";
constexpr std::string_view kClientKey = "io.modelcontextprotocol/clientInfo";
constexpr std::string_view kCapabilitiesKey = "io.modelcontextprotocol/clientCapabilities";
constexpr std::string_view kLogLevelKey = "io.modelcontextprotocol/logLevel";
constexpr std::string_view kServerKey = "io.modelcontextprotocol/serverInfo";
constexpr std::string_view kSubscriptionKey = "io.modelcontextprotocol/subscriptionId";

constexpr std::size_t kLongestClientName = 128;

json::object serverInfo() {
    return {{"name", "gatehouse"}, {"title", "Gatehouse"}, {"version", protocol::productVersion()}};
}

json::array statelessRevisions() {
    return toJson(std::vector{std::string(nameOf(Revision::Stateless))});
}

} // namespace

Revision negotiate(const json::object& params) {
    const auto wanted = enumAt<Revision>(params, "protocolVersion");
    return wanted && wanted != Revision::Stateless ? *wanted : Revision::November2025;
}

bool isStateless(const json::object& params) {
    return objectAt(params, "_meta").contains(kRevisionKey);
}

std::optional<RpcError> checkRevision(const json::object& params) {
    if (!isStateless(params)) return std::nullopt;
    const json::object& meta = objectAt(params, "_meta");
    if (const std::string requested = textAt(meta, kRevisionKey); requested != nameOf(Revision::Stateless))
        return RpcError{ErrorCode::UnsupportedRevision, "this protocol version is not supported",
                        json::object{{"supported", statelessRevisions()}, {"requested", requested}}};
    if (meta.contains(kCapabilitiesKey) && !meta.at(kCapabilitiesKey).is_object())
        return RpcError{ErrorCode::InvalidParams, fmt::format(R"("{}" must be an object)", kCapabilitiesKey)};
    if (meta.contains(kLogLevelKey) && !logLevelIn(params))
        return RpcError{ErrorCode::InvalidParams, fmt::format(R"("{}" names no log level)", kLogLevelKey)};
    return std::nullopt;
}

ClientInfo clientIn(const json::object& params) {
    const bool stateless = isStateless(params);
    const json::object& from = stateless ? objectAt(params, "_meta") : params;
    const json::object& client = objectAt(from, stateless ? kClientKey : "clientInfo");
    std::string name = textAt(client, "name");
    if (const std::string version = textAt(client, "version"); !version.empty()) name += " " + version;
    return {std::string(protocol::cutAtCharacter(name, kLongestClientName)),
            objectAt(from, stateless ? kCapabilitiesKey : "capabilities")};
}

json::object metaForServer(const json::object& params) {
    json::object meta = objectAt(params, "_meta");
    for (const std::string_view key : {kRevisionKey, kClientKey, kCapabilitiesKey, kLogLevelKey})
        meta.erase(key);
    return meta;
}

std::optional<LogLevel> logLevelIn(const json::object& params) {
    return enumAt<LogLevel>(objectAt(params, "_meta"), kLogLevelKey);
}

json::object ownCapabilities(bool hasServers) {
    json::object capabilities{{"tools", json::object{{"listChanged", true}}}};
    if (!hasServers) return capabilities;
    capabilities["resources"] = json::object{{"subscribe", true}, {"listChanged", true}};
    capabilities["prompts"] = json::object{{"listChanged", true}};
    capabilities["completions"].emplace_object();
    capabilities["logging"].emplace_object();
    return capabilities;
}

Offer offerOf(const json::object& introduction) {
    Offer offer{.instructions = textAt(introduction, "instructions")};
    const json::object relayed = ownCapabilities(true);
    for (const auto& [name, details] : objectAt(introduction, "capabilities"))
        if (relayed.contains(name) && details.is_object()) offer.capabilities[name] = details;
    // The policy changes the list too.
    if (json::value* tools = offer.capabilities.if_contains("tools"))
        tools->get_object()["listChanged"] = true;
    return offer;
}

json::object greetingFor(Revision revision, const Offer& offer) {
    json::object result;
    if (revision == Revision::Stateless) {
        result["supportedVersions"] = statelessRevisions();
        markUncacheable(result);
    } else {
        result["protocolVersion"] = nameOf(revision);
        result["serverInfo"] = serverInfo();
    }
    result["capabilities"] = offer.capabilities;
    if (!offer.instructions.empty()) result["instructions"] = offer.instructions;
    return result;
}

void markStateless(json::object& result, ResultType type) {
    result["resultType"] = nameOf(type);
    json::object meta = objectAt(result, "_meta");
    meta[kServerKey] = serverInfo();
    result["_meta"] = std::move(meta);
}

void markUncacheable(json::object& result) {
    result["ttlMs"] = 0;
    result["cacheScope"] = "private";
}

json::object subscriptionMeta(const json::value& id) {
    json::object meta;
    meta[kSubscriptionKey] = id;
    return meta;
}

} // namespace gatehouse::mcp
