#pragma once

#include "broker/audit/hash.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/support/mcp_client.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace gatehouse::test {

constexpr const char* kNonce = "00c0ffee";

inline std::string sha256Of(std::string_view bytes) {
    return audit::toHex(audit::bytesOf(audit::sha256({bytes})));
}

inline std::string sha256OfFile(const std::string& path) {
    return sha256Of(must(readFile(path, 1 << 30)));
}

/// It uses no TPM unless the test names one.
class AttestBed : public Testbed {
public:
    AttestBed() { environment["GATEHOUSE_TCTI"] = "none"; }

    /// From now on the commands are those of a copy of the installation, which the test may change.
    void copyInstallation() {
        using enum protocol::Program;
        const std::string prefix = parentOf(parentOf(protocol::programPath(CommandLine)));
        for (const protocol::Program program : {CommandLine, Admin, Broker, Worker, Files}) {
            const std::string name = joinPath("copy", relativeTo(protocol::programPath(program), prefix));
            folder(parentOf(name));
            std::filesystem::copy_file(protocol::programPath(program), path(name));
        }
        commandLine = path("copy/bin/gatehouse");
    }

    /// Replaces a program of that copy, as an upgrade would, with one that is a byte longer.
    std::string replaceProgram(const std::string& name) const {
        const std::string program = path("copy/libexec/gatehouse/gatehouse-" + name);
        const std::string changed = path("changed");
        std::filesystem::copy_file(program, changed);
        must(writeAll(must(openFile(changed, O_WRONLY | O_APPEND)).get(), "x"));
        std::filesystem::rename(changed, program);
        return program;
    }

    CommandResult command(std::vector<std::string> arguments) const {
        Launch how = launch(std::move(arguments));
        how.arguments.front() = commandLine;
        return RunningCommand(how).finish();
    }

    CommandResult shell(const std::string& line) const {
        Launch how = launch({});
        how.arguments = {"/bin/sh", "-c", line};
        how.folder = path();
        return RunningCommand(how).finish();
    }

    /// Gives the path of a new statement.
    std::string attest(const std::string& name, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"attest", "--nonce", kNonce, "-o", path(name)});
        if (const CommandResult made = command(std::move(more)); made.status != 0)
            must<void>(fail("{}", made.err));
        return path(name);
    }

    CommandResult verify(const std::string& file, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"attest", "verify", file, "--nonce", kNonce});
        return command(std::move(more));
    }

    json::object finishOf(const ToolResult& result) const {
        return events({"--call", result.call(), "--type", "call.finished"}).at(0);
    }

    std::string commandLine = protocol::programPath(protocol::Program::CommandLine);
};

/// A real swtpm on a Unix socket of its own. `state` makes it the TPM that it is.
class SoftwareTpm {
public:
    SoftwareTpm(const AttestBed& bed, const std::string& state) : m_socket(bed.path(state + ".s")) {
        Launch how = bed.launch({});
        how.arguments = {"/usr/bin/env", "swtpm",
                         "socket",       "--tpm2",
                         "--tpmstate",   "dir=" + bed.folder(state),
                         "--server",     "type=unixio,path=" + m_socket,
                         "--ctrl",       "type=unixio,path=" + m_socket + ".ctrl",
                         "--flags",      "not-need-init"};
        m_process.emplace(how);
        if (!eventually([&] { return bed.has(state + ".s") && bed.has(state + ".s.ctrl"); }))
            must<void>(fail("swtpm did not start: {}", m_process->err()));
    }
    ~SoftwareTpm() {
        m_process.reset();
        ::unlink(m_socket.c_str());
        ::unlink((m_socket + ".ctrl").c_str());
    }

    std::string tcti() const { return "swtpm:path=" + m_socket; }

private:
    std::string m_socket;
    std::optional<RunningCommand> m_process;
};

} // namespace gatehouse::test
