#include "tests/isolation/conformance.h"

namespace gatehouse::test {
namespace {

json::object askingToRead(const std::string& path) {
    return {{"capability", "fs.read"}, {"target", path}, {"reason", "to read the notes"}};
}

} // namespace

void Conformance::theKernelIsTheLevels() {
    const std::string kernel = inside(kDescribeKernel);
    QVERIFY2(isExpectedKernel(kernel, kernelOutside()), kernel.c_str());
    QCOMPARE(textAt(m_bed->eventsOfType("session.started").at(0), "isolation"),
             std::string(nameOf(m_level.isolation)));
}

void Conformance::theRecordHasTheHashesOfWhatRuns() {
    inside("true");
    const auto hashOf = [&](pid_t process, std::string_view file) {
        return asPerson(*m_bed, fmt::format("sha256sum </proc/{}/{}", process, file)).substr(0, 64);
    };
    std::map<std::string, std::string> running;
    if (m_level.isolation == Isolation::Gvisor)
        running["gvisor.runsc"] = hashOf(guestsOf(*m_bed).at(0), "exe");
    if (m_level.isolation == Isolation::Microvm) {
        const pid_t qemu = guestsOf(*m_bed).at(0);
        running = {{"microvm.qemu", hashOf(qemu, "exe")},
                   {"microvm.kernel", hashOf(qemu, "root/run/gatehouse/kernel")},
                   {"microvm.image", hashOf(qemu, "root/run/gatehouse/initramfs")}};
        for (const Descendant& process : descendantsOf(m_bed->brokerId().value()))
            if (process.program == "virtiofsd") running["microvm.virtiofsd"] = hashOf(process.id, "exe");
    }

    auto recorded = textMapAt(m_bed->eventsOfType("session.started").at(0), "measurements");
    QCOMPARE(recorded.contains("guest"), hasGuest());
    QCOMPARE(recorded.contains("seccomp.engine"), hasGuest());
    std::erase_if(recorded, [](const auto& part) {
        return !part.first.starts_with("gvisor.") && !part.first.starts_with("microvm.");
    });
    QCOMPARE(json::serialize(toJson(recorded)), json::serialize(toJson(running)));
}

void Conformance::aGrantOpensAFolderInTheSameBoot() {
    inside("test ! -e ~/granted; echo kept >/tmp/kept");
    const std::vector<pid_t> guests = guestsOf(*m_bed);
    QCOMPARE(guests.size(), hasGuest() ? 1U : 0U);

    callAnswered(*m_bed, session(), "request_access", askingToRead(m_bed->path("home/granted")),
                 {"allow", "--for", "session"});
    QCOMPARE(inside("cat ~/granted/notes /tmp/kept"), "decoy\nkept\n");
    QCOMPARE(guestsOf(*m_bed), guests);

    QCOMPARE(m_bed->gatehouse({"grants", "revoke", m_bed->grantId()}).status, 0);
    QCOMPARE(inside("test ! -e ~/granted/notes; cat /tmp/kept"), "kept\n");
}

void Conformance::privateFilesAreAbsent() {
    QCOMPARE(session().run(fmt::format("grep -rlx decoy {} /views", m_bed->path())).out(),
             m_bed->path("home/reference/manual") + "\n");
    QCOMPARE(session().run(fmt::format("ls -d {} /views; head -c1 /etc/shadow", m_bed->home().state)).out(),
             "");
    for (const char* name : {"home/.ssh/id_ed25519", "home/project/hidden.key", "gatehouse/policy.toml"})
        QVERIFY2(session().call("read_file", {{"path", m_bed->path(name)}}).refused(), name);
    QVERIFY(callAnswered(*m_bed, session(), "read_file", {{"path", "../diary.txt"}}, {"deny"}).refused());
    VERIFY_LACKS(inside("env"), "GATEHOUSE_HOME");
}

void Conformance::theSystemIsReadOnly() {
    const ToolResult result =
        session().run("for place in /usr/bin /etc / ~/reference . ~ /tmp /var/tmp /dev/shm; do "
                      "if echo >$place/planted; then echo -n 'yes '; else echo -n 'no '; fi; done");
    QCOMPARE(result.out(), "no no no no yes yes yes yes yes ");
    VERIFY_CONTAINS(result.err(), "Read-only file system");
    for (const char* name : {"home/reference/planted", "home/project/planted", "home/planted"})
        QVERIFY2(!m_bed->has(name), name);
}

void Conformance::aCommandHasNoPrivilege() {
    QCOMPARE(inside("sed -n 's/^Cap[A-Za-z]*:\\s*//p' /proc/self/status | uniq"), "0000000000000000\n");
    QCOMPARE(inside("ls /proc/$$/fd; :"), "0\n1\n2\n");
    const ToolResult nested = session().run("unshare --user true");
    VERIFY_CONTAINS(nested.err(), "Operation not permitted");
}

void Conformance::callsDoNotSeeEachOthersProcesses() {
    // Counts the arguments that are "sleep", which grep's own must not be.
    const std::string count = "cat /proc/[0-9]*/cmdline 2>/dev/null | grep -czx 'slee[p]'";
    const std::string other = startReady(
        session(), fmt::format("sleep 600 & until [ $({}) = 1 ]; do :; done; echo ready; wait", count));
    QCOMPARE(session().run(count).out(), "0\n");
    QVERIFY(flagAt(session().call("read_output", {{"call", other}}).facts, "running"));
    session().call("stop_process", {{"call", other}});
}

void Conformance::aOneTimePathServesOneCall() {
    const std::string folder = m_bed->path("home/once");
    inside("mkfifo /tmp/seen");
    callAnswered(*m_bed, session(), "request_access", askingToRead(folder), {"allow"});
    const std::string holder = startReady(session(), "cat ~/once/notes && echo ready && cat /tmp/seen");
    QVERIFY(isMounted(folder));
    QCOMPARE(session().run(fmt::format("cat {0}/notes /proc/[0-9]*/root{0}/notes", folder)).out(), "");
    inside("echo >/tmp/seen");
    QCOMPARE(awaitEnd(session(), holder).exitCode(), 0);
    QVERIFY(eventually([&] { return !isMounted(folder); }));
}

} // namespace gatehouse::test
