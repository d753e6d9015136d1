#include "broker/clients/setup/variables.h"

#include "broker/clients/setup/credentials.h"
#include "broker/clients/setup/scanner.h"
#include "broker/protocol/home.h"
#include "sandbox/host/probe.h"
#include "sandbox/os/files.h"

#include <re2/re2.h>

namespace gatehouse::setup {
namespace {

constexpr std::size_t kLargestVariablesFile = 1 << 20;

Result<> addReference(Expansion& into, std::string name, const Environment& environment) {
    if (name.starts_with("input:"))
        return refuse("the client prompts for ${{{}}}, and keeps the answer to itself", name);
    if (name == "workspaceFolder" || name == "workspaceRoot" || name == "CLAUDE_PROJECT_DIR") {
        into.hasWorkspace = true;
        into.text += '.';
    } else if (name == "userHome") {
        into.text += protocol::userHome();
    } else if (name == "pathSeparator" || name == "/") {
        into.text += '/';
    } else {
        if (name.starts_with("env:")) name.erase(0, 4);
        const std::size_t split = name.find(":-");
        const std::string variable = name.substr(0, split);
        const bool fallsBack = split != std::string::npos && !environment.contains(variable);
        const std::string value =
            fallsBack ? name.substr(split + 2) : TRY(valueOfVariable(variable, environment));
        into.hasCredential = into.hasCredential || isCredential(variable, value);
        into.text += value;
    }
    return {};
}

} // namespace

Result<Expansion> expandVariables(std::string_view written, Client client, const Environment& environment) {
    static const RE2 kBraced(R"((?s)(.*?)\$\{([^}]+)\}())", RE2::Latin1);
    static const RE2 kBracedOrBare(R"((?s)(.*?)\$(?:\{([^}]+)\}|([A-Z_][A-Z0-9_]*\b)))", RE2::Latin1);
    Expansion expansion;
    re2::StringPiece rest(written.data(), written.size());
    std::string before;
    std::string braced;
    std::string bare;
    while (client != Client::Codex &&
           RE2::Consume(&rest, client == Client::Gemini ? kBracedOrBare : kBraced, &before, &braced, &bare)) {
        expansion.text += before;
        // A password may well have a dollar sign in it, and the client leaves that alone.
        if (!bare.empty() && !environment.contains(bare) && written != '$' + bare)
            expansion.text += '$' + bare;
        else
            TRY(addReference(expansion, braced + bare, environment));
    }
    expansion.text.append(rest.data(), rest.size());
    return expansion;
}

Result<std::string> valueOfVariable(const std::string& name, const Environment& environment) {
    if (const auto found = environment.find(name); found != environment.end()) return found->second;
    return refuse("it uses the variable {}, which is not set here; connect again from a shell that has it",
                  name);
}

Result<Environment> readVariablesFile(const std::string& path) {
    static const RE2 kLine(
        R"re(\s*(?:export\s+)?(\w+)\s*=\s*(?:"([^"\\]*)"|'([^']*)'|([^"']*?))(?:\s+#.*|\s*))re", RE2::Latin1);
    const std::string text = TRY(readFile(path, kLargestVariablesFile));
    Environment variables;
    for (const std::string_view written :
         sandbox::host::split(std::string_view(text).substr(markSize(text)), '\n')) {
        const std::string line(sandbox::host::trimmed(written));
        if (isBlank(line) || line.starts_with('#')) continue;
        std::string name;
        std::array<std::string, 3> spellings;
        if (!RE2::FullMatch(line, kLine, &name, &spellings[0], &spellings[1], &spellings[2]))
            return refuse("{} has a line that is not a plain NAME=VALUE", path);
        variables[name] = spellings[0] + spellings[1] + spellings[2];
    }
    return variables;
}

} // namespace gatehouse::setup
