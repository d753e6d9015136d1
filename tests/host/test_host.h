#pragma once

#include "sandbox/backends/microvm/qemu.h"
#include "tests/support/scratch.h"

namespace gatehouse::test {

/// A QEMU guest with Debian's kernel, cgroup v2 and a disk of its own, and no network device. It sees this
/// machine's system, source and build folders read-only, at their usual paths.
class TestHost {
public:
    struct Parts {
        sandbox::microvm::Programs programs;
        sandbox::microvm::KernelPackage kernel;
    };

    struct Outcome {
        int status = 0;
        std::string output;
    };

    /// If one is missing, the error says what to install.
    static Result<Parts> findParts();

    /// Boots it. This and run() throw if the guest ends or falls silent.
    explicit TestHost(const Parts& parts);

    /// Runs a program there as an ordinary user, and copies its lines to standard output as they come.
    Outcome run(const std::vector<std::string>& arguments);

    /// How long the guest may say nothing.
    static constexpr std::chrono::minutes kLongestSilence{30};

private:
    void start(const Parts& parts);
    void startFileServer(const Parts& parts, const Fd& socket, const Fd& log);
    std::string makeDisk() const;
    Outcome awaitOutcome();
    std::string nextLine();

    Scratch m_files;
    Process m_fileServer;
    Process m_qemu;
    Fd m_toConsole;
    Fd m_fromConsole;
    std::string m_unread;
};

/// The build folder that this program is in.
std::string buildFolder();

} // namespace gatehouse::test
