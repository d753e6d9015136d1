#pragma once

#include "broker/tools/built_in.h"
#include "broker/tools/history.h"

namespace gatehouse::tools {

/// A tool that runs its argument `command` with bash, and keeps the output for read_output.
class ShellTool : public BuiltIn {
public:
    ShellTool(const Signature& signature, std::shared_ptr<History> history)
        : BuiltIn(signature), m_history(std::move(history)) {}

    Task<Result<Output>> run(Call& call) override;

protected:
    /// With every argument that changes what the command does.
    static Result<Need> needFor(const Call& call, Capability capability);

private:
    std::shared_ptr<History> m_history;
    std::size_t m_inBackground = 0;
};

void appendLine(std::string& text, std::string_view line);
std::string describeState(const Command& command);
json::value exitCodeOf(const Command& command);

} // namespace gatehouse::tools
