#include "tests/isolation/conformance.h"

#include "tests/support/sanitized.h"

#include <QStandardPaths>

#include <set>

namespace gatehouse::test {

void Conformance::initTestCase() {
    if (hasGuest() && QStandardPaths::findExecutable(QString::fromStdString(m_level.program)).isEmpty())
        QSKIP(fmt::format("the package {} is not installed", m_level.package).c_str());
    m_bed.emplace();
    for (const char* name : {"diary.txt", ".ssh/id_ed25519", "project/hidden.key", "reference/manual",
                             "granted/notes", "once/notes"})
        m_bed->write(fmt::format("home/{}", name), "decoy\n");
    m_bed->write("home/.gitconfig", "[user]\nname = Pat\nemail = pat@example.test\n");
    m_bed->bind({m_bed->web.httpsTarget()});
    writePolicy();

    const ToolResult first = session().run("true");
    const bool lacksAPart = first.text.contains("linux-image") || first.text.contains("needs virtiofsd");
    if (first.isError && lacksAPart) QSKIP(first.text.c_str());
    QVERIFY2(first.exitCode() == 0, first.text.c_str());
}

void Conformance::cleanup() {
    if (m_hasOtherLimits) writePolicy();
    // A case that failed may have left one, which the next would take for its own.
    for (const protocol::ConsentRequest& request : m_bed->pendingRequests())
        m_bed->gatehouse({"consent", "deny", request.id});
}

void Conformance::cleanupTestCase() {
    m_session.reset();
    m_bed.reset();
}

McpClient& Conformance::session() {
    return m_session ? *m_session : m_session.emplace(*m_bed);
}

void Conformance::writePolicy(std::string_view moreLimits) {
    m_hasOtherLimits = !moreLimits.empty();
    const int memory = kUnderAsan && m_level.program == "runsc" ? 1024 : 192;
    m_bed->lendUnder(fmt::format(
        "{}read = ['~/reference']\nlimits.memory = '{}MiB'\n{}\n{}{}{}", isolationSetting(), memory,
        moreLimits, rule("fs.read", "~/project/*.key", "deny"),
        rule("net.connect", m_bed->web.httpsTarget(), "allow"), rule("secret.use", "TOKEN", "allow")));
}

std::string Conformance::isolationSetting() const {
    return fmt::format("isolation = '{}'\n", nameOf(m_level.isolation));
}

std::string Conformance::kernelOutside() const {
    return asPerson(*m_bed, kDescribeKernel);
}

std::string Conformance::outcomeOfCall(const std::string& call) const {
    std::vector<json::object> ends;
    eventually([&] { return !(ends = m_bed->events({"--call", call, "--type", "call.finished"})).empty(); });
    return textAt(ends.at(0), "outcome");
}

std::vector<pid_t> Conformance::guestsOf(const Testbed& bed) const {
    if (!hasGuest()) return {};
    std::vector<pid_t> guests;
    std::set<std::int64_t> theirs;
    for (const Descendant& process : descendantsOf(bed.brokerId().value())) {
        const std::int64_t parent = numberAfter("\nPPid:", aboutProcess(process.id, "status"));
        if (theirs.contains(parent)) {
            theirs.insert(process.id);
        } else if (process.program.starts_with(m_level.program)) {
            theirs.insert({parent, process.id});
            guests.push_back(process.id);
        }
    }
    return guests;
}

bool Conformance::isMounted(const std::string& path) const {
    const auto hasIt = [&](pid_t id) { return aboutProcess(id, "mountinfo").contains(path); };
    const pid_t broker = m_bed->brokerId().value();
    return hasIt(broker) || std::ranges::any_of(sessionProcessesOf(broker), hasIt, &Descendant::id);
}

} // namespace gatehouse::test
