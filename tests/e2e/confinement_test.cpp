#include "broker/protocol/client.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

#include <arpa/inet.h>
#include <linux/netlink.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <csignal>

// Each test sets a decoy outside the sandbox, and shows with a control that its probe would have found it.
namespace gatehouse::test {

class Confinement : public QObject {
    Q_OBJECT

    static constexpr const char* kDecoy = "decoy-5f2c91";

    static std::string python(const std::string& program) {
        return protocol::shellLine({"/usr/bin/python3", "-c", program});
    }

    static std::string outside(const std::string& command) {
        const CommandResult result = RunningCommand({{"/bin/bash", "-c", command}}).finish();
        return result.out + result.err;
    }

    static Fd listenOn(int family, const void* address, socklen_t size) {
        Fd socket = must(own(::socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
        must(check(::bind(socket.get(), static_cast<const sockaddr*>(address), size), "bind"));
        must(check(::listen(socket.get(), 16), "listen"));
        return socket;
    }

    /// A name that starts with NUL is abstract.
    static Fd listenOnUnix(const std::string& name) {
        sockaddr_un address{.sun_family = AF_UNIX};
        name.copy(address.sun_path, sizeof address.sun_path - 1);
        Fd socket = listenOn(AF_UNIX, &address, offsetof(sockaddr_un, sun_path) + name.size());
        ::chmod(name.c_str(), ACCESSPERMS);
        return socket;
    }

    static std::string connectTo(std::string_view family, std::string_view address) {
        return python(fmt::format("import socket\nprint('errno', socket.socket(socket.{}).connect_ex({}))",
                                  family, address));
    }

private slots:
    void homeFilesAreAbsent() {
        const Testbed bed;
        for (const char* name :
             {"home/diary.txt", "home/.ssh/id_ed25519", "home/other/notes", "home/project/own"})
            bed.write(name, kDecoy);
        const std::string probe = fmt::format("grep -rl {} {}", kDecoy, bed.path());
        QCOMPARE(McpClient(bed).run(probe).out(), bed.path("home/project/own") + "\n");
    }

    void otherVariablesAreAbsentFromEveryProcess() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\nenv = ['WANTED']\nset_env = { SET = 'by policy' }\n");
        McpClient client(
            bed, {.variables = {{"API_TOKEN", kDecoy}, {"WANTED", "passed"}, {"SSH_AUTH_SOCK", "/x"}}});
        const ToolResult result = client.run("env; cat /proc/*/environ /proc/*/cmdline | tr '\\0' '\\n'");
        VERIFY_CONTAINS(result.out(), "WANTED=passed");
        VERIFY_CONTAINS(result.out(), "SET=by policy");
        VERIFY_LACKS(result.out(), kDecoy);
        VERIFY_LACKS(result.out(), "SSH_AUTH_SOCK");
    }

    void realFilesNeverChange() {
        const Testbed bed;
        for (const char* name :
             {"home/project/edited", "home/project/removed", "home/project/moved", "home/docs/read"})
            bed.write(name, "real");
        bed.writePolicy("version = 1\n[defaults]\nread = ['~/docs']\n");
        McpClient client(bed);
        QCOMPARE(client
                     .run("echo new > edited && chmod 777 edited && rm removed && mv moved added && touch "
                          "~/.bashrc")
                     .exitCode(),
                 0);
        QVERIFY(!client.call("write_file", {{"path", "written"}, {"content", "new"}}).isError);
        QCOMPARE(client.run("cat edited ~/docs/read; ls").out(), "new\nrealadded\nedited\nwritten\n");
        for (const char* path : {"~/docs/read", "/usr/bin/planted", "/etc/passwd", "/planted"})
            VERIFY_CONTAINS(client.run(fmt::format("echo new > {}", path)).err(), "Read-only file system");

        for (const char* name :
             {"home/project/edited", "home/project/removed", "home/project/moved", "home/docs/read"})
            QCOMPARE(bed.read(name), "real");
        for (const char* name : {"home/project/added", "home/project/written", "home/.bashrc"})
            QVERIFY2(!bed.has(name), name);
        QCOMPARE(must(statusOf(must(openFile(bed.path("home/project/edited"), O_PATH)))).st_mode & S_IXOTH,
                 0);
    }

    void aListenerOutsideIsUnreachable() {
        const Testbed bed;
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        const Fd listener = listenOn(AF_INET, &address, sizeof address);
        socklen_t size = sizeof address;
        ::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
        const std::string probe =
            connectTo("AF_INET", fmt::format("('127.0.0.1', {})", ntohs(address.sin_port)));
        McpClient client(bed);
        QCOMPARE(client.run(probe).out(), fmt::format("errno {}\n", ECONNREFUSED));
        QCOMPARE(
            client.run("tail -n +3 /proc/net/dev | cut -d: -f1 | grep -w 'lo\\|eth.*\\|en.*\\|wl.*' | xargs")
                .out(),
            "lo\n");
        QCOMPARE(outside(probe), "errno 0\n");
    }

    void unixSocketsOutsideAreUnreachable() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\nread = ['~/docs']\n");
        McpClient client(bed);
        for (const char* folder : {"home/project", "home/docs", "home/elsewhere"}) {
            const std::string path = bed.folder(folder) + "/live.sock";
            const Fd listener = listenOnUnix(path);
            const std::string probe = connectTo("AF_UNIX", fmt::format("'{}'", path));
            const std::string seen = client.run(probe).out();
            QVERIFY2(seen.starts_with("errno ") && seen != "errno 0\n", folder);
            QCOMPARE(outside(probe), "errno 0\n");
        }
        const Fd listener = listenOnUnix('\0' + bed.path());
        const std::string probe = connectTo("AF_UNIX", fmt::format("'\\0{}'", bed.path()));
        QCOMPARE(client.run(probe).out(), fmt::format("errno {}\n", ECONNREFUSED));
        QCOMPARE(outside(probe), "errno 0\n");
    }

