#include "broker/audit/export/records.h"
#include "broker/protocol/endpoint.h"
#include "broker/protocol/message.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::string_view kOcsfVersion = "1.8.0";

enum class OcsfClass {
    File = 1001,
    Process = 1007,
    Detection = 2004,
    AuthorizeSession = 3003,
    Network = 4001,
    Http = 4002,
    Api = 6003
};

/// Each class numbers its own activities, but for this one.
constexpr int kOtherActivity = 99;

/// A class, what happened in its terms, and the attributes that it requires beyond those of every record.
struct Mapping {
    OcsfClass kind{};
    int activity = kOtherActivity;
    json::object attributes;
};

template <std::size_t Count>
int activityNamed(const std::array<std::string_view, Count>& fromOne, std::string_view name) {
    const auto found = std::ranges::find(fromOne, name);
    return found == fromOne.end() ? kOtherActivity : static_cast<int>(found - fromOne.begin()) + 1;
}

json::object ocsfEndpoint(const std::string& target) {
    const auto parsed = protocol::Endpoint::parse(target, 0);
    if (!parsed) return {{"name", target}};
    json::object endpoint;
    endpoint[parsed->literal() ? "ip" : "hostname"] = parsed->host;
    if (parsed->port != 0) endpoint["port"] = parsed->port;
    return endpoint;
}

Mapping fileMapping(int activity, const std::string& path) {
    const std::string name = path.substr(path.rfind('/') + 1);
    Mapping mapping{OcsfClass::File, activity};
    mapping.attributes["file"] = {{"name", name.empty() ? path : name}, {"path", path}, {"type_id", 0}};
    return mapping;
}

Mapping filesMapping(EventType type, const json::array& files) {
    constexpr int kRead = 2;
    constexpr int kUpdate = 3;
    constexpr std::array<std::string_view, 5> kKinds{"added", "read", "modified", "deleted", "renamed"};
    const json::object& first = files.front().get_object();
    const int activity = type == EventType::FilesRead ? kRead
                         : type == EventType::FilesChanged && files.size() == 1
                             ? activityNamed(kKinds, textAt(first, "kind"))
                             : kUpdate;
    return fileMapping(activity, textAt(first, "path"));
}

Mapping networkMapping(int activity, const json::object& fields) {
    Mapping mapping{OcsfClass::Network, activity};
    const std::string target = textAt(fields, "target");
    if (enumAt<Capability>(fields, "capability") == Capability::NetListen)
        mapping.attributes["dst_endpoint"] = json::object{{"name", target}};
    else
        mapping.attributes["dst_endpoint"] = ocsfEndpoint(target);
    if (const auto sent = integerAt(fields, "bytes_sent"))
        mapping.attributes["traffic"] = {{"bytes_out", *sent},
                                         {"bytes_in", integerAt(fields, "bytes_received").value_or(0)}};
    return mapping;
}

Mapping httpMapping(const json::object& fields) {
    constexpr std::array<std::string_view, 9> kMethods{"CONNECT", "DELETE", "GET",   "HEAD", "OPTIONS",
                                                       "POST",    "PUT",    "TRACE", "PATCH"};
    const std::string method = textAt(fields, "method");
    Mapping mapping{OcsfClass::Http, activityNamed(kMethods, method)};
    mapping.attributes["dst_endpoint"] = ocsfEndpoint(textAt(fields, "target"));
    json::object& request = mapping.attributes["http_request"].emplace_object();
    if (mapping.activity != kOtherActivity) request["http_method"] = method;
    return mapping;
}

Mapping processMapping(int activity, const json::object& fields) {
    Mapping mapping{OcsfClass::Process, activity};
    mapping.attributes["process"] = json::object{{"uid", textAt(fields, "call")}};
    if (const auto status = integerAt(fields, "exit_code")) mapping.attributes["exit_code"] = *status;
    return mapping;
}

/// A decision about a command, a file or a host.
std::optional<Mapping> accessMapping(const json::object& fields) {
    constexpr int kLaunch = 1;
    constexpr int kRead = 2;
    constexpr int kUpdate = 3;
    constexpr int kOpen = 1;
    constexpr int kRefuse = 5;
    const auto capability = enumAt<Capability>(fields, "capability");
    const std::string target = textAt(fields, "target");
    if (capability == Capability::Exec) return processMapping(kLaunch, fields);
    if (target.empty()) return std::nullopt;
    if (capability == Capability::FsRead) return fileMapping(kRead, target);
    if (capability == Capability::FsWrite) return fileMapping(kUpdate, target);
    if (capability == Capability::NetConnect || capability == Capability::NetListen)
        return networkMapping(enumAt<Decision>(fields, "decision") == Decision::Deny ? kRefuse : kOpen,
                              fields);
    return std::nullopt;
}

