#include "app/admin/policy/commands.h"

#include "broker/protocol/vocabulary.h"

#include <fmt/format.h>

namespace gatehouse::app {

void addPolicyCommands(Command& program) {
    Command& policy = program.add("policy", "Check a policy, or explain a decision");
    policy.add("check", "Check a policy file, and point at its first mistake")
        .optionalArgument("FILE", "The file (default: your policy and the administrator's)")
        .json()
        .footer("Exits with 2 if a file is not valid.")
        .runs(checkPolicy);
    policy.add("explain", "Say what the policy decides about one action, and why")
        .argument("CAPABILITY", fmt::format("{}", fmt::join(namesOf(Capability{}), ", ")))
        .argument("TARGET", "A path, a command in quotes, HOST:PORT, a port or a name")
        .option("--agent", "NAME", "The agent that asks (default: default)")
        .option("--workspace", "DIR", "The folder it works in (default: the current one)")
        .option("--server", "NAME", "One of the agent's MCP servers, if it is that which acts")
        .option("--arguments", "JSON",
                R"(For tool.call: the call's arguments, as in '{"to": "a@example.com"}')")
        .flag("--read-only", "For tool.call: its server marks the tool as read-only")
        .json()
        .footer("Exits with 1 if the decision is deny. Remembered answers are not consulted.")
        .runs(explainPolicy);
}

} // namespace gatehouse::app
