#include "ui/wording/wording.h"

namespace gatehouse::ui {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are wrapped
Wording::Groups Wording::ofSetup() {
    return {
        // The findings of `gatehouse doctor`.
        {"check",
         {
             QT_TR_NOOP("{path} is missing"),
             QT_TR_NOOP("up to date"),
             QT_TR_NOOP("{events} are not indexed, so searches are slower"),
             QT_TR_NOOP("a part of it could not be read, so searches are slower"),
             QT_TR_NOOP("none, so the defaults hold"),
             QT_TR_NOOP("{own}; and the admin's, {path}"),
             QT_TR_NOOP("it works from here, perhaps by this terminal's own AppArmor profile"),
             QT_TR_NOOP("namespaces, seccomp and staged writes work"),
             QT_TR_NOOP("namespaces, seccomp and staged writes work; root's run as user {count}"),
             QT_TR_NOOP("version {count}"),
             QT_TR_NOOP("not available, so the mounts alone decide what can be written"),
             QT_TR_NOOP("watches tell what each call changed"),
             QT_TR_NOOP("this kernel does not report staged writes, so every call compares the whole stage"),
             QT_TR_NOOP("held by the cgroup {path} ({names}), and all else by watching"),
             QT_TR_NOOP("held by watching the processes, since this machine has no cgroup v2"),
             QT_TR_NOOP("held by watching the processes, so a command can pass a limit for a moment"),
             QT_TR_NOOP("{url} has confirmed nothing yet; it is sent to while the broker runs"),
             QT_TR_NOOP("{url} has a checkpoint over {events}"),
             QT_TR_NOOP("the policy does not use it; {lack}"),
             QT_TR_NOOP("{engine}; not tried, since the policy does not use it"),
             QT_TR_NOOP("{engine}; a trial call worked"),
             QT_TR_NOOP("{engine}; a trial call failed: {cause}"),
         }},
        // The user's policy file.
        {"own",
         {
             QT_TR_NOOP("none, so the defaults hold"),
         }},
        {"events",
         {
             QT_TR_NOOP("{count} event"),
             QT_TR_NOOP("{count} events"),
         }},
        {"engine",
         {
             QT_TR_NOOP("{path} on its ptrace platform"),
             QT_TR_NOOP("QEMU with KVM, booting Linux {name}"),
             QT_TR_NOOP("QEMU with emulation (no usable /dev/kvm), booting Linux {name}"),
         }},
        {"lack",
         {
             QT_TR_NOOP(
                 "isolation = \"gvisor\" needs runsc, which is not installed; install the package runsc"),
             QT_TR_NOOP("isolation = \"microvm\" needs an x86-64 machine; use \"gvisor\""),
             QT_TR_NOOP("isolation = \"microvm\" needs QEMU; install the package qemu-system-x86"),
             QT_TR_NOOP("isolation = \"microvm\" needs virtiofsd; install the package virtiofsd, or on "
                        "Debian 12 qemu-system-common"),
             QT_TR_NOOP("isolation = \"microvm\" needs a kernel, and you cannot read {path}; make it "
                        "readable, or unpack a linux-image package with its modules in {path2}"),
             QT_TR_NOOP("isolation = \"microvm\" needs a readable kernel with virtiofs, and /boot has none; "
                        "install the package linux-image-cloud-amd64, or unpack one in {path}"),
         }},
        // The paragraphs of a finding's fix, but for its commands.
        {"fix",
         {
             QT_TR_NOOP("Install Gatehouse again."),
             QT_TR_NOOP("A running broker mends the search index. If this stays, `gatehouse index` does, or "
                        "says why it cannot."),
             QT_TR_NOOP("`gatehouse policy check` lists each warning."),
             QT_TR_NOOP(
                 "For a second wall, use Linux 5.19 or later with \"landlock\" in its lsm= boot option."),
             QT_TR_NOOP("With tens of thousands of staged files, calls are quicker on Linux 6.5 or later."),
             QT_TR_NOOP("Mend {url}, or its entry under [audit] in the policy. The broker keeps trying while "
                        "it runs, and then sends all that was missed."),
             QT_TR_NOOP("Until that is mended, or the policy names another level, each call with isolation = "
                        "\"{value}\" is refused."),
             QT_TR_NOOP("User namespaces are turned off. Turn them on:"),
             QT_TR_NOOP(
                 "AppArmor lets only programs with a profile use user namespaces. Give the worker one:"),
             QT_TR_NOOP("Any program of yours could replace that file and gain the same right. For daily "
                        "use, install Gatehouse as root, and run doctor from there."),
             QT_TR_NOOP("To have the kernel hold quotas, run the broker alone in a delegated cgroup:"),
             QT_TR_NOOP("Gatehouse needs Linux 5.12 or later."),
             QT_TR_NOOP("This is a Gatehouse sandbox already, and one cannot hold another."),
             QT_TR_NOOP(
                 "In a container, allow user namespaces and leave /proc unmasked. With Docker that is"),
             QT_TR_NOOP("Run Gatehouse as an ordinary user: as root it needs CAP_SYS_ADMIN."),
             QT_TR_NOOP("Keep Gatehouse's state on a local file system such as ext4, XFS or Btrfs (--home or "
                        "XDG_STATE_HOME)."),
         }},
        // The notes of `gatehouse connect`.
        {"note",
         {
             QT_TR_NOOP("A dry run starts no server. One that fails its trial will stay where it is."),
             QT_TR_NOOP("{client} does not seem to be installed."),
             QT_TR_NOOP("{client} was not set up by `gatehouse connect` with this home, so there is nothing "
                        "to undo."),
             QT_TR_NOOP("{name} is named {name2} in the policy."),
             QT_TR_NOOP("{name} keeps the table that the policy already had for it."),
             QT_TR_NOOP(
                 "{server} is given {paths}, but cannot write there. If it must, add [[rules]] to the policy "
                 "with server = \"{server2}\", capability = \"fs.write\", match = \"THE FOLDER\" and "
                 "decision = \"allow\". Its writes there are then staged, as the agent's are."),
             QT_TR_NOOP("A moved server gets a new, empty HOME, so it will not find a login or data that it "
                        "saved in yours. It has only the folders and variables that its table in {path} "
                        "gives it; add workspace = true there to let it see your project."),
             QT_TR_NOOP("{name} in {path} has been changed since it was set up, and stays as it is."),
             QT_TR_NOOP("{name} in {path} has been changed since it was set up, and stays as it is. Take "
                        "Gatehouse's hook out of it by hand."),
             QT_TR_NOOP("Claude Code keeps its Agent, Workflow, Skill, EnterWorktree and cron tools, and the "
                        "servers of its plugins and of claude.ai. Gatehouse does not see their calls."),
             QT_TR_NOOP(
                 "Codex still offers apply_patch, which cannot be turned off; its read-only mode rejects the "
                 "writes. It no longer asks for approval, so a server that stays with it may be refused."),
             QT_TR_NOOP("Gatehouse does not see the tools of Codex's apps and plugins."),
             QT_TR_NOOP(
                 "A Codex profile that sets sandbox_mode, approval_policy or features overrides this."),
             QT_TR_NOOP("Gemini CLI keeps its planning, skill and subagent tools, and the servers of its "
                        "extensions. Gatehouse does not see their calls."),
             QT_TR_NOOP("{client} has no settings file that turns off its terminal, file and fetch tools or "
                        "its own prompts. Gatehouse does not see those tools: turn them off in {client2}'s "
                        "chat, or connect with --hooks."),
             QT_TR_NOOP("{client} keeps its own tools. Gatehouse decides and records their calls, but they "
                        "run outside the sandbox, and their writes are not staged."),
             QT_TR_NOOP("Hooks are turned off in {client}'s settings. Until you turn them on, nothing "
                        "decides its tools."),
             QT_TR_NOOP("{client} was connected with hooks, and this takes them out. To keep them, connect "
                        "with --hooks."),
             QT_TR_NOOP("Add this to the app's MCP servers under the name \"gatehouse\". Most apps keep them "
                        "in \"mcpServers\"."),
             QT_TR_NOOP("Turn off the app's own shell, file and fetch tools: Gatehouse sees only the calls "
                        "that reach it."),
             QT_TR_NOOP("If the app has a timeout for tools, raise it to 10 minutes or more, since a call "
                        "may wait for your answer."),
             QT_TR_NOOP("If the app does not start its servers in the project's folder, give --workspace."),
         }},
        // Why a server does not move.
        {"hindrance",
         {
             QT_TR_NOOP("it is turned off"),
             QT_TR_NOOP("the client has a server of that name again"),
             QT_TR_NOOP("it did not work behind Gatehouse: {cause}"),
             QT_TR_NOOP("it uses the old SSE transport; give its Streamable HTTP address, and connect again"),
             QT_TR_NOOP("it signs in with OAuth, which only the client can do"),
             QT_TR_NOOP("a command makes its headers, which only the client can run"),
             QT_TR_NOOP(
                 "its URL holds a credential, which the policy and the log would show; put it in a header"),
             QT_TR_NOOP("it has neither a command nor a URL"),
             QT_TR_NOOP("mcp-remote signs in with a browser, which no sandbox can open"),
             QT_TR_NOOP("it runs in {value}, which no sandbox can reach"),
             QT_TR_NOOP("its program is not on the PATH here"),
             QT_TR_NOOP("it needs {path}, which no sandbox can have"),
             QT_TR_NOOP("it needs {path}, where credentials are kept"),
             QT_TR_NOOP("it is given {path}, and no server gets your whole home folder; name the folders "
                        "that it needs"),
             QT_TR_NOOP("it uses the variable {value}, which is not set here; connect again from a shell "
                        "that has it"),
             QT_TR_NOOP("it is in {path}, a project's own file, which others may share"),
             QT_TR_NOOP("{value} limits its tools, and moving it would lift that; remove the key, connect "
                        "again, and limit them in the policy"),
         }},
    };
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace gatehouse::ui
