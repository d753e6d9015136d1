#include "ui/wording/wording.h"

namespace gatehouse::ui {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are wrapped
Wording::Groups Wording::ofAdvice() {
    return {
        // What stood in a call's way.
        {"sentence",
         {
             QT_TR_NOOP("This path lies outside the workspace, so it is hidden from the sandbox until a "
                        "person or a rule allows it."),
             QT_TR_NOOP("This path lies outside the workspace, so it is not writable in the sandbox until a "
                        "person or a rule allows it."),
             QT_TR_NOOP("Until then it is hidden from the sandbox."),
             QT_TR_NOOP("Until then it is not writable in the sandbox."),
             QT_TR_NOOP("The program tried to mount files or to build a sandbox or container of its own, "
                        "which could undo this one."),
             QT_TR_NOOP("The program tried to use the kernel's keyring, which may hold the user's own keys."),
             QT_TR_NOOP("The program tried to trace, profile or read the log of the kernel, which all "
                        "programs on this machine share."),
             QT_TR_NOOP("The program tried a rare feature of the kernel that has been used to break out of "
                        "sandboxes."),
             QT_TR_NOOP(
                 "The program tried to change the machine itself: its kernel, clock, name, swap or power."),
             QT_TR_NOOP("No sandbox may make this system call."),
             QT_TR_NOOP("A link takes this path to {path}, and a rule for it would open that place. "
                        "`gatehouse policy explain` gives the rule for the real path."),
         }},
        // What would allow it.
        {"sentence",
         {
             QT_TR_NOOP("This cannot be granted."),
             QT_TR_NOOP("Turn the program's own sandbox off, as with a browser's --no-sandbox, or run it "
                        "outside Gatehouse."),
             QT_TR_NOOP("Most programs go on without it; to lend one a key, use `gatehouse secret set`."),
             QT_TR_NOOP("Use a tool that needs no such help, such as gdb, strace or gprof, or run it outside "
                        "Gatehouse."),
             QT_TR_NOOP("Most programs go on without it; run one that does not outside Gatehouse."),
             QT_TR_NOOP("If it is wanted, the user must do it outside Gatehouse."),
             QT_TR_NOOP("Run the program outside Gatehouse."),
             QT_TR_NOOP("No rule can allow it."),
             QT_TR_NOOP("The user can read these files outside the sandbox."),
             QT_TR_NOOP("The sandbox has a /proc and a /dev of its own; work that needs the real ones must "
                        "run outside it."),
             QT_TR_NOOP(
                 "Log in again inside the sandbox, or have the user copy the file into the workspace."),
             QT_TR_NOOP("Install into the workspace or the sandbox's HOME, or have the user install it."),
             QT_TR_NOOP("No rule can allow it until the user restores the session's network."),
             QT_TR_NOOP("Connect to the server under the name that TLS asks for."),
             QT_TR_NOOP("No rule can allow it while the host has a secret or an inspect rule."),
             QT_TR_NOOP("Send the placeholder only in the secret's own header."),
             QT_TR_NOOP("No rule can allow a tool that has changed. A person must accept the change when it "
                        "next asks."),
             QT_TR_NOOP("The user can start the client with `gatehouse run`, or connect it without --hooks."),
             QT_TR_NOOP("No rule can allow it, since nothing is sandboxed or staged here: a person is asked "
                        "each time."),
             QT_TR_NOOP("The agent must be started again."),
             QT_TR_NOOP("`gatehouse policy check` shows the mistake."),
             QT_TR_NOOP("`gatehouse doctor` checks this machine, and says what it lacks."),
             QT_TR_NOOP("No setting raises this limit."),
             QT_TR_NOOP("No setting raises this tool's limit."),
             QT_TR_NOOP("No rule can allow it, since a guard's question is put to a person each time. Tell "
                        "the user what it is for, or do without."),
             QT_TR_NOOP("The user can issue another token with `gatehouse token`."),
             QT_TR_NOOP("No rule can allow more than a token or a parent agent has handed over. Whoever "
                        "started this agent can hand it more."),
             QT_TR_NOOP("The policy allows this now."),
             QT_TR_NOOP("The policy allows more now."),
             QT_TR_NOOP("The policy allows more: the agent can give a larger timeout_ms."),
             QT_TR_NOOP(
                 "Nothing in the user's policy can allow it: only the administrator can change {setting}."),
             QT_TR_NOOP("The user must free some space."),
             QT_TR_NOOP("This agent's own limit is higher now, or was not the one reached. An agent that it "
                        "works for has its limits too, and so has the machine."),
             QT_TR_NOOP("The user can raise the limit in the policy."),
             QT_TR_NOOP("The user can turn it on in the policy. Each use still asks."),
             QT_TR_NOOP("To allow it, the user must add this tool to the agent's `tools` in the policy."),
             QT_TR_NOOP("No rule can allow run_outside: a person is asked each time. A rule for host.exec "
                        "allows only a hooked client's own shell."),
             QT_TR_NOOP("The policy no longer gives this agent that server."),
             QT_TR_NOOP("No rule can name exactly this: a name is too long, or has characters that a policy "
                        "cannot spell."),
             QT_TR_NOOP("The strictest rule wins, so adding one is not enough."),
             QT_TR_NOOP("To allow it, the user must {edits}."),
             QT_TR_NOOP("To allow it, the user must {edits}, and add a rule."),
             QT_TR_NOOP("Take care: files here hold keys or logins."),
             QT_TR_NOOP("This rule would let the agent, in this workspace, {reach} without asking."),
             QT_TR_NOOP("This rule would let the server, in this workspace, {reach} without asking."),
             QT_TR_NOOP(
                 "This rule would let the agent, in this workspace, {reach} each time that a person agrees."),
             QT_TR_NOOP("This rule would let the server, in this workspace, {reach} each time that a person "
                        "agrees."),
             QT_TR_NOOP("What would allow it depends on the policy, which is not at hand."),
             QT_TR_NOOP("What would allow it depends on text that is not in the log."),
         }},
        {"setting",
         {
             QT_TR_NOOP("the list of tools"),
             QT_TR_NOOP("this server's table"),
         }},
        {"edits",
         {
             "{edit}",
             QT_TR_NOOP("{edit}, and {edits}"),
         }},
        // Follows "the user must".
        {"edit",
         {
             QT_TR_NOOP("narrow or remove rule \"{rule}\""),
             QT_TR_NOOP("set writes = \"staged\" in {table}"),
             QT_TR_NOOP("set workspace = true in {table}"),
         }},
        // Follows "would let the agent".
        {"reach",
         {
             QT_TR_NOOP("run exactly this command"),
             QT_TR_NOOP("run exactly this command with no sandbox"),
             QT_TR_NOOP("read this path and all below it"),
             QT_TR_NOOP("read and write this path and all below it"),
             QT_TR_NOOP("apply its changes with no review"),
             QT_TR_NOOP("connect to this host and port"),
             QT_TR_NOOP("open this port"),
             QT_TR_NOOP("use this secret"),
             QT_TR_NOOP("call this tool with any arguments"),
             QT_TR_NOOP("start this agent"),
         }},
    };
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace gatehouse::ui
