#include "broker/gateway/remote/routing_headers.h"

#include "broker/protocol/text.h"

#include <algorithm>
#include <cctype>

namespace gatehouse::gateway {
namespace {

constexpr std::string_view kHeaderMark = "x-mcp-header";
constexpr std::size_t kMaxMarkedTools = 10000;
constexpr std::size_t kMaxMarkedPerTool = 64;

/// In base64, if a header could not carry it unchanged.
std::string asHeaderValue(std::string_view text) {
    constexpr std::string_view kOpening = "=?base64?";
    constexpr std::string_view kClosing = "?=";
    const bool isPlain =
        std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; }) &&
        !text.starts_with(' ') && !text.ends_with(' ') &&
        !(text.starts_with(kOpening) && text.ends_with(kClosing));
    return isPlain ? std::string(text) : fmt::format("{}{}{}", kOpening, protocol::toBase64(text), kClosing);
}

std::optional<std::string> argumentAsText(const json::object& arguments,
                                          const std::vector<std::string>& path) {
    const json::object* holder = &arguments;
    for (std::size_t depth = 0; depth + 1 < path.size(); ++depth)
        holder = &objectAt(*holder, path[depth]);
    const json::value* value = holder->if_contains(path.back());
    if (!value || value->is_null() || value->is_structured()) return std::nullopt;
    if (value->is_double()) return fmt::format("{}", value->get_double());
    return value->is_string() ? std::string(value->get_string()) : json::serialize(*value);
}

bool canNameHeader(std::string_view mark) {
    return std::ranges::all_of(mark, [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) ||
               std::string_view("!#$%&'*+-.^_`|~").contains(letter);
    });
}

/// Wherever they stand. A property that merely has the mark's name holds a schema.
std::size_t countMarks(const json::value& schema) {
    std::size_t count = 0;
    if (const json::array* list = schema.if_array())
        for (const json::value& item : *list)
            count += countMarks(item);
    if (const json::object* object = schema.if_object())
        for (const auto& [key, value] : *object)
            count += key == kHeaderMark && !value.is_object() ? 1 : countMarks(value);
    return count;
}

} // namespace

bool RoutingHeaders::findMarked(const json::object& schema, std::vector<std::string>& path,
                                std::vector<Marked>& found) {
    for (const auto& [name, property] : objectAt(schema, "properties")) {
        if (!property.is_object()) continue;
        path.emplace_back(name);
        if (const std::string mark = textAt(property.get_object(), kHeaderMark); !mark.empty()) {
            const std::string header = "Mcp-Param-" + mark;
            const auto isSame = [&](const Marked& other) { return net::isSameToken(other.header, header); };
            const std::string type = textAt(property.get_object(), "type");
            if (!canNameHeader(mark) || type == "number" || type == "array" || type == "object" ||
                found.size() >= kMaxMarkedPerTool || std::ranges::any_of(found, isSame))
                return false;
            found.push_back({path, header});
        }
        if (!findMarked(property.get_object(), path, found)) return false;
        path.pop_back();
    }
    return true;
}

std::vector<std::string> RoutingHeaders::learn(json::array& tools) {
    std::vector<std::string> rejected;
    json::array kept;
    for (json::value& tool : tools) {
        if (!tool.is_object()) continue;
        const std::string name = textAt(tool.get_object(), "name");
        const json::object& schema = objectAt(tool.get_object(), "inputSchema");
        std::vector<std::string> path;
        std::vector<Marked> marked;
        m_byTool.erase(name);
        if (!findMarked(schema, path, marked) || marked.size() != countMarks(schema)) {
            rejected.push_back(name);
            continue;
        }
        if (!marked.empty() && m_byTool.size() < kMaxMarkedTools) m_byTool[name] = std::move(marked);
        kept.push_back(std::move(tool));
    }
    tools = std::move(kept);
    return rejected;
}

net::Headers RoutingHeaders::of(const json::object& message) const {
    const std::string method = textAt(message, "method");
    if (method.empty()) return {};
    const json::object& params = objectAt(message, "params");
    net::Headers headers{{"Mcp-Method", method}};
    const std::string name = textAt(params, method == "resources/read" ? "uri" : "name");
    if (method == "tools/call" || method == "prompts/get" || method == "resources/read")
        headers.push_back({"Mcp-Name", asHeaderValue(name)});
    if (const auto tool = m_byTool.find(name); method == "tools/call" && tool != m_byTool.end())
        for (const Marked& marked : tool->second)
            if (const auto text = argumentAsText(objectAt(params, "arguments"), marked.path))
                headers.push_back({marked.header, asHeaderValue(*text)});
    return headers;
}

} // namespace gatehouse::gateway
