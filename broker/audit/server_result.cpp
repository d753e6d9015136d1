#include "broker/audit/server_result.h"

#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

std::optional<ServerResult::Part> partIn(const json::object& piece) {
    // With two of these, the client may have read another than the one that would be shown.
    constexpr std::string_view kBodies[] = {"resource", "content", "text", "data", "blob"};
    if (std::ranges::count_if(kBodies, [&](std::string_view key) { return piece.contains(key); }) > 1)
        return std::nullopt;
    const auto hasText = [&](std::string_view key) {
        return piece.contains(key) && piece.at(key).is_string();
    };
    for (const std::string_view wrapper : {"resource", "content"}) {
        if (!piece.contains(wrapper)) continue;
        auto part = partIn(objectAt(piece, wrapper));
        if (part && part->source.empty()) part->source = textAt(piece, "role");
        return part;
    }
    if (hasText("text")) return ServerResult::Part{textAt(piece, "uri"), textAt(piece, "text")};
    if (!hasText("data") && !hasText("blob")) return std::nullopt;
    auto bytes = protocol::fromBase64(textAt(piece, hasText("data") ? "data" : "blob"));
    if (!bytes) return std::nullopt;
    return ServerResult::Part{textAt(piece, "uri"), std::move(*bytes), textAt(piece, "mimeType")};
}

json::object takeObject(json::object& from, std::string_view key) {
    json::object taken = objectAt(from, key);
    if (!taken.empty()) from.erase(key);
    return taken;
}

} // namespace

ServerResult ServerResult::from(json::object result) {
    ServerResult taken{.structured = takeObject(result, "structuredContent"),
                       .error = takeObject(result, "rpc_error")};
    for (const std::string_view list : {"content", "contents", "messages"}) {
        if (!result.contains(list) || !result.at(list).is_array()) continue;
        json::array others;
        for (const json::value& piece : arrayAt(result, list)) {
            if (auto part = piece.is_object() ? partIn(piece.get_object()) : std::nullopt)
                taken.parts.push_back(std::move(*part));
            else
                others.push_back(piece);
        }
        result.erase(list);
        if (!others.empty()) result[list] = std::move(others);
    }
    // A server with a structured result is meant to repeat it as text.
    std::erase_if(taken.parts, [&](const Part& part) {
        return !taken.structured.empty() && !part.mimeType && parseObject(part.bytes) == taken.structured;
    });
    taken.rest = std::move(result);
    return taken;
}

json::object gistOfRelayed(std::string_view message) {
    json::object gist = parseObject(message).value_or(json::object());
    for (const std::string_view key : {"jsonrpc", "id", "method"})
        gist.erase(key);
    const bool isWrapped = gist.size() == 1 && !gist.contains("error") && gist.begin()->value().is_object();
    return isWrapped ? gist.begin()->value().get_object() : gist;
}

} // namespace gatehouse::audit
