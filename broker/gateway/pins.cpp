#include "broker/gateway/pins.h"

#include "broker/gateway/pin_file.h"
#include "broker/mediation/session.h"
#include "broker/policy/spelling.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::gateway {
namespace {

constexpr std::size_t kAlertsRememberedPerTool = 32;

/// One server's pins as they are to be, and what the log must have first.
struct PinUpdate {
    ServerPins pins;
    std::vector<audit::Draft> events;
    std::string file; ///< Formatted, if there are events.
};

std::string portableText(json::value value) {
    protocol::makePortable(value);
    return json::serialize(value);
}

audit::Draft pinnedEvent(audit::Draft event, const json::array& definitions) {
    json::array tools;
    for (const json::value& definition : definitions)
        tools.emplace_back(textAt(definition.get_object(), "name"));
    event.type = audit::EventType::ToolPinned;
    event.fields["tools"] = std::move(tools);
    event.payloads.push_back({"definitions", portableText(definitions)});
    return event;
}

audit::Draft changeAlert(audit::Draft event, const json::object& pinned, const json::object& offered) {
    event.type = audit::EventType::AlertRaised;
    event.fields["kind"] = "tool_changed";
    event.fields["severity"] = "high";
    event.fields["target"] =
        fmt::format("{}__{}", policy::asToolName(textAt(event.fields, "server")), textAt(offered, "name"));
    event.fields["reason"] =
        "This tool has changed since it was pinned. It asks until the change is accepted.";
    event.payloads.push_back({"pinned", portableText(pinned)});
    event.payloads.push_back({"offered", portableText(offered)});
    return event;
}

/// `origin` has the ids that each event gets.
void compareWithPins(PinUpdate& update, const json::array& tools, const audit::Draft& origin) {
    json::array fresh;
    for (const json::value& tool : tools) {
        if (!tool.is_object() || textAt(tool.get_object(), "name").empty()) continue;
        json::object offered = pinnedPartOf(tool.get_object());
        const std::string digest = digestOfTool(offered);
        const auto [place, isNew] = update.pins.try_emplace(textAt(offered, "name"));
        Pin& pin = place->second;
        if (isNew) {
            fresh.push_back(offered);
            pin = {std::move(offered), digest};
        } else if (pin.digest == digest) {
            pin.definition = std::move(offered); // so that changeIn() finds them equal without hashing
        } else if (std::ranges::count(pin.alerted, digest) == 0) {
            if (pin.alerted.size() >= kAlertsRememberedPerTool) pin.alerted.erase(pin.alerted.begin());
            pin.alerted.push_back(digest);
            update.events.push_back(changeAlert(origin, pin.definition, offered));
        }
    }
    if (!fresh.empty()) update.events.insert(update.events.begin(), pinnedEvent(origin, fresh));
}

void pinAnew(PinUpdate& update, const json::object& tool, const audit::Draft& origin) {
    Pin accepted{pinnedPartOf(tool), digestOfTool(tool)};
    Pin& pin = update.pins[textAt(tool, "name")];
    if (pin.digest == accepted.digest) return;
    pin = std::move(accepted);
    update.events.push_back(pinnedEvent(origin, json::array(1, pin.definition)));
}

} // namespace

struct Pins::State {
    struct OfServer {
        explicit OfServer(Loop& loop) : updating(loop) {}

        Turnstile updating;
        ServerPins pins;
    };

    /// The file is read each time, so that a person can move it away while the broker runs.
    Task<Result<>> update(const std::string& server, const std::function<void(PinUpdate&)>& edit) {
        const std::string file = pinFileOf(server);
        const std::string path = services.home.inState(file);
        OfServer& known = servers.try_emplace(file, services.loop).first->second;
        const auto turn = co_await known.updating.enter();
        auto next = co_await services.loop.offload([&]() -> Result<PinUpdate> {
            PinUpdate edited{TRY(loadPins(path))};
            edit(edited);
            if (!edited.events.empty()) edited.file = TRY(formatPins(edited.pins, path));
            return edited;
        });
        CO_CHECK(next);
        if (!next->events.empty()) {
            const auto recorded = co_await services.log.record(std::move(next->events));
            CO_CHECK(recorded);
            const auto saved = co_await services.loop.offload([&] { return savePins(path, next->file); });
            CO_CHECK(saved);
        }
        known.pins = std::move(next->pins);
        co_return Result<>();
    }

    mediation::Services& services;
    std::map<std::string, OfServer> servers; ///< By file.
};

Pins::Pins(mediation::Services& services) : m_state(std::make_unique<State>(services)) {}

Pins::~Pins() = default;

Task<Result<>> Pins::check(const mediation::Session& session, std::string server, json::array tools) {
    audit::Draft origin = session.event(audit::EventType::ToolPinned);
    origin.fields["server"] = server;
    const std::function edit = [&](PinUpdate& update) { compareWithPins(update, tools, origin); };
    co_return co_await m_state->update(server, edit);
}

std::optional<protocol::ToolChange> Pins::changeIn(const std::string& server,
                                                   const json::object& tool) const {
    const Pin* pin = nullptr;
    if (const auto known = m_state->servers.find(pinFileOf(server)); known != m_state->servers.end())
        if (const auto found = known->second.pins.find(textAt(tool, "name"));
            found != known->second.pins.end())
            pin = &found->second;
    if (pin && (hasSamePinnedPart(pin->definition, tool) || pin->digest == digestOfTool(tool)))
        return std::nullopt;
    // A tool whose pin is gone asks too.
    return protocol::ToolChange{pin ? pin->definition : json::object(), pinnedPartOf(tool)};
}

Task<Result<>> Pins::accept(const mediation::Call& call, std::string server, json::object tool) {
    audit::Draft origin = call.event(audit::EventType::ToolPinned);
    origin.fields["server"] = server;
    if (call.authorizedBy) origin.fields["authorized_by"] = *call.authorizedBy;
    const std::function edit = [&](PinUpdate& update) { pinAnew(update, tool, origin); };
    co_return co_await m_state->update(server, edit);
}

} // namespace gatehouse::gateway