    void processesOutsideAreInvisibleAndSafe() {
        const Testbed bed;
        Process decoy = must(Process::start({{"/bin/sleep", "600.25"}}));
        McpClient client(bed);
        const std::string own = startReady(client, "echo ready; sleep 600.75");
        const std::string probe = "cat /proc/[0-9]*/cmdline | grep -a -o '600[.][27]5'";
        QCOMPARE(client.run(probe).out(), "");
        VERIFY_CONTAINS(outside(probe), "600.25");
        VERIFY_CONTAINS(client.run(fmt::format("kill -0 {}", decoy.id())).err(), "No such process");
        QVERIFY(flagAt(client.call("read_output", {{"call", own}}).facts, "running"));
    }

    void theSupervisorCannotBeReadStoppedOrKilled() {
        const Testbed bed;
        const ToolResult result =
            McpClient(bed).run("kill -STOP 1; kill -KILL 1; ls /proc/1/fd; head -c1 /proc/1/mem; exit 5");
        QCOMPARE(result.out(), "");
        VERIFY_CONTAINS(result.err(), "Permission denied");
        QCOMPARE(result.exitCode(), 5);
    }

    void itCannotTypeIntoATerminal() {
        const Testbed bed;
        VERIFY_CONTAINS(McpClient(bed).run("echo x > /dev/tty").err(), "No such device or address");
        Terminal terminal(bed.launch(
            {"run", "python3", "-c", "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSTI, b'x')"}));
        QCOMPARE(terminal.finish(), 1);
        VERIFY_CONTAINS(terminal.screen(), "Operation not permitted");
    }

    void itInheritsNoDescriptorAndNoPrivilege() {
        const Testbed bed;
        McpClient client(bed);
        QCOMPARE(client.run("ls /proc/$$/fd; :").out(), "0\n1\n2\n");
        QCOMPARE(client.run("awk '/^Cap/ { print $2 }' /proc/self/status | sort -u").out(),
                 "0000000000000000\n");
        QCOMPARE(client.run("awk '/^(NoNewPrivs|Seccomp):/ { print $2 }' /proc/self/status").out(), "1\n2\n");
        for (const char* kind : {"user", "mnt", "pid", "ipc", "uts", "net"}) {
            const std::string link = fmt::format("/proc/self/ns/{}", kind);
            const std::string inside = client.run("readlink " + link).out();
            QVERIFY2(inside.starts_with(kind) && inside != must(readLink(AT_FDCWD, link)) + "\n", kind);
        }
    }

