#include "tests/support/scenes.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

class SshAgentRelay : public QObject {
    Q_OBJECT

    static constexpr const char* kSign =
        "echo text > message && ssh-keygen -Y sign -n git -f key.pub message";

    /// A person whose real ssh-agent holds the server's key. The workspace has only its public half.
    struct Bed : Testbed {
        explicit Bed(const SshServer& server) : ssh(server) {
            environment["SSH_AUTH_SOCK"] = path("agent");
            agent.emplace(Launch{{"/usr/bin/env", "ssh-agent", "-D", "-a", path("agent")}, environment});
            if (!eventually([&] { return onDesktop("ssh-add " + ssh.keyFile()).status == 0; }))
                must<void>(fail("no ssh-agent: {}", agent->err()));
            write("home/project/key.pub", onDesktop("ssh-add -L").out);
            write("home/project/known_hosts", ssh.knownHosts());
            allow("['ssh-agent']");
        }

        void allow(std::string_view secrets, std::string_view rules = {}) const {
            writePolicy(fmt::format("version = 1\n[defaults]\nsecrets = {}\n{}{}{}", secrets,
                                    ssh.networkTable(), rule("net.connect", ssh.target(), "allow"), rules));
        }

        CommandResult onDesktop(const std::string& script) const {
            return RunningCommand({{"/bin/sh", "-c", script}, environment, {}, workspace()}).finish();
        }

        std::string fingerprint() const { return onDesktop("printf %s $(ssh-add -l | cut -d' ' -f2)").out; }

        const SshServer& ssh;
        std::optional<RunningCommand> agent;
    };

    /// Sends bytes to the agent's socket, and prints the first that come back.
    static std::string sendingBytes(std::string_view hex) {
        return fmt::format("python3 -c \"import os, socket; s = socket.socket(socket.AF_UNIX); "
                           "s.connect(os.environ['SSH_AUTH_SOCK']); s.send(bytes.fromhex('{}')); "
                           "print('got', s.recv(5).hex())\"",
                           hex);
    }

    std::optional<SshServer> m_ssh;

private slots:
    void initTestCase() { m_ssh.emplace(); }
    void cleanupTestCase() { m_ssh.reset(); }

    void eachSignatureIsAskedAbout() {
        const Bed bed(*m_ssh);
        McpClient client(bed);
        QCOMPARE(client.run("echo $SSH_AUTH_SOCK").out(), "/run/gatehouse/ssh-agent\n");
        QCOMPARE(client.run("ssh-add -L").out(), bed.read("home/project/key.pub"));

        const auto id = client.start(
            "run_command",
            {{"command",
              fmt::format("{} && ssh-keygen -Y check-novalidate -n git -s message.sig < message && "
                          "ssh-keygen -Y sign -n file -f key.pub known_hosts",
                          kSign)}});
        const protocol::ConsentRequest first = answerNext(bed, {"allow"});
        QCOMPARE(first.capability, Capability::SecretUse);
        QCOMPARE(first.target, "ssh-agent");
        VERIFY_CONTAINS(first.details, "a git commit");
        VERIFY_CONTAINS(first.details, "(" + bed.fingerprint() + ")");
        VERIFY_CONTAINS(answerNext(bed, {"deny"}).details, "namespace \"file\"");

        const ToolResult result = client.finish(id);
        VERIFY_CONTAINS(result.out(), "Good \"git\" signature");
        VERIFY_CONTAINS(result.text, "signature by the user's SSH agent was refused");
        QVERIFY(client.run("test -e known_hosts.sig").exitCode() != 0);
        QCOMPARE(bed.events({"--type", "access.decided", "--call", result.call()}).size(), 2u);
    }

    void gitPushesWithNoKeyInside() {
        const Bed bed(*m_ssh);
        const std::string repository = m_ssh->addRepository("pushed");
        McpClient client(bed);
        const auto id = client.start(
            "run_command",
            {{"command",
              fmt::format("export GIT_SSH_COMMAND=\"ssh -F none -o UserKnownHostsFile=$PWD/known_hosts\"; "
                          "git init -q /tmp/work && cd /tmp/work && "
                          "git -c user.name=A -c user.email=a@a.test commit -q --allow-empty -m Pushed "
                          "&& git push {} HEAD:refs/heads/new",
                          m_ssh->url(repository))}});
        const protocol::ConsentRequest request = answerNext(bed, {"allow"});
        VERIFY_CONTAINS(request.details, "an SSH login as \"");
        VERIFY_CONTAINS(request.details,
                        "host key " +
                            bed.onDesktop("printf %s $(ssh-keygen -lf known_hosts | cut -d' ' -f2)").out);
        const ToolResult pushed = client.finish(id);
        QVERIFY2(pushed.exitCode() == 0, pushed.text.c_str());
        QCOMPARE(bed.onDesktop("git -C " + repository + " log -1 --format=%s new").out, "Pushed\n");
    }

