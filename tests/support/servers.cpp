#include "tests/support/servers.h"

#include "sandbox/os/files.h"
#include "tests/support/suite.h"

#include <fmt/ranges.h>

#include <pwd.h>

#include <sstream>

namespace gatehouse::test {
namespace {

/// env finds the program on PATH.
Launch launchIn(const std::string& folder, std::vector<std::string> words) {
    words.insert(words.begin(), "/usr/bin/env");
    return {.arguments = std::move(words),
            .environment = {{"PATH", currentEnvironment()["PATH"]}, {"HOME", folder}},
            .folder = folder};
}

} // namespace

std::vector<json::object> LoopbackServer::seen(std::string_view kind) const {
    std::vector<json::object> found;
    std::istringstream lines(read("seen.jsonl"));
    // A last line with no end is still being written.
    for (std::string line; std::getline(lines, line) && !lines.eof();)
        if (json::object note = must(parseObject(line)); textAt(note, "kind") == kind)
            found.push_back(std::move(note));
    return found;
}

std::string LoopbackServer::addRepository(const std::string& name) const {
    prepare(
        fmt::format("git init -q -b main drafts/{0}; cd drafts/{0}; echo 'hello from {0}' > README\n"
                    "git add README; git -c user.name=Test -c user.email=test@example.test commit -qm Start\n"
                    "git clone -q --bare . ../../git/{0}.git",
                    name));
    return path("git/" + name + ".git");
}

void LoopbackServer::prepare(const std::string& script) const {
    const CommandResult result = RunningCommand(launchIn(path(), {"bash", "-ec", script})).finish();
    if (result.status != 0) must<void>(fail("cannot prepare a server: {}", result.err));
}

void LoopbackServer::start(std::string_view script) {
    Pipe lifeline = must(makePipe());
    Pipe output = must(makePipe());
    Launch launch = launchIn(path(), {"node", fmt::format("{}/{}", SERVERS_FOLDER, script), path()});
    launch.descriptors = {lifeline.reader.get(), output.writer.get()};
    m_script.emplace(launch);
    m_lifeline = std::move(lifeline.writer);
    output.writer.reset();

    std::array<char, 256> line{};
    if (!waitReadable(output.reader.get(), kPatience) ||
        ::read(output.reader.get(), line.data(), line.size() - 1) <= 0)
        must<void>(fail("{} did not start: {}", script, m_script->err()));
    m_ports = must(parseObject(line.data()));
}

int LoopbackServer::portOf(std::string_view service) const {
    return static_cast<int>(m_ports.at(service).as_int64());
}

std::string LoopbackServer::hostsSetting() const {
    std::vector<std::string> entries;
    entries.reserve(m_names.size());
    for (const std::string& name : m_names)
        entries.push_back(fmt::format("'{}' = '127.0.0.1'", name));
    return fmt::format("hosts = {{ {} }}\n", fmt::join(entries, ", "));
}

void LoopbackServer::issueCertificate() const {
    std::string subjects = "IP:127.0.0.1,DNS:localhost,DNS:host.gatehouse.internal";
    for (const std::string& name : m_names)
        subjects += ",DNS:" + name;
    // Authorities with one name would be mistaken for each other.
    prepare(fmt::format(
        "issue() {{ openssl req -config /dev/null -x509 -days 2 -nodes -newkey ec "
        "-pkeyopt ec_paramgen_curve:P-256 -keyout $1.key -out $1.pem \"${{@:2}}\"; }}\n"
        "issue ca -subj \"/CN=Test authority $$\" -addext basicConstraints=critical,CA:TRUE "
        "-addext keyUsage=critical,keyCertSign\n"
        "issue server -subj '/CN=Test server' -CA ca.pem -CAkey ca.key -addext 'subjectAltName={}'",
        subjects));
}

WebServer::WebServer(std::vector<std::string> names) : LoopbackServer(std::move(names)) {
    issueCertificate();
    start("web.js");
}

std::string WebServer::http(std::string_view route, std::string_view name) const {
    return fmt::format("http://{}{}", httpTarget(name), route);
}

std::string WebServer::https(std::string_view route, std::string_view name) const {
    return fmt::format("https://{}{}", httpsTarget(name), route);
}

std::string WebServer::httpTarget(std::string_view name) const {
    return fmt::format("{}:{}", name, httpPort());
}

std::string WebServer::httpsTarget(std::string_view name) const {
    return fmt::format("{}:{}", name, httpsPort());
}

std::string WebServer::rawTarget(std::string_view name) const {
    return fmt::format("{}:{}", name, rawPort());
}

std::string WebServer::networkTable() const {
    return fmt::format("[network]\n{}ca_files = ['{}']\n", hostsSetting(), authorityFile());
}

std::vector<std::string> WebServer::serverNames() const {
    std::vector<std::string> names;
    for (const json::object& note : seen("server_name"))
        names.push_back(textAt(note, "name"));
    return names;
}

SshServer::SshServer() : LoopbackServer({"ssh.test"}) {
    // Root's sshd confines itself to an empty folder, which only a running service would have made.
    prepare("for key in host_key user_key; do ssh-keygen -q -t ed25519 -N '' -C $key -f $key; done\n"
            "touch sshd.log; ((EUID != 0)) || mkdir -p /run/sshd");
    write("sshd_config",
          fmt::format("HostKey {0}/host_key\nAuthorizedKeysFile {0}/user_key.pub\n"
                      "SetEnv HOME={0}\nAuthenticationMethods publickey\nStrictModes no\n"
                      "PermitUserRC no\nDisableForwarding yes\nKexAlgorithms curve25519-sha256\n",
                      path()));
    start("ssh.js");
}

std::string SshServer::target() const {
    return fmt::format("ssh.test:{}", port());
}

std::string SshServer::url(std::string_view path) const {
    const passwd* account = ::getpwuid(::getuid());
    if (!account) must<void>(fail("the user who runs the tests has no account to log in to"));
    return fmt::format("ssh://{}@{}{}", account->pw_name, target(), path);
}

std::string SshServer::knownHosts() const {
    return fmt::format("[ssh.test]:{} {}", port(), read("host_key.pub"));
}

std::string SshServer::networkTable() const {
    return "[network]\n" + hostsSetting();
}

} // namespace gatehouse::test