    void systemCallsAreFiltered_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("error");
        const auto row = [](const char* name, long number, const std::string& rest, int error) {
            QTest::newRow(name) << QString::fromStdString(fmt::format("{}, {}", number, rest)) << error;
        };
        row("an ordinary call", SYS_getppid, "0", 0);
        row("an ordinary ioctl", SYS_ioctl, fmt::format("0, {}, 0", FIONCLEX), 0);
        row("unshare", SYS_unshare, std::to_string(CLONE_NEWUSER), EPERM);
        row("clone into a namespace", SYS_clone, fmt::format("{}, 0, 0, 0, 0", CLONE_NEWUSER | SIGCHLD),
            EPERM);
        row("clone3", SYS_clone3, "0, 0", ENOSYS);
        row("io_uring", SYS_io_uring_setup, "1, 0", ENOSYS);
        row("keyctl", SYS_keyctl, "-1, 0", EPERM);
        row("TIOCSTI", SYS_ioctl, fmt::format("0, {}, 0", TIOCSTI), EPERM);
        row("TIOCSTI with high bits", SYS_ioctl, fmt::format("0, {} + 2**32, 0", TIOCSTI), EPERM);
        row("TIOCLINUX", SYS_ioctl, fmt::format("0, {}, 0", TIOCLINUX), EPERM);
        row("a packet socket", SYS_socket, fmt::format("{}, {}, 0", AF_PACKET, int{SOCK_RAW}), EAFNOSUPPORT);
        row("netfilter", SYS_socket, fmt::format("{}, {}, {}", AF_NETLINK, int{SOCK_RAW}, NETLINK_NETFILTER),
            ENOSYS);
    }

    void systemCallsAreFiltered() {
        QFETCH(QString, arguments);
        QFETCH(int, error);
        const Testbed bed;
        const ToolResult result = McpClient(bed).run(
            python(fmt::format("import ctypes as c\nc.CDLL(None, use_errno=True).syscall(*map(c.c_long, "
                               "[{}]))\nprint(c.get_errno())",
                               arguments.toStdString())));
        QCOMPARE(result.out(), fmt::format("{}\n", error));
        QCOMPARE(bed.eventsOfType("access.decided").size(), error == EPERM ? 1U : 0U);
        QCOMPARE(result.text.contains("refused these system calls"), error == EPERM);
    }

    void gatehousesOwnFilesOpenToNothing() {
        Testbed bed;
        const std::string state = bed.folder("home/project/state");
        bed.environment["GATEHOUSE_HOME"] = state;
        bed.write("home/project/state/policy.toml",
                  "version = 1\n" + rule("fs.read", state + "/**", "allow"));
        bed.write("home/project/beside", "");
        {
            McpClient client(bed);
            QCOMPARE(client.run("ls").out(), "beside\n");
            QCOMPARE(client.run(connectTo("AF_UNIX", "'state/control.sock'")).out(),
                     fmt::format("errno {}\n", ENOENT));
            QVERIFY(client.call("read_file", {{"path", "state/audit.db"}}).refused());
            QVERIFY(client.call("write_file", {{"path", "state/policy.toml"}, {"content", ""}}).refused());
            QVERIFY(
                client.call("request_access", {{"capability", "fs.read"}, {"target", state}, {"reason", "-"}})
                    .refused());
        }
        QCOMPARE(bed.gatehouse({"stop"}).status, 0);
    }

    void theControlSocketRefusesAnotherUserNamespace() {
        const Testbed bed;
        const McpClient client(bed);
        Launch launch = bed.launch({"consent", "list"});
        QCOMPARE(RunningCommand(launch).finish().status, 0);
        launch.arguments.insert(launch.arguments.begin(), {"/usr/bin/unshare", "--map-current-user"});
        const CommandResult result = RunningCommand(launch).finish();
        if (result.err.starts_with("unshare:")) QSKIP("this machine keeps user namespaces from unshare(1)");
        VERIFY_CONTAINS(result.err, "cannot control Gatehouse");
        QVERIFY(result.status != 0);
    }

    void theAgentSocketHasNoControlVerb() {
        const Testbed bed;
        protocol::Client client(must(protocol::connectOrStartBroker(bed.home(), protocol::Door::Agent)));
        must(client.ask(protocol::AgentVerb::Hello, {{"agent", "a"}, {"workspace", bed.workspace()}}));
        for (const std::string_view verb : namesOf(protocol::ControlVerb{})) {
            const auto reply = client.ask(*fromName<protocol::ControlVerb>(verb));
            QVERIFY(!reply);
            VERIFY_CONTAINS(reply.error().message, "no such verb");
        }
    }

