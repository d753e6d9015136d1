#include "tests/host/test_host.h"

#include "broker/protocol/text.h"
#include "sandbox/backends/microvm/file_servers.h"
#include "sandbox/os/files.h"
#include "sandbox/os/numbers.h"
#include "sandbox/os/paths.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

#include <algorithm>
#include <future>
#include <iostream>

namespace gatehouse::test {
namespace {

namespace microvm = sandbox::microvm;

constexpr const char* kMakeFileSystem = "/usr/sbin/mke2fs";
constexpr const char* kScripts = SOURCE_FOLDER "/tests/host";
constexpr int kShareDescriptor = 3;

/// This user's own id, so that it can read the build.
uid_t guestUser() {
    constexpr uid_t kInPlaceOfRoot = 1000;
    return ::geteuid() == 0 ? kInPlaceOfRoot : ::geteuid();
}

/// One to a line.
std::string sharedFolders() {
    std::string lines = "/usr\n/etc\n";
    if (::access("/opt", X_OK) == 0) lines += "/opt\n";
    lines += SOURCE_FOLDER "\n";
    if (!isWithin(buildFolder(), SOURCE_FOLDER)) lines += buildFolder() + '\n';
    return lines;
}

int slowdown() {
    constexpr int kUsual = 4;
    const std::string given = qgetenv("GATEHOUSE_TEST_SLOWDOWN").toStdString();
    if (given.empty()) return kUsual;
    const int factor = parseNumber<int>(given).value_or(0);
    if (factor < 1 || factor > 100)
        must<void>(fail("GATEHOUSE_TEST_SLOWDOWN is \"{}\"; give a whole number from 1 to 100", given));
    return factor;
}

/// An emulated kernel is told the rate of the cycle counter. With that overstated its clock runs slow, which
/// stretches every wait alike: the tests', the product's and those of the commands in a sandbox.
void slowClock(std::string& kernelLine, int factor) {
    constexpr std::string_view kRate = "tsc_early_khz=";
    const std::size_t found = kernelLine.find(kRate);
    if (found == std::string::npos) must<void>(fail("the kernel's line has no {}: {}", kRate, kernelLine));
    const std::size_t start = found + kRate.size();
    const std::size_t length = kernelLine.find(' ', start) - start;
    const std::int64_t rate = parseNumber<std::int64_t>(kernelLine.substr(start, length)).value_or(0);
    kernelLine.replace(start, length, std::to_string(rate * factor));
}

} // namespace

std::string buildFolder() {
    return parentOf(QCoreApplication::applicationDirPath().toStdString());
}

Result<TestHost::Parts> TestHost::findParts() {
    if (::access(kMakeFileSystem, X_OK) != 0)
        return fail("the guest's disk needs mke2fs; install the package e2fsprogs");
    Parts parts{TRY(microvm::findPrograms())};
    parts.kernel = TRY(microvm::findKernel(buildFolder()));
    return parts;
}

TestHost::TestHost(const Parts& parts) {
    start(parts);
    awaitOutcome(); // of guest.sh's set-up
}

void TestHost::start(const Parts& parts) {
    const microvm::Hardware hardware{
        .image = must(microvm::provideImage(buildFolder(), parts.kernel, m_files.folder("image"),
                                            {"overlay", "virtio_blk"})),
        // Some virtual machines have a /dev/kvm that opens, and then cannot run a kernel.
        .hasKvm = qEnvironmentVariableIsSet("GATEHOUSE_TEST_KVM") && microvm::canUseKvm(),
        .memory = std::int64_t{2} << 30,
        .shares = {{microvm::kRootShare, kShareDescriptor}},
        .command = {"/usr/bin/bash", "/guest.sh", std::to_string(guestUser())}};
    std::vector<std::string> arguments = microvm::qemuArguments(parts.programs, hardware);
    if (!hardware.hasKvm) slowClock(*std::next(std::ranges::find(arguments, "-append")), slowdown());
    arguments.insert(arguments.begin(), {"/usr/bin/setpriv", "--pdeathsig", "KILL"});
    const Fd disk = must(openFile(makeDisk(), O_RDWR));
    // By descriptor, since a comma in its path would end the option.
    arguments.insert(arguments.end(),
                     {"-drive", "id=disk,file=/proc/self/fd/4,format=raw,if=none,cache=unsafe", "-device",
                      "virtio-blk-device,drive=disk"});

    const microvm::ShareSockets sockets = must(microvm::makeShareSockets());
    Pipe input = must(makePipe());
    Pipe output = must(makePipe());
    startFileServer(parts, sockets.server, output.writer);
    m_qemu = must(Process::start({.arguments = std::move(arguments),
                                  .descriptors = {input.reader.get(), output.writer.get(),
                                                  output.writer.get(), sockets.client.get(), disk.get()}}));
    m_toConsole = std::move(input.writer);
    m_fromConsole = std::move(output.reader);
}

void TestHost::startFileServer(const Parts& parts, const Fd& socket, const Fd& log) {
    m_files.write("root/folders", sharedFolders());
    m_files.write("root/guest.sh", must(readFile(joinPath(kScripts, "guest.sh"), std::string::npos)));
    const std::string root = m_files.path("root");
    std::vector<std::string> arguments{"/usr/bin/unshare", "--mount"};
    if (::geteuid() != 0) arguments.insert(arguments.end(), {"--map-current-user", "--keep-caps"});
    arguments.insert(arguments.end(), {"/usr/bin/bash", joinPath(kScripts, "share.sh"), root});
    std::ranges::copy(microvm::fileServerArguments(parts.programs, root, microvm::Caching::Hard),
                      std::back_inserter(arguments));
    const Launch launch{.arguments = std::move(arguments),
                        .descriptors = {-1, log.get(), log.get(), socket.get()}};
    // The filter stays with the thread that takes it.
    m_fileServer = std::async(std::launch::async, [&] {
                       must(microvm::pretendToDropGroups());
                       return must(Process::start(launch));
                   }).get();
}

/// Sparse, so it costs only what the tests write.
std::string TestHost::makeDisk() const {
    std::string disk = m_files.write("disk", "");
    const Launch launch{.arguments = {kMakeFileSystem, "-qt", "ext4", "-E",
                                      "lazy_itable_init=1,lazy_journal_init=1", disk, "32G"},
                        .descriptors = {-1, -1, STDERR_FILENO}};
    if (must(Process::start(launch)).wait(kLongestSilence) != 0)
        must<void>(fail("mke2fs failed on {}", disk));
    return disk;
}

TestHost::Outcome TestHost::run(const std::vector<std::string>& arguments) {
    must(writeAll(m_toConsole.get(), protocol::shellLine(arguments) + '\n'));
    return awaitOutcome();
}

TestHost::Outcome TestHost::awaitOutcome() {
    constexpr std::string_view kEnded = "guest: ended ";
    Outcome outcome;
    for (;;) {
        const std::string line = nextLine();
        if (line.starts_with(kEnded)) {
            outcome.status = parseNumber<int>(line.substr(kEnded.size())).value_or(-1);
            return outcome;
        }
        if (line.empty()) continue;
        std::cout << line << '\n' << std::flush;
        outcome.output.append(line).push_back('\n');
    }
}

std::string TestHost::nextLine() {
    while (!m_unread.contains('\n')) {
        if (!waitReadable(m_fromConsole.get(), kLongestSilence))
            must<void>(fail("the guest has said nothing for {} minutes", kLongestSilence.count()));
        char bytes[4096];
        const ssize_t count = TEMP_FAILURE_RETRY(::read(m_fromConsole.get(), bytes, sizeof bytes));
        if (count <= 0) must<void>(fail("the guest has ended; the lines above say why"));
        m_unread.append(bytes, static_cast<std::size_t>(count));
    }
    std::string line = m_unread.substr(0, m_unread.find('\n'));
    m_unread.erase(0, line.size() + 1);
    return line;
}

} // namespace gatehouse::test
