#include "broker/mcp/revisions.h"

#include "broker/protocol/message.h"
#include "broker/protocol/text.h"

namespace gatehouse::mcp {
namespace {

constexpr std::string_view kRevisionKey = "io.modelcontextprotocol/protocolVersion";
constexpr std::string_view kClientKey = "io.modelcontextprotocol/clientInfo";
constexpr std::string_view kServerKey = "io.modelcontextprotocol/serverInfo";
constexpr std::string_view kSubscriptionKey = "io.modelcontextprotocol/subscriptionId";

constexpr std::size_t kLongestClientName = 128;

json::object serverInfo() {
    return {{"name", "gatehouse"}, {"title", "Gatehouse"}, {"version", protocol::productVersion()}};
}

json::object serverCapabilities() {
    return {{"tools", json::object{{"listChanged", true}}}};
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
    const std::string requested = textAt(objectAt(params, "_meta"), kRevisionKey);
    if (!isStateless(params) || requested == nameOf(Revision::Stateless)) return std::nullopt;
    return RpcError{ErrorCode::UnsupportedRevision,
                    "this protocol version is not supported",
                    {{"supported", statelessRevisions()}, {"requested", requested}}};
}

std::string clientNameIn(const json::object& params) {
    const json::object& client = isStateless(params) ? objectAt(objectAt(params, "_meta"), kClientKey)
                                                     : objectAt(params, "clientInfo");
    std::string name = textAt(client, "name");
    if (const std::string version = textAt(client, "version"); !version.empty()) name += " " + version;
    return std::string(protocol::cutAtCharacter(name, kLongestClientName));
}

json::object initializeResult(Revision revision, std::string_view instructions) {
    return {{"protocolVersion", nameOf(revision)},
            {"capabilities", serverCapabilities()},
            {"serverInfo", serverInfo()},
            {"instructions", instructions}};
}

json::object discoverResult(std::string_view instructions) {
    json::object result{{"supportedVersions", statelessRevisions()},
                        {"capabilities", serverCapabilities()},
                        {"instructions", instructions}};
    markUncacheable(result);
    return result;
}

void markComplete(json::object& result) {
    result["resultType"] = "complete";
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