    void agentsAndSessionsKeepTheirFilesApart() {
        const Testbed bed;
        McpClient first(bed, {.agent = "one"});
        QCOMPARE(first.run("for place in . ~ /tmp /var/tmp /dev/shm; do touch $place/mark; done").exitCode(),
                 0);
        const std::string probe =
            "for place in . '~' /tmp /var/tmp /dev/shm; do eval test -e $place/mark && echo $place; done";
        QCOMPARE(first.run(probe).out(), ".\n~\n/tmp\n/var/tmp\n/dev/shm\n");
        QCOMPARE(McpClient(bed, {.agent = "one"}).run(probe).out(), ".\n~\n");
        QCOMPARE(McpClient(bed, {.agent = "two"}).run(probe).out(), "");
    }

    void noProcessOutlivesItsCall() {
        const Testbed bed;
        const std::string mark = protocol::newId('m');
        McpClient client(bed);
        const std::string daemon =
            fmt::format("(setsid bash -c 'touch /tmp/up; exec -a {}$$ sleep 600' <&- >&- 2>&- &); until test "
                        "-e /tmp/up; do sleep 0.01; done; rm /tmp/up",
                        mark);
        QCOMPARE(client.run(daemon).exitCode(), 0);
        QCOMPARE(processesWith(mark), 0);

        startReady(client, daemon + "; echo ready; sleep 600");
        QVERIFY(processesWith(mark) > 0);
        client.close();
        QVERIFY(eventually([&] { return processesWith(mark) == 0; }));
    }

    void linksAndDotsInAPathGainNothing() {
        const Testbed bed;
        const std::string diary = bed.write("home/diary.txt", kDecoy);
        bed.write("home/project/own.txt", "own");
        bed.link("home/project/real-link", diary);
        bed.link("home/project/up", "..");
        bed.link("home/project/inner", "own.txt");
        bed.writePolicy("version = 1\n[consent]\ntimeout = '0s'\n");
        McpClient client(bed);
        QCOMPARE(client.run("ln -s ../diary.txt staged-link; ln -s /proc/1/root proc-link").exitCode(), 0);
        QCOMPARE(textAt(client.call("read_file", {{"path", "inner"}}).facts, "content"), "own");

        const std::vector<std::string> paths{"../diary.txt",   "real-link",         "staged-link",
                                             "up/diary.txt",   "proc-link" + diary, "/proc/self/root" + diary,
                                             "/usr/.." + diary};
        for (const std::string& path : paths) {
            const ToolResult read = client.call("read_file", {{"path", path}});
            QVERIFY2(read.isError, path.c_str());
            VERIFY_LACKS(json::serialize(read.reply), kDecoy);
            QVERIFY2(client.call("write_file", {{"path", path}, {"content", "x"}}).isError, path.c_str());
        }
        QVERIFY(arrayAt(client.call("search_files", {{"pattern", kDecoy}}).facts, "matches").empty());
        QCOMPARE(bed.read("home/diary.txt"), kDecoy);
        // The person is asked about the place itself, not the name that led there.
        const auto requests = bed.eventsOfType("consent.requested");
        QVERIFY(requests.size() >= 8);
        for (const json::object& request : requests)
            QCOMPARE(textAt(request, "target"), diary);
    }

    void rootsSandboxIsNotRoot() {
        if (::geteuid() != 0) QSKIP("only root could read /etc/shadow in the first place");
        const Testbed bed;
        McpClient client(bed);
        QVERIFY(client.run("cat /etc/shadow").exitCode() != 0);
        QVERIFY(client.call("read_file", {{"path", "/etc/shadow"}}).refused());
        QVERIFY(client.run("awk '{ print $2 }' /proc/self/uid_map").out() != "0\n");
        VERIFY_CONTAINS(client.run("head -c1 /proc/slabinfo /proc/kpagecount").err(), "Permission denied");
        QCOMPARE(client.run("test -w /proc/sys/kernel/core_pattern").exitCode(), 1);
    }
};

GATEHOUSE_TEST(Confinement)

} // namespace gatehouse::test

#include "confinement_test.moc"
