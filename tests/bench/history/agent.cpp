#include "tests/bench/history/agent.h"

#include "sandbox/os/paths.h"
#include "tests/bench/history/landmarks.h"

#include <set>

namespace gatehouse::bench {
namespace {

// In each list the commonest come first.
constexpr std::string_view kAgents[] = {kBusyAgent, "codex", "gemini", "cursor"};
constexpr std::string_view kProjects[] = {kBusyFolder, "/home/user/code/billing", "/home/user/code/docs site",
                                          "/home/user/code/café", "/home/user/code/infra"};
constexpr std::string_view kHosts[] = {
    kBusyHost, "github.com", "wheels.example.org", "static.example.org", "api.github.com", "docs.python.org"};
constexpr std::string_view kLocalCommands[] = {"npm test -- %w",
                                               "git status --short",
                                               "grep -rn \"%w\" src | head -%n",
                                               "pytest %f -k %w -x",
                                               "git diff %f",
                                               "cargo build 2>&1 | tail",
                                               "git log --oneline %h",
                                               "sed -n '1,%np' %f",
                                               "git commit -am \"%w %w %w %w\"",
                                               "make %w && ls -l",
                                               "python3 -c 'import %w'",
                                               "npx prettier --write %f"};
constexpr std::string_view kNetworkCommands[] = {"npm install %w", "git fetch origin %w-%w", "pip install %w",
                                                 "cargo add %w"};
constexpr std::string_view kServerTools[] = {"search_issues", "get_issue", "create_comment"};

Ruling askByDefault(Capability capability, std::string_view action) {
    return {Decision::Ask, fmt::format("default.{}", nameOf(capability)),
            fmt::format("No rule covers {}, so a person must decide.", action)};
}

const Ruling kMayRun{Decision::Allow, "default.exec", "Commands may run inside the sandbox without asking."};
const Ruling kMayRead{Decision::Allow, "default.fs.read",
                      "The workspace and its git folders may be read without asking."};
const Ruling kMayWrite{Decision::Allow, "default.fs.write",
                       "Writes to the workspace and its git folders are staged, so they need no consent."};
const Ruling kMayInstall{Decision::Allow, "packages",
                         R"(Rule "packages" in the user's policy allows connecting to this host.)"};
const Ruling kMayRunOnHost{
    Decision::Allow, "builds",
    R"(Rule "builds" in the user's policy allows running this command outside the sandbox.)"};
const Ruling kNoUploads{Decision::Deny, "no-uploads",
                        R"(Rule "no-uploads" in the user's policy denies connecting to this host.)"};
const Ruling kNoSecrets{Decision::Deny, "no-env",
                        R"(Rule "no-env" in the user's policy denies reading this path.)"};

class Agent {
public:
    Agent(Dice& dice, Prose& prose, Script& script) : m_dice(dice), m_prose(prose), m_script(script) {}

    void act();
    void leaveLandmarks();

private:
    std::string inProject(std::string_view file) const { return joinPath(m_script.cast().workspace, file); }
    json::object change(const std::string& path);

    void runCommand();
    void runWithNetwork();
    void finishCommand(const std::string& command, std::string printed);
    void read(const std::string& path, const Ruling& ruling);
    void edit();
    void write();
    void search();
    void submit();
    void callServer();
    void useOwnTool();