    void namesACertificateByItsKey() {
        const Bed bed(*m_ssh);
        McpClient client(bed);
        for (const char* type : {"ed25519", "ecdsa", "rsa -b 1024"}) {
            const CommandResult made = bed.onDesktop(
                fmt::format("rm -f ../k; ssh-keygen -q -t {} -N '' -C 'my laptop' -f ../k && "
                            "ssh-keygen -q -s {} -I id ../k.pub && ssh-add -q ../k && cp ../k-cert.pub . && "
                            "printf %s $(ssh-keygen -lf ../k.pub | cut -d' ' -f2)",
                            type, m_ssh->keyFile()));
            QVERIFY2(made.status == 0, made.err.c_str());
            const auto id = client.start("run_command", {{"command", "ssh-add -T k-cert.pub"}});
            const protocol::ConsentRequest request = answerNext(bed, {"allow"});
            VERIFY_CONTAINS(request.details, "my laptop (" + made.out + ")");
            VERIFY_CONTAINS(request.details, "of an unknown kind");
            QCOMPARE(request.warnings.size(), 1u);
            QCOMPARE(client.finish(id).exitCode(), 0);
        }
    }

    void keysCannotBeAddedRemovedOrLocked() {
        const Bed bed(*m_ssh);
        const std::string before = bed.onDesktop("ssh-add -l").out;
        McpClient client(bed);
        for (const char* command :
             {"ssh-add -D", "ssh-add -d key.pub", "ssh-keygen -q -t ed25519 -N '' -f new && ssh-add new",
              "SSH_ASKPASS=true SSH_ASKPASS_REQUIRE=force ssh-add -x"}) {
            const ToolResult result = client.run(command);
            QVERIFY2(result.exitCode() != 0, command);
            VERIFY_CONTAINS(result.text, "does not add, remove or lock keys");
        }
        QCOMPARE(bed.onDesktop("ssh-add -l").out, before);
    }

    void malformedMessagesFailAndLargeOnesClose() {
        const Bed bed(*m_ssh);
        McpClient client(bed);
        QVERIFY(client.run(sendingBytes("00000001 0b")).out().ends_with("0c\n"));
        QCOMPARE(client.run(sendingBytes("00000005 0d ffffffff")).out(), "got 0000000105\n");
        QCOMPARE(client.run(sendingBytes("0000000a 1b 00000005 7175657279")).out(), "got 0000000105\n");
        QCOMPARE(client.run(sendingBytes("00040001")).out(), "got \n");
        QVERIFY(bed.pendingRequests().empty());
    }

    void needsTheSecretAndAnAgent() {
        const Bed bed(*m_ssh);
        const ToolResult absent =
            McpClient(bed, {.variables = {{"SSH_AUTH_SOCK", bed.path("gone")}}}).run("ssh-add -l");
        VERIFY_CONTAINS(absent.text, "The user has no SSH agent");

        bed.allow("[]");
        const ToolResult refused =
            McpClient(bed).run("echo [$SSH_AUTH_SOCK]; SSH_AUTH_SOCK=/run/gatehouse/ssh-agent ssh-add -l");
        QCOMPARE(refused.out(), "[]\n");
        VERIFY_CONTAINS(refused.text, "may not use the user's SSH agent");
    }

    void aRuleAnswersAndACutCloses() {
        const Bed bed(*m_ssh);
        bed.allow("['ssh-agent']", rule("secret.use", "ssh-agent", "allow"));
        McpClient client(bed);
        QCOMPARE(client.run(kSign).exitCode(), 0);
        const std::string holder =
            startReady(client, "python3 -uc \"import os, socket; s = socket.socket(socket.AF_UNIX); "
                               "s.connect(os.environ['SSH_AUTH_SOCK']); s.send(bytes.fromhex('000000010b')); "
                               "s.recv(9999); print('ready'); s.recv(1)\"");
        const std::string session = textAt(bed.eventsOfType("session.started").at(0), "session");
        QCOMPARE(bed.gatehouse({"sessions", "cut", session}).status, 0);
        awaitEnd(client, holder);
        QVERIFY(client.run("ssh-add -T key.pub").exitCode() != 0);
        QCOMPARE(bed.gatehouse({"sessions", "restore", session}).status, 0);
        QCOMPARE(client.run("ssh-add -T key.pub").exitCode(), 0);
    }
};

GATEHOUSE_TEST(SshAgentRelay)

} // namespace gatehouse::test

#include "ssh_agent_test.moc"