std::optional<Mapping> specialMapping(const Event& event, const std::string& uid) {
    constexpr int kCreate = 1;
    constexpr int kEnd = 2;
    const json::object& fields = event.fields;
    const auto type = event.type();
    if (type == EventType::CallStarted || type == EventType::AccessDecided) return accessMapping(fields);
    if (type == EventType::CallFinished && integerAt(fields, "exit_code"))
        return processMapping(kEnd, fields);
    if (type == EventType::NetClosed) return networkMapping(kEnd, fields);
    if (type == EventType::NetRequest) return httpMapping(fields);
    if (const json::array& files = arrayAt(fields, "files");
        type && type != EventType::ChangesDiscarded && !files.empty() && files.front().is_object())
        return filesMapping(*type, files);
    if (type == EventType::AlertRaised) {
        Mapping mapping{OcsfClass::Detection, kCreate};
        mapping.attributes["finding_info"] = {
            {"uid", uid}, {"title", textAt(fields, "kind")}, {"desc", textAt(fields, "reason")}};
        return mapping;
    }
    if (type == EventType::GrantCreated && enumAt<Decision>(fields, "decision") == Decision::Allow) {
        const std::string target = textAt(fields, "target");
        Mapping mapping{OcsfClass::AuthorizeSession, kCreate};
        mapping.attributes["user"] = json::object{{"name", textAt(fields, "agent")}};
        mapping.attributes["privileges"].emplace_array().emplace_back(textAt(fields, "capability") +
                                                                      (target.empty() ? "" : ' ' + target));
        return mapping;
    }
    return std::nullopt;
}

Mapping apiMapping(const json::object& fields, const RecordOrigin& origin) {
    constexpr int kDelete = 4;
    const bool isErasure = enumAt<EventType>(fields, "type") == EventType::PayloadErased;
    Mapping mapping{OcsfClass::Api, isErasure ? kDelete : kOtherActivity};
    const std::string tool = isErasure ? "" : textAt(fields, "tool");
    mapping.attributes["api"] = json::object{{"operation", tool.empty() ? textAt(fields, "type") : tool}};
    mapping.attributes["src_endpoint"] = json::object{{"hostname", origin.host}};
    return mapping;
}

json::object ocsfActor(const json::object& fields) {
    const std::string agent = textAt(fields, "agent");
    json::object actor{{"app_name", agent.empty() ? "gatehouse" : agent}};
    if (fields.contains("session")) actor["session"] = json::object{{"uid", textAt(fields, "session")}};
    if (fields.contains("user")) actor["user"] = json::object{{"name", textAt(fields, "user")}};
    return actor;
}

void addVerdict(json::object& record, const Event& event) {
    constexpr int kAllowed = 1;
    constexpr int kBlocked = 2;
    constexpr int kApproved = 8;
    constexpr int kRejected = 25;
    constexpr int kSuccess = 1;
    constexpr int kFailure = 2;
    if (const auto outcome = enumAt<Outcome>(event.fields, "outcome"))
        record["status_id"] = outcome == Outcome::Ok ? kSuccess : kFailure;
    const auto decision = enumAt<Decision>(event.fields, "decision");
    if (!decision || decision == Decision::Ask) return;
    const bool isAllowed = decision == Decision::Allow;
    record["action_id"] = isAllowed ? kAllowed : kBlocked;
    if (event.type() == EventType::ConsentAnswered)
        record["disposition_id"] = isAllowed ? kApproved : kRejected;
    else
        record["disposition_id"] = isAllowed ? kAllowed : kBlocked;
}

int ocsfSeverity(const Event& event) {
    constexpr std::array<std::string_view, 5> kLevels{"info", "low", "medium", "high", "critical"};
    constexpr int kInformational = 1;
    constexpr int kLow = 2;
    constexpr int kMedium = 3;
    if (event.type() != EventType::AlertRaised)
        return enumAt<Decision>(event.fields, "decision") == Decision::Deny ? kLow : kInformational;
    const int level = activityNamed(kLevels, textAt(event.fields, "severity"));
    return level == kOtherActivity ? kMedium : level;
}

} // namespace

std::string ocsfRecord(const Event& event, const RecordOrigin& origin, const json::object& content) {
    const std::string uid = fmt::format("{}/{}", origin.log, event.seq);
    const std::string type = textAt(event.fields, "type");
    std::optional<Mapping> mapping = specialMapping(event, uid);
    if (!mapping) mapping = apiMapping(event.fields, origin);
    const int kind = std::to_underlying(mapping->kind);

    json::object metadata{{"version", kOcsfVersion},
                          {"uid", uid},
                          {"sequence", event.seq},
                          {"log_name", origin.log},
                          {"event_code", type}};
    metadata["profiles"] = json::array{"host", "security_control"};
    metadata["product"] = {
        {"name", "Gatehouse"}, {"vendor_name", "Gatehouse"}, {"version", protocol::productVersion()}};
    if (event.fields.contains("call")) metadata["correlation_uid"] = textAt(event.fields, "call");

    json::object record{{"class_uid", kind},
                        {"category_uid", kind / 1000},
                        {"activity_id", mapping->activity},
                        {"type_uid", kind * 100 + mapping->activity},
                        {"time", event.time().time_since_epoch().count()},
                        {"severity_id", ocsfSeverity(event)}};
    if (mapping->activity == kOtherActivity) record["activity_name"] = type;
    if (event.fields.contains("reason")) record["message"] = textAt(event.fields, "reason");
    addVerdict(record, event);
    record["metadata"] = std::move(metadata);
    record["actor"] = ocsfActor(event.fields);
    record["device"] = {{"type_id", 0}, {"hostname", origin.host}};
    for (auto& attribute : mapping->attributes)
        record[attribute.key()] = std::move(attribute.value());

    json::object own = event.fields;
    if (own.empty()) own["damaged"] = event.line;
    for (const auto& field : content)
        own[field.key()] = field.value();
    record["unmapped"] = std::move(own);
    return protocol::printableJson(std::move(record));
}

} // namespace gatehouse::audit