    Dice& m_dice;
    Prose& m_prose;
    Script& m_script;
    std::set<std::string> m_staged;
};

void Agent::act() {
    m_script.wait(m_dice.around(5000));
    if (m_script.cast().mode == Mode::Hooked) return useOwnTool();
    const std::size_t roll = m_dice.below(1000);
    if (roll < 380) return runCommand();
    if (roll < 420) return runWithNetwork();
    if (roll < 690) return read(inProject(m_prose.file()), kMayRead);
    if (roll < 695) return read(inProject(".env"), kNoSecrets);
    if (roll < 700)
        return read(m_prose.fill("/home/user/notes/%w.md"),
                    askByDefault(Capability::FsRead, "reading this path outside the workspace"));
    if (roll < 840) return edit();
    if (roll < 875) return write();
    if (roll < 955) return search();
    if (roll < 975) return submit();
    callServer();
}

void Agent::leaveLandmarks() {
    const std::string command = fmt::format("curl -T report.txt https://{}/", kRareHost);
    m_script.start("run_command", {{"command", command}}, {Capability::Exec, command}, kMayRun);
    m_script.decide({Capability::NetConnect, fmt::format("{}:443", kRareHost)}, kNoUploads);
    finishCommand(command, fmt::format("cannot reach the {} mirror\n", kRareWord));
    read(std::string(kRareFile), askByDefault(Capability::FsRead, "reading this path outside the workspace"));
}

json::object Agent::change(const std::string& path) {
    const bool isNew = m_dice.chance(0.15);
    m_staged.insert(path);
    return {{"path", path},
            {"kind", isNew ? "added" : "modified"},
            {"before", isNew ? json::value() : json::value(m_prose.hex(64))},
            {"after", m_prose.hex(64)}};
}

void Agent::runCommand() {
    const std::string command = m_prose.fill(m_dice.favouriteOf(kLocalCommands));
    m_script.start("run_command", {{"command", command}}, {Capability::Exec, command}, kMayRun);
    // A command that runs for over a second has its output recorded in chunks.
    for (std::int64_t chunks = m_dice.chance(0.06) ? m_dice.around(2) : 0; chunks > 0; --chunks) {
        m_script.wait(1000);
        m_script.add(audit::EventType::CallOutput)
            .payloads.push_back({"stdout", m_prose.output(m_dice.around(500, 1.3))});
    }
    if (m_dice.chance(0.003))
        m_script.add(audit::EventType::AccessDecided, {{"capability", "syscall"},
                                                       {"target", m_dice.chance(0.7) ? "unshare" : "mount"},
                                                       {"decision", "deny"},
                                                       {"rule", "seccomp"},
                                                       {"reason", "No sandbox may make this system call."}});
    if (m_dice.chance(0.1)) {
        json::array files;
        for (std::int64_t left = std::min<std::int64_t>(m_dice.around(2, 1.2), 1000); left > 0; --left)
            files.emplace_back(change(inProject(m_prose.file())));
        m_script.add(audit::EventType::FilesChanged, {{"files", std::move(files)}});
    }
    finishCommand(command, m_prose.output(m_dice.around(250, 1.5)));
}

void Agent::runWithNetwork() {
    const std::string host =
        m_dice.chance(0.9) ? std::string(m_dice.favouriteOf(kHosts)) : m_prose.fill("%w.example.com");
    const std::string command = m_prose.fill(m_dice.favouriteOf(kNetworkCommands));
    m_script.start("run_command", {{"command", command}}, {Capability::Exec, command}, kMayRun);
    const Need need{Capability::NetConnect, host + ":443"};
    const Ruling ruling = m_script.decide(
        need, host == kBusyHost ? kMayInstall : askByDefault(need.capability, "connecting to this host"));
    for (std::int64_t left = ruling.allows() ? m_dice.around(2) : 0; left > 0; --left) {
        const std::int64_t lasted = m_dice.around(200);
        m_script.wait(lasted);
        json::object& fields = m_script.add(audit::EventType::NetClosed).fields;
        need.describeIn(fields);
        fields["rule"] = ruling.rule;
        if (ruling.authorizedBy) fields["authorized_by"] = *ruling.authorizedBy;
        fields["bytes_sent"] = m_dice.around(1500);
        fields["bytes_received"] = m_dice.around(60'000, 2);
        fields["duration_ms"] = lasted;
        fields["ending"] = "closed";
        fields["address"] = fmt::format("203.0.113.{}", m_dice.below(255));
    }
    finishCommand(command, m_prose.output(m_dice.around(400)));
}

void Agent::finishCommand(const std::string& command, std::string printed) {
    const std::int64_t cpu = m_dice.around(60, 1.5);
    const int status = m_dice.chance(0.12) ? 1 : 0;
    m_script.wait(cpu);
    std::vector<audit::Payload> streams{{"stdout", std::move(printed)}};
    if (status != 0) streams.push_back({"stderr", m_prose.fill("error: %w %w %w %w\n")});
    m_script.finish(
        {{"exit_code", status}, {"truncated", false}, {"timed_out", false}, {"running", false}},
        {{"exit_code", status},
         {"cpu_ms", cpu},
         {"peak_memory", m_dice.around(5000) * 4096},
         {"programs", json::array{"/usr/bin/bash", "/usr/bin/" + command.substr(0, command.find(' '))}}},
        std::move(streams));
}

void Agent::read(const std::string& path, const Ruling& ruling) {
    if (!m_script.start("read_file", {{"path", path}}, {Capability::FsRead, path}, ruling)) return;
    if (m_dice.chance(0.02)) return m_script.finish({{"error", path + " does not exist"}});
    const json::object file{{"path", path}, {"sha256", m_prose.hex(64)}};
    m_script.add(audit::EventType::FilesRead).fields["files"].emplace_array().emplace_back(file);
    m_script.finish({{"content", m_prose.code(m_dice.around(1500))}, {"truncated", false}});
}

void Agent::edit() {
    const std::string file = m_prose.file();
    const json::object input{{"path", file},
                             {"old_text", m_prose.code(m_dice.around(120))},
                             {"new_text", m_prose.code(m_dice.around(200))}};
    m_script.start("edit_file", input, {Capability::FsWrite, inProject(file)}, kMayWrite);
    const json::object changed = change(inProject(file));
    m_script.add(audit::EventType::FilesChanged).fields["files"].emplace_array().emplace_back(changed);
    m_script.finish({{"path", file}, {"replacements", 1}, {"line", m_dice.around(60)}});
}

void Agent::write() {
    const std::string file = m_prose.file();
    const std::string content = m_prose.code(m_dice.around(1200));
    m_script.start("write_file", {{"path", file}, {"content", content}},
                   {Capability::FsWrite, inProject(file)}, kMayWrite);
    const json::object changed = change(inProject(file));
    m_script.add(audit::EventType::FilesChanged).fields["files"].emplace_array().emplace_back(changed);
    m_script.finish({{"path", file}, {"size", content.size()}, {"created", changed.at("before").is_null()}});
}

void Agent::search() {
    m_script.start("search_files", {{"pattern", m_prose.word()}},
                   {Capability::FsRead, m_script.cast().workspace}, kMayRead);
    json::array matches;
    for (std::int64_t left = m_dice.around(4); left > 0; --left)
        matches.emplace_back(
            json::object{{"path", m_prose.file()}, {"line", m_dice.around(60)}, {"text", m_prose.code(1)}});
    m_script.finish({{"matches", std::move(matches)}, {"truncated", false}});
}

void Agent::submit() {
    if (m_staged.empty()) return;
    const Need need{Capability::ChangesApply, m_script.cast().workspace};
    if (!m_script.start("submit_changes", {{"summary", m_prose.words(12)}}, need,
                        askByDefault(need.capability, "applying staged changes")))
        return;
    json::array files;
    json::array applied;
    for (const std::string& path : std::set(m_staged)) {
        files.emplace_back(change(path));
        applied.emplace_back(path.substr(need.target.size() + 1));
    }
    m_staged.clear();
    m_script.add(audit::EventType::ChangesApplied, {{"by", "agent"},
                                                    {"authorized_by", m_script.steps().size() - 1},
                                                    {"workspace", need.target},
                                                    {"apply", m_script.newId('a')},
                                                    {"files", std::move(files)}});
    m_script.finish({{"applied", std::move(applied)},
                     {"left", json::array()},
                     {"commits", 0},
                     {"truncated", false},
                     {"message", ""}});
}

void Agent::callServer() {
    const std::string_view name = m_dice.favouriteOf(kServerTools);
    const Need need{Capability::ToolCall, fmt::format("tracker__{}", name)};
    const auto definition = [&] {
        return json::serialize(json::object{{"name", name}, {"description", m_prose.words(20)}});
    };
    if (m_dice.chance(0.01))
        m_script
            .add(audit::EventType::AlertRaised,
                 {{"server", "tracker"},
                  {"kind", "tool_changed"},
                  {"severity", "high"},
                  {"target", need.target},
                  {"reason",
                   "This tool has changed since it was pinned. It asks until the change is accepted."}})
            .payloads = {{"pinned", definition()}, {"offered", definition()}};
    if (m_dice.chance(0.01))
        m_script.add(audit::EventType::AlertRaised, {{"kind", "server_failed"},
                                                     {"severity", "medium"},
                                                     {"server", "wiki"},
                                                     {"reason", R"(The server "wiki" did not start.)"}});
    if (!m_script.start(need.target, {{"query", m_prose.words(3)}}, need,
                        askByDefault(need.capability, "calling this tool")))
        return;
    m_script.wait(m_dice.around(400));
    json::object result;
    result["content"].emplace_array().emplace_back(
        json::object{{"type", "text"}, {"text", m_prose.words(m_dice.around(100))}});
    m_script.finish(result);
}

void Agent::useOwnTool() {
    if (m_dice.chance(0.5)) {
        const std::string command = m_prose.fill(m_dice.favouriteOf(kLocalCommands));
        const Ruling ruling = m_dice.chance(0.9) ? kMayRunOnHost
                                                 : askByDefault(Capability::HostExec,
                                                                "running this command outside the sandbox");
        if (!m_script.start("Bash", {{"command", command}}, {Capability::HostExec, command}, ruling)) return;
        m_script.wait(m_dice.around(200, 1.5));
        const json::object response{{"stdout", m_prose.output(m_dice.around(250, 1.5))}, {"stderr", ""}};
        return m_script.finish({{"response", response}});
    }
    const std::string path = inProject(m_prose.file());
    m_script.start("Read", {{"file_path", path}}, {Capability::FsRead, path}, kMayRead);
    m_script.finish({{"response", m_prose.code(m_dice.around(1500))}});
}

} // namespace

std::vector<Step> playSession(Dice& dice, Prose& prose, Time start, std::size_t events,
                              bool leavesLandmarks) {
    const std::string name(dice.chance(0.01) || leavesLandmarks ? kRareAgent : dice.favouriteOf(kAgents));
    const Mode mode = !leavesLandmarks && dice.chance(0.1) ? Mode::Hooked : Mode::Connected;
    Script script(dice, {name, name, std::string(dice.favouriteOf(kProjects)), mode}, start);
    Agent agent(dice, prose, script);
    if (leavesLandmarks) agent.leaveLandmarks();

    // The call that goes over the limit is taken back.
    std::vector<Step>& steps = script.steps();
    std::size_t fitting = 0;
    while (steps.size() < events) {
        fitting = steps.size();
        agent.act();
    }
    steps.resize(fitting);
    return script.end();
}

} // namespace gatehouse::bench
