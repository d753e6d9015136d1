// The files that people write: the policy, and the clients' settings that `connect` edits.

#include "broker/clients/setup/document.h"
#include "broker/policy/load.h"
#include "tests/fuzz/target.h"

namespace gatehouse::fuzz {
namespace {

Result<std::shared_ptr<const policy::Policy>> policyFrom(std::string_view text) {
    return policy::load({.user = std::string(text)},
                        {.state = "/nowhere/state", .config = "/nowhere/config"});
}

/// As an editor on Windows saves it.
std::string withMarkAndReturns(std::string_view text) {
    std::string saved = "\xef\xbb\xbf";
    for (const char byte : text)
        saved += byte == '\n' ? "\r\n" : std::string(1, byte);
    return saved;
}

bool runPolicy(std::string_view input) {
    const auto read = policyFrom(input);
    if (!read) {
        expect(read.error().message.starts_with("/nowhere/config/policy.toml:"), "an error names its place");
        return false;
    }
    if (!input.contains('\r') && !input.starts_with('\xef'))
        expectValue(policyFrom(withMarkAndReturns(input)));
    const policy::Policy& policy = **read;
    const policy::Subject subject{.agent = "coder", .workspace = "/nowhere/work"};
    const Time now(std::chrono::years(56));
    for (const Capability capability : {Capability::FsRead, Capability::FsWrite})
        expect(policy.decide(subject, capability, "/nowhere/state/audit.db", now).decision == Decision::Deny,
               "no policy opens the state folder");
    for (const policy::Verdict& verdict :
         {policy.decide(subject, Capability::Exec, "git reset --hard", now),
          policy.decide(subject, Capability::FsWrite, "/nowhere/work/.env", now),
          policy.decide(subject, Capability::NetConnect, "api.example.test:443", now),
          policy.decideCall(subject, "mail__send", {{{"to", "a@example.test"}}}, now)})
        expect(!verdict.rule.empty(), "a verdict names its rule");
    policy.settingsFor(subject);
    policy.serversFor(subject);
    policy.landmarks(subject, now);
    return true;
}

Seeds policySeeds() {
    return {R"(version = 1
[defaults]
read = ["~/reference"]
otherwise = { "fs.read" = "deny" }
[agents.coder]
writes = "auto"
limits = { timeout = "30m", memory = "8GiB", cpu = 1.5, io = "500MiB/s", calls = "600/min" }
[consent]
timeout = "4m"
)",
            R"(version = 1
[[rules]]
id = "reports"
agent = ["coder"]
capability = "fs.write"
match = ["/nowhere/**", "**/*.{key,env}"]
decision = "allow"
hours = "Mon-Fri 08:00-19:00"
expires = 2031-01-01
[[rules]]
capability = "tool.call"
match = "mail__send"
arguments = { to = "*@example.test", options.draft = true }
decision = "ask"
[[rules]]
capability = "net.connect"
match = ["*.example.test:443", "10.*:22"]
decision = "deny"
)",
            R"(version = 1
[network]
hosts = { "api.example.test" = "127.0.0.1" }
proxy = "http://proxy.example.test:3128"
no_proxy = [".example.test", "10.0.0.0/8"]
[audit]
keep_payloads = "90d"
forward = ["syslog+tls://logs.example.test:6514", "file:/mnt/checkpoints"]
[guard]
model = { url = "http://127.0.0.1:8080/v1", name = "judge" }
[servers.mail]
command = ["node", "~/mail.js"]
[servers.wiki]
url = "https://wiki.example.test/mcp"
bearer = "WIKI_TOKEN"
)"};
}

/// An edit may be refused, since each is read back. One that is made must be one that can be taken back.
bool runSettings(std::string_view input, setup::Syntax syntax) {
    const auto original = setup::Document::parse(std::string(input), syntax);
    if (!original) return false;
    const auto literals = original->literals();
    for (const auto& literal : literals)
        expect(literal.start < literal.end && literal.end <= input.size(), "a value stands within its text");

    std::vector<setup::Keys> places{{"servers", "gatehouse"}};
    for (const std::size_t index : {std::size_t{0}, literals.size() / 2, literals.size() - 1})
        if (index < literals.size() && !literals[index].keys.empty())
            places.insert(places.end(), {literals[index].keys, {literals[index].keys.front()}});
    for (const setup::Keys& keys : places) {
        const auto before = original->clip(keys);
        setup::Document edited = *original;
        const json::value entry = json::object{{"command", "a \"b\""}, {"args", json::array{"mcp"}}};
        if (edited.put(keys, {entry})) {
            expect(edited.find(keys) && *edited.find(keys) == entry, "what was put is there");
            if (before && edited.put(keys, *before))
                expect(edited.top() == original->top(), "it can be put back");
        }
        if (edited.append(keys, "item")) std::ignore = edited.eraseItem(keys, 0);
        if (edited.erase(keys)) expect(!edited.find(keys), "what was erased is gone");
    }
    return true;
}

bool runJsonSettings(std::string_view input) {
    return runSettings(input, setup::Syntax::Json);
}

Seeds jsonSettingsSeeds() {
    return {"\xef\xbb\xbf{\r\n\t// mine\r\n\t\"servers\": {\"a\\u00e9\": {\"args\": [\"x\", /* y */ "
            "1.5e3,],},},\r\n}",
            R"({"list":[null,true,{"a":"\""}],"servers":{},"list":[]})"};
}

bool runTomlSettings(std::string_view input) {
    return runSettings(input, setup::Syntax::Toml);
}

Seeds tomlSettingsSeeds() {
    return {
        "model = 'a' # mine\n\n[servers.\"a.b\"]\nargs = [\n  \"x\", # y\n]\nenv = { A.b = \"\\u00e9\" }\n",
        "servers.c.text = \"\"\"\n[not]\\\n\"\"\"\"\r\n[[hooks]]\r\nat = 2026-03-01 "
        "12:00:00Z\r\n[[hooks]]\r\n"
        "[hooks.more]\r\nn = [0x1f, 1.5, '''a''']"};
}

} // namespace

GATEHOUSE_FUZZ("policy", runPolicy, policySeeds)
GATEHOUSE_FUZZ("json-settings", runJsonSettings, jsonSettingsSeeds)
GATEHOUSE_FUZZ("toml-settings", runTomlSettings, tomlSettingsSeeds)

} // namespace gatehouse::fuzz
