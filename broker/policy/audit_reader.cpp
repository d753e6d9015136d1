#include "broker/policy/audit_reader.h"

#include "broker/policy/keys.h"
#include "broker/policy/settings_reader.h"
#include "broker/protocol/endpoint.h"
#include "broker/protocol/foreign_text.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxDestinations = 16;
constexpr Port kSyslogPort = 514;
constexpr Port kSyslogTlsPort = 6514;

Result<Forward> receiverAt(Forward::Kind kind, std::string_view rest) {
    const bool isTls = kind == Forward::Kind::Tls;
    const std::string_view scheme = isTls ? "syslog+tls" : "syslog+tcp";
    if (rest.ends_with('/')) rest.remove_suffix(1);
    if (!rest.starts_with("//") || rest.find_first_of("/@?#", 2) != std::string_view::npos)
        return badInput(R"(give only a host and its port, as in "{}://logs.example.com:{}")", scheme,
                        isTls ? kSyslogTlsPort : kSyslogPort);
    const auto endpoint =
        TRY(protocol::Endpoint::parse(rest.substr(2), isTls ? kSyslogTlsPort : kSyslogPort));
    return Forward{.kind = kind,
                   .url = fmt::format("{}://{}", scheme, endpoint.text()),
                   .host = endpoint.host,
                   .port = endpoint.port};
}

/// File managers copy a path as file:///My%20Disk.
Result<Forward> checkpointFileAt(std::string_view rest, const std::string& userHome) {
    std::string path = expandHome(
        rest.starts_with("//") ? protocol::percentDecoded(rest.substr(2)) : std::string(rest), userHome);
    if (!path.starts_with('/'))
        return badInput(R"(start the path with / or ~/, as in "file:/mnt/safe/checkpoints")");
    if (rest.ends_with('/') || rest == "~") return badInput("that is a folder; name a file in it");
    path = normalPath(path);
    return Forward{.kind = Forward::Kind::File, .url = "file:" + path, .path = path};
}

Result<Forward> destinationAt(const std::string& url, const std::string& userHome) {
    const std::size_t colon = url.find(':');
    const std::string scheme = colon == std::string::npos ? "" : lowerCase(url.substr(0, colon));
    const std::string_view rest = std::string_view(url).substr(colon + 1);
    if (scheme == "syslog+tcp") return receiverAt(Forward::Kind::Tcp, rest);
    if (scheme == "syslog+tls") return receiverAt(Forward::Kind::Tls, rest);
    if (scheme == "file") return checkpointFileAt(rest, userHome);
    if (scheme.ends_with("udp"))
        return badInput("UDP loses events unseen; use syslog+tls:// or syslog+tcp://");
    return badInput("start it with syslog+tls://, syslog+tcp:// or file:");
}

Result<std::vector<Forward>> readDestinations(const Value& list, const std::string& userHome) {
    if (list.list().size() > kMaxDestinations)
        return list.at.error("there are more than {} destinations; let one receiver pass the events on",
                             kMaxDestinations);
    std::vector<Forward> destinations;
    for (const Value& item : list.list()) {
        const std::string url = TRY(item.text());
        // It may hold a password, so this error does not repeat it.
        if (url.contains('@') && !lowerCase(url).starts_with("file:"))
            return item.at.error("syslog has no user or password; give only a host and its port");
        destinations.push_back(TRY(item.blame(destinationAt(url, userHome))));
    }
    return destinations;
}

Result<Duration> readKeeping(const Value& value) {
    TRY(value.expect(Value::Kind::Text, R"(a number and a unit in quotes, such as "90d")"));
    const Duration kept = TRY(readDuration(value));
    if (kept < std::chrono::seconds(1))
        return value.at.error(
            R"(that would erase everything at once; write "90d" or the like, or remove it to keep payloads)");
    return kept;
}

} // namespace

Result<AuditTable> readAudit(const Value& written, PatternReader& patterns) {
    TRY(checkKeys(written, Section::Audit));
    AuditTable table;
    for (const Value& value : written.items) {
        if (value.key == "keep_payloads") table.keepPayloads = TRY(readKeeping(value));
        if (value.key == "watch") table.watch = TRY(patterns.paths(value));
        if (value.key == "forward") table.forward = TRY(readDestinations(value, patterns.userHome()));
    }
    return table;
}

} // namespace gatehouse::policy
