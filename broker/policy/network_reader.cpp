#include "broker/policy/network_reader.h"

#include "broker/policy/keys.h"
#include "broker/protocol/endpoint.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxCaFiles = 100;

using FixedHosts = std::map<std::string, Address>;

Result<std::string> readFixedName(const std::string& written, Position at) {
    auto name = protocol::hostNamed(written);
    if (!name) return at.error("{}", name.error().message);
    if (Address::parse(*name))
        return at.error(R"(put the name first, as in "api.example.com" = "{}")", *name);
    if (protocol::isLocalHost(*name) || *name == protocol::kDesktopHost)
        return at.error(R"("{}" has a fixed meaning in a sandbox; choose another name)", *name);
    return name;
}

/// Without quotes, TOML reads `api.example.com = …` as tables in tables; `start` is then "api.".
Result<> readFixedHosts(const Value& table, const std::string& start, FixedHosts& hosts) {
    TRY(table.expect(Value::Kind::Table, R"(a table, such as { "api.example.com" = "192.0.2.7" })"));
    for (const Value& item : table.items) {
        if (item.kind == Value::Kind::Table && !item.items.empty()) {
            TRY(readFixedHosts(item, start + item.key + '.', hosts));
            continue;
        }
        const std::string name = TRY(readFixedName(start + item.key, item.keyAt));
        const auto address = Address::parse(TRY(item.text()));
        if (!address)
            return item.at.error(
                R"("{}" is not an address; write "192.0.2.7" or "2001:db8::7", with no port)", item.written);
        if (!hosts.emplace(name, *address).second)
            return item.keyAt.error(R"("{}" is here twice, since hosts ignore case; remove one)", name);
    }
    return {};
}

Result<std::vector<std::string>> readCaFiles(const Value& list, const std::string& userHome) {
    if (list.list().size() > kMaxCaFiles)
        return list.at.error("there are more than {} files; put the certificates into one", kMaxCaFiles);
    std::vector<std::string> files;
    for (const Value& item : list.list()) {
        const std::string path = expandHome(TRY(item.text()), userHome);
        if (!path.starts_with('/'))
            return item.at.error(R"({} "{}" is relative; start it with / or ~/)", item.key, item.written);
        files.push_back(normalPath(path));
    }
    return files;
}

/// The URL may hold a password, so no error repeats it.
Result<std::string> readProxy(const Value& value) {
    std::string url = TRY(value.text());
    if (url.empty()) return url;
    const std::size_t mark = url.find("://");
    const std::string scheme = lowerCase(url.substr(0, mark));
    if (mark == std::string::npos || std::ranges::count(names("http", "socks5", "socks5h"), scheme) == 0)
        return value.at.error(R"("proxy" starts with http://, socks5:// or socks5h://, or is "" for none)");
    std::string_view server = std::string_view(url).substr(mark + 3);
    if (server.ends_with('/')) server.remove_suffix(1);
    server.remove_prefix(server.rfind('@') + 1);
    if (!protocol::Endpoint::parse(server, protocol::kHttpPort))
        return value.at.error(
            R"("proxy" must end with a host and its port, as in "http://example.com:3128")");
    return scheme + url.substr(mark);
}

Result<std::vector<std::string>> readProxyExceptions(const Value& list) {
    std::vector<std::string> entries;
    for (const Value& item : list.list()) {
        entries.push_back(TRY(item.text()));
        if (entries.back().empty() || entries.back().find_first_of(", \t\r\n") != std::string::npos)
            return item.at.error(R"(give each host a text of its own, as in [".example.com", "10.0.0.0/8"])");
    }
    return entries;
}

} // namespace

Result<NetworkTable> readNetwork(const Value& written, const std::string& userHome) {
    TRY(checkKeys(written, Section::Network));
    NetworkTable table;
    for (const Value& value : written.items) {
        if (value.key == "hosts") TRY(readFixedHosts(value, "", table.hosts.emplace()));
        if (value.key == "ca_files") table.caFiles = TRY(readCaFiles(value, userHome));
        if (value.key == "proxy") table.proxy = TRY(readProxy(value));
        if (value.key == "no_proxy") table.noProxy = TRY(readProxyExceptions(value));
    }
    return table;
}

} // namespace gatehouse::policy
