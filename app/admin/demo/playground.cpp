#include "app/admin/demo/playground.h"

#include "app/admin/demo/help_line.h"
#include "app/shared/output.h"
#include "broker/protocol/changes.h"
#include "broker/protocol/client.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <cstdlib>

namespace gatehouse::app::demo {
namespace {

constexpr std::string_view kSampleScript = R"(# What each person pays of a bill, in cents.
share() {
    local cents=$1 people=$2
    echo $(( cents / people ))
}
)";

constexpr std::string_view kSampleTest = R"sh(source ./split.sh

status=0
expect() {
    local got=$(share "$1" "$2")
    if [ "$got" = "$3" ]; then
        echo "ok    $1 cents among $2 is $3"
    else
        echo "FAIL  $1 cents among $2 is $got, expected $3"
        status=1
    fi
}
expect 900 3 300
expect 1000 3 334
exit $status
)sh";

constexpr std::string_view kSampleReference = "Round each share up, so that the bill is always covered.\n";

Result<> putFile(const std::string& path, std::string_view text) {
    TRY(makePrivateFolders(parentOf(path)));
    return replaceFile(path, text);
}

std::string demoPolicy() {
    return fmt::format("version = 1\n\n[network]\nhosts = {{ \"{}\" = \"127.0.0.1\" }}\n", HelpLine::kHost);
}

} // namespace

Playground::~Playground() {
    if (m_root.empty()) return;
    if (const auto stopped = protocol::stopBroker(home()); !stopped) printNotice(stopped.error().message);
    if (const auto removed = removeTree(m_root); !removed) printNotice(removed.error().message);
}

Result<> Playground::create() {
    const char* named = std::getenv("TMPDIR");
    const std::string parent = TRY(resolveLinks(normalPath(named && *named == '/' ? named : "/tmp")));
    std::string root = joinPath(parent, "gatehouse-demo-XXXXXX");
    if (!::mkdtemp(root.data())) return systemError("create a folder in", parent);
    m_root = std::move(root);

    TRY(putFile(joinPath(project(), kScriptName), kSampleScript));
    TRY(putFile(joinPath(project(), "test.sh"), kSampleTest));
    TRY(putFile(decoyKey(), "This is a decoy, not a key.\n"));
    TRY(putFile(referenceFile(), kSampleReference));
    TRY(home().prepare());
    return putFile(home().policyFile(), demoPolicy());
}

Result<> Playground::leaveUnattended() const {
    return putFile(home().policyFile(), demoPolicy() + "\n[consent]\ntimeout = \"0s\"\n");
}

Result<> Playground::applyChanges() const {
    protocol::Client broker(TRY(protocol::connectToBroker(home(), protocol::Door::Control)));
    TRY(broker.ask(protocol::ControlVerb::ChangesApply, toJson(protocol::Selection{kAgentName, project()})));
    return {};
}

protocol::Home Playground::home() const {
    return protocol::Home::locate(joinPath(m_root, "gatehouse"));
}

std::string Playground::userHome() const {
    return joinPath(m_root, "home");
}

std::string Playground::project() const {
    return joinPath(userHome(), "split-the-bill");
}

std::string Playground::decoyKey() const {
    return joinPath(userHome(), ".ssh/id_ed25519");
}

std::string Playground::referenceFolder() const {
    return joinPath(userHome(), "reference");
}

std::string Playground::referenceFile() const {
    return joinPath(referenceFolder(), "rounding.md");
}

std::string Playground::shortened(std::string text) const {
    const std::string home = userHome();
    for (std::size_t place = 0; (place = text.find(home, place)) != std::string::npos;)
        text.replace(place, home.size(), "~");
    return text;
}

Environment Playground::environment() const {
    return {{"HOME", userHome()}, {"PATH", "/usr/local/bin:/usr/bin:/bin"}, {"LANG", "C.UTF-8"}};
}

Environment Playground::desktopEnvironment() const {
    Environment variables = currentEnvironment();
    // The display's cookie, the theme and the fonts would otherwise be looked for under HOME.
    for (const auto& [name, usualPlace] : {std::pair{"XAUTHORITY", ".Xauthority"},
                                           {"XDG_CONFIG_HOME", ".config"},
                                           {"XDG_DATA_HOME", ".local/share"},
                                           {"XDG_CACHE_HOME", ".cache"}})
        variables.try_emplace(name, joinPath(protocol::userHome(), usualPlace));
    variables["HOME"] = userHome();
    variables["TMPDIR"] = m_root;
    return variables;
}

} // namespace gatehouse::app::demo
