#include "ui/wording/wording.h"

namespace gatehouse::ui {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are wrapped
Wording::Groups Wording::ofDecisions() {
    return {
        // Why the policy decided as it did.
        {"sentence",
         {
             QT_TR_NOOP("Rule \"{rule}\" in {policy} allows {action}."),
             QT_TR_NOOP("Rule \"{rule}\" in {policy} requires a person's consent for {action}."),
             QT_TR_NOOP("Rule \"{rule}\" in {policy} denies {action}."),
             QT_TR_NOOP("Rule \"{rule}\" in {policy} denies {action}: {words}"),
             QT_TR_NOOP("{unmatched} matches, and in that case {policy} allows {action}."),
             QT_TR_NOOP(
                 "{unmatched} matches, and in that case {policy} requires a person's consent for {action}."),
             QT_TR_NOOP("{unmatched} matches, and in that case {policy} denies {action}."),
             QT_TR_NOOP("No rule covers {action}, so a person must decide."),
             QT_TR_NOOP("No rule covers {action} outside the workspace, so a person must decide."),
             QT_TR_NOOP("Commands may run inside the sandbox without asking."),
             QT_TR_NOOP("This agent may use this tool."),
             QT_TR_NOOP("This tool is not among those that {policy} lists for this agent."),
             QT_TR_NOOP(
                 "This secret is not among those that the administrator's policy lists for this agent."),
             QT_TR_NOOP("This is the key that {agent} sends to its model."),
             QT_TR_NOOP("This host serves the model or the login of {agent}."),
             QT_TR_NOOP("What only reads from a server needs no consent."),
             QT_TR_NOOP("{overreach}, and no rule or answer can add to those."),
             QT_TR_NOOP("There are none."),
             QT_TR_NOOP("They are: {paths}."),
             QT_TR_NOOP("That holds for the agent that started this one, and so for it."),
             QT_TR_NOOP("This is the host of the server's own URL."),
             QT_TR_NOOP("The server's table in the policy lists this secret."),
             QT_TR_NOOP(
                 "A server has only the files that it is given; its \"read\" list would give it this path."),
             QT_TR_NOOP("A server has only the files that it is given; an fs.write rule that names it as "
                        "\"server\" would give it this path."),
             QT_TR_NOOP(
                 "A server has the workspace and its git folders only if its table says workspace = true."),
             QT_TR_NOOP("An approved name may lead to any public address."),
             QT_TR_NOOP("The name leads to this machine or a private network, and no rule names that "
                        "address, so a person must decide."),
             QT_TR_NOOP("With writes = \"{value}\", writes reach the workspace without consent."),
             QT_TR_NOOP("The workspace and its git folders may be read without asking."),
             QT_TR_NOOP("Writes to the workspace and its git folders are staged, so they need no consent."),
             QT_TR_NOOP("System folders and toolchains may be read without asking."),
             QT_TR_NOOP("System folders and toolchains are read-only in every sandbox."),
             QT_TR_NOOP("The policy's \"read\" list includes this path."),
             QT_TR_NOOP(
                 "This path is among Gatehouse's own files, which no rule or answer opens to an agent."),
             QT_TR_NOOP("/proc, /sys, /dev and /run lead to the desktop's processes, devices and sockets, so "
                        "no rule or answer opens them, or / as a whole."),
             QT_TR_NOOP("This path is in a credential store, which opens only to an {value} rule that names "
                        "it without wildcards."),
             QT_TR_NOOP("This path is in an agent client's real folder, with its login and history. A "
                        "wrapped client or a server has a folder of its own."),
             QT_TR_NOOP("The policy sets writes = \"none\", so this agent may not change files."),
             QT_TR_NOOP("Only an absolute path without \".\" or \"..\" can be decided."),
         }},
        {"policy",
         {
             QT_TR_NOOP("the user's policy"),
             QT_TR_NOOP("the administrator's policy"),
         }},
        {"unmatched",
         {
             QT_TR_NOOP("No rule"),
             QT_TR_NOOP("None of the administrator's rules"),
         }},
        {"action",
         {
             QT_TR_NOOP("running this command"),
             QT_TR_NOOP("running this command outside the sandbox"),
             QT_TR_NOOP("reading this path"),
             QT_TR_NOOP("writing to this path"),
             QT_TR_NOOP("applying staged changes"),
             QT_TR_NOOP("connecting to this host"),
             QT_TR_NOOP("opening this port"),
             QT_TR_NOOP("using this secret"),
             QT_TR_NOOP("calling this tool"),
             QT_TR_NOOP("starting this agent"),
         }},
        {"overreach",
         {
             QT_TR_NOOP("This tool is not among the tools {giver}"),
             QT_TR_NOOP("This path is not among the paths {giver}"),
             QT_TR_NOOP("This host is not among the hosts {giver}"),
             QT_TR_NOOP("An open port would reach beyond the hosts {giver}"),
             QT_TR_NOOP("A command outside the sandbox could not be kept to the paths {giver}"),
             QT_TR_NOOP("A command outside the sandbox could not be kept to the hosts {giver}"),
             QT_TR_NOOP(
                 "Only the user can apply the staged changes, since they may lie beyond the paths {giver}"),
         }},
        {"giver",
         {
             QT_TR_NOOP("that \"{name}\" handed on"),
             QT_TR_NOOP("of token {token}"),
         }},
        // Why the broker decided as it did.
        {"sentence",
         {
             QT_TR_NOOP("The user denied this."),
             QT_TR_NOOP("The user allowed this."),
             QT_TR_NOOP("The user allowed this for one call."),
             QT_TR_NOOP("The user denied this earlier, and had the answer remembered."),
             QT_TR_NOOP("The user allowed this earlier, and had the answer remembered."),
             QT_TR_NOOP("This needs the user's approval, and no answer came in time."),
             QT_TR_NOOP("It needs a person's approval, and no answer came in time."),
             QT_TR_NOOP("It needs a person's approval, and did not wait for the answer."),
             QT_TR_NOOP("It needs a person's approval, and a remembered answer says no."),
             QT_TR_NOOP("It needs a person's approval, and the person said no."),
             QT_TR_NOOP("The user must allow that, and the command ended first. Have it wait for the "
                        "server's reply."),
             QT_TR_NOOP("This tool has changed since it was first seen, so a person must decide."),
             QT_TR_NOOP("The server changed this tool while the call waited, so it did not run. List the "
                        "tools, and call it again."),
             QT_TR_NOOP("The user stopped this session."),
             QT_TR_NOOP("This session has ended."),
             QT_TR_NOOP("The user has cut this session's network."),
             QT_TR_NOOP("A guard ({value}) has cut this session's network. {text} A person can restore it "
                        "with `gatehouse sessions restore`."),
             QT_TR_NOOP("It leads to {address}."),
             QT_TR_NOOP("{target} redirects to \"{url}\", which is not followed: {cause}."),
             QT_TR_NOOP("Port {count} may not be opened."),
             QT_TR_NOOP("A session may have {count} calls, of {count2} MiB in all, under way at once. Wait "
                        "for some to finish."),
             QT_TR_NOOP("This agent already has {count} requests waiting. Try again when they are answered."),
             QT_TR_NOOP("{count} commands run in the background already. End one with stop_process."),
             QT_TR_NOOP("No call can run until the user mends the policy: {cause}"),
             QT_TR_NOOP("No sandbox can be built: {cause}"),
             QT_TR_NOOP("The user's policy does not turn this tool on."),
             QT_TR_NOOP("The user's policy no longer turns this tool on."),
             QT_TR_NOOP("No rule can allow a command outside the sandbox."),
             QT_TR_NOOP("This session has no real workspace to run in. The user must start it in a project's "
                        "folder."),
             QT_TR_NOOP("It concerns only what is the session's own."),
             QT_TR_NOOP("The policy allows this path, but the command's sandbox was built without it."),
             QT_TR_NOOP("This is a folder; list_directory shows what is in it."),
             QT_TR_NOOP("Only files and folders can be opened to a sandbox, not sockets, pipes or devices."),
             QT_TR_NOOP("There is nothing at this path to open. The sandbox has a /tmp of its own; in the "
                        "user's, ask for one file or folder."),
             QT_TR_NOOP("This agent has no such secret. The user can store one with `gatehouse secret set`, "
                        "and list it under `secrets` in the policy."),
             QT_TR_NOOP("{tool} is never handed to another agent."),
             QT_TR_NOOP("The policy gives no agent of that name a `command`. Those that can be started are: "
                        "{names}."),
             QT_TR_NOOP("Spawned agents may be nested {count} deep, and this one is at that depth. Do the "
                        "task here."),
             QT_TR_NOOP("One session and those below it may spawn {count} agents in all, and have done so. "
                        "Do the task here."),
             QT_TR_NOOP("{count} spawned agents run below one session already. Wait for one to finish."),
             QT_TR_NOOP("The user has revoked token {token}."),
             QT_TR_NOOP("Token {token} has expired."),
             QT_TR_NOOP("This counts as {tool}."),
             QT_TR_NOOP("The policy requires a token of the agent \"{name}\", and this session showed none. "
                        "Start it with --token-file."),
             QT_TR_NOOP("The policy gives this agent isolation = \"{value}\", and a hooked client runs its "
                        "own tools with no sandbox at all."),
             QT_TR_NOOP("System folders and toolchains may not be changed."),
             QT_TR_NOOP("This file can run code unasked, and no review follows, so a person must decide."),
             QT_TR_NOOP("The search would read what the policy holds back, so a person must decide."),
             QT_TR_NOOP(
                 "The workspace may be changed without asking. The client writes the real file at once."),
             QT_TR_NOOP("Nothing was decided: the client reported this call after it had run."),
             QT_TR_NOOP("This tool touches only the client's own conversation."),
             QT_TR_NOOP("The sandbox and its gate decide what this tool can reach."),
         }},
    };
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace gatehouse::ui
