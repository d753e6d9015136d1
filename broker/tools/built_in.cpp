#include "broker/tools/built_in.h"

#include "broker/mediation/session.h"
#include "broker/net/gate.h"
#include "broker/protocol/text.h"
#include "broker/tools/commands.h"
#include "broker/tools/fetch_url.h"
#include "broker/tools/files.h"
#include "broker/tools/request_access.h"
#include "broker/tools/run.h"
#include "broker/tools/spawn.h"
#include "broker/tools/spawn_handover.h"
#include "broker/tools/submit_changes.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <ranges>

namespace gatehouse::tools {
namespace {

std::string_view jsonTypeOf(Type type) {
    if (type == Type::Integer) return "integer";
    if (type == Type::TextList) return "array";
    if (type == Type::TextMap) return "object";
    return type == Type::Flag ? "boolean" : "string";
}

Result<> checkArgument(const Parameter& parameter, const json::object& arguments) {
    const std::string_view name = parameter.name;
    const json::value* value = arguments.if_contains(name);
    // Some models fill every optional argument with null.
    if (!value || value->is_null())
        return parameter.presence == Presence::Optional ? Result<>()
                                                        : badInput("The argument `{}` is missing.", name);
    if (parameter.type == Type::Integer) {
        if (integerAt(arguments, name) >= parameter.minimum) return {};
        return badInput("The argument `{}` must be a whole number, {} or more.", name, parameter.minimum);
    }
    if (parameter.type == Type::Flag)
        return value->is_bool() ? Result<>() : badInput("The argument `{}` must be true or false.", name);
    if (parameter.type == Type::TextList) {
        if (value->is_array() && std::ranges::all_of(value->get_array(), &json::value::is_string)) return {};
        return badInput("The argument `{}` must be a list of strings.", name);
    }
    if (parameter.type == Type::TextMap) {
        const auto isText = [](const auto& entry) { return entry.value().is_string(); };
        if (value->is_object() && std::ranges::all_of(value->get_object(), isText)) return {};
        return badInput("The argument `{}` must be an object whose values are strings.", name);
    }
    if (!value->is_string()) return badInput("The argument `{}` must be a string.", name);
    const std::string_view text = value->get_string();
    if (parameter.type == Type::Path && (text.size() >= PATH_MAX || text.contains('\0')))
        return badInput("The argument `{}` must be a path of under {} bytes, with no NUL character.", name,
                        PATH_MAX);
    return {};
}

Result<> checkArguments(const Signature& signature, const json::value& arguments) {
    if (!arguments.is_object()) return badInput("The arguments must be a JSON object.");
    const auto known = signature.parameters | std::views::transform(&Parameter::name);
    for (const auto& argument : arguments.get_object()) {
        constexpr std::size_t kLongestShownName = 64;
        const std::string_view name = argument.key();
        if (std::ranges::count(known, name) == 0)
            return badInput("{} has no argument `{}`; it takes {}.", signature.name,
                            protocol::printable(protocol::cutAtCharacter(name, kLongestShownName)),
                            fmt::join(known, ", "));
    }
    for (const Parameter& parameter : signature.parameters)
        TRY(checkArgument(parameter, arguments.get_object()));
    return {};
}

} // namespace

json::object BuiltIn::definition() const {
    json::object properties;
    json::array required;
    for (const Parameter& parameter : m_signature.parameters) {
        json::object schema{{"type", jsonTypeOf(parameter.type)}, {"description", parameter.help}};
        if (parameter.type == Type::Integer) schema["minimum"] = parameter.minimum;
        if (parameter.type == Type::TextList) schema["items"] = json::object{{"type", "string"}};
        if (parameter.type == Type::TextMap)
            schema["additionalProperties"] = json::object{{"type", "string"}};
        properties[parameter.name] = std::move(schema);
        if (parameter.presence == Presence::Required) required.emplace_back(parameter.name);
    }
    const json::object input{{"type", "object"},
                             {"properties", properties},
                             {"required", required},
                             {"additionalProperties", false}};
    // Writes are staged or can be undone, unless the user has chosen otherwise.
    const json::object hints{{"readOnlyHint", m_signature.effect == Effect::Reads},
                             {"destructiveHint", m_signature.effect == Effect::ReachesOut},
                             {"openWorldHint", m_signature.effect == Effect::ReachesOut}};
    return {{"name", m_signature.name},
            {"title", m_signature.title},
            {"description", m_signature.description},
            {"inputSchema", input},
            {"annotations", hints}};
}

Task<Result<std::optional<Need>>> BuiltIn::plan(Call& call) {
    const auto checked = checkArguments(m_signature, call.request.arguments);
    CO_CHECK(checked);
    call.mayWrite = m_signature.effect == Effect::Changes;
    co_return co_await planChecked(call);
}

std::string absolutePath(const Call& call, std::string_view path) {
    return normalPath(expandHome(path, call.session.around.account.home), call.session.subject().workspace);
}

mediation::Tools makeBuiltInTools(net::Gate& gate, mediation::Mediator& mediator) {
    mediation::Tools tools;
    const auto history = std::make_shared<History>();
    addCommandTools(tools, history);
    addFileTools(tools);
    addFetchUrl(tools, gate);
    addRequestAccess(tools, gate);
    addSubmitChanges(tools);
    addSpawnAgent(tools, gate.session, mediator, history);
    addRun(tools, gate);
    if (gate.session.isSpoke())
        std::erase_if(tools,
                      [](const auto& tool) { return std::ranges::count(kHubsOwnTools, tool->name()) > 0; });
    return tools;
}

} // namespace gatehouse::tools
