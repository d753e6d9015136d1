#include "app/gatehouse/token_commands.h"

#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "broker/protocol/client.h"
#include "broker/protocol/text.h"
#include "broker/protocol/time.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::app {
namespace {

constexpr std::size_t kLargestTokenFile = 16 << 20;

std::string_view withoutBlanks(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(kBlanks)));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

Result<json::value> askAboutTokens(const Invocation& given, protocol::ControlVerb verb, json::object with) {
    protocol::Client broker(TRY(protocol::connectOrStartBroker(given.home, protocol::Door::Control)));
    return broker.ask(verb, std::move(with));
}

/// Splits at commas, but not at those of a pattern's {a,b}.
void addCommaSeparated(std::vector<std::string>& entries, std::string_view word) {
    int depth = 0;
    for (std::size_t start = 0, at = 0; at <= word.size(); ++at) {
        if (at < word.size()) depth += word[at] == '{' ? 1 : word[at] == '}' ? -1 : 0;
        if (at < word.size() && (word[at] != ',' || depth > 0)) continue;
        if (const auto entry = withoutBlanks(word.substr(start, at - start)); !entry.empty())
            entries.emplace_back(entry);
        start = at + 1;
    }
}

std::string absoluteBound(const std::string& path) {
    return normalPath(expandHome(path, protocol::userHome()), currentFolder());
}

Result<std::vector<std::string>> boundPaths(const std::vector<std::string>& words) {
    std::vector<std::string> paths;
    for (const std::string& word : words) {
        // A file's name may have a comma in it.
        if (!word.empty() && ::access(absoluteBound(word).c_str(), F_OK) == 0)
            paths.push_back(word);
        else
            addCommaSeparated(paths, word);
    }
    for (std::string& path : paths) {
        // "src/**", as a rule would have it, means the folder.
        if (path.ends_with("/**")) path.resize(path.size() - 2);
        const std::string real = TRY(resolveLinks(absoluteBound(path)));
        const bool isThere = ::access(real.c_str(), F_OK) == 0;
        if (!isThere && path.find_first_of("*?") != std::string::npos)
            return badInput(R"(--paths takes files and folders, and "{}" is a pattern; name its folder)",
                            path);
        if (!isThere) printNotice(fmt::format("{} does not exist yet", real));
        path = real;
    }
    return paths;
}

std::string boundInWords(const json::object& token, std::string_view list) {
    if (!token.contains(list)) return "as the policy says";
    const std::vector<std::string> entries = textsAt(token, list);
    return entries.empty() ? "none" : fmt::to_string(fmt::join(entries, ", "));
}

Result<std::string> expiryInWords(const json::object& token) {
    return formatLocalTime(TRY(parseTime(textAt(token, "expires"))));
}

Result<> issueToken(const Invocation& given) {
    const auto agent = given.text("--agent");
    const auto lasts = given.text("--for");
    if (!agent || !lasts) return badInput("a token needs --agent and --for, as in --agent reviewer --for 8h");
    const Duration lifetime = TRY(parseDuration(*lasts));
    json::object request{{"agent", *agent}, {"lasts_ms", lifetime.count()}};
    for (const std::string list : {"tools", "hosts"}) {
        if (!given.has("--" + list)) continue;
        std::vector<std::string> entries;
        for (const std::string& word : given.texts("--" + list))
            addCommaSeparated(entries, word);
        request[list] = toJson(entries);
    }
    if (given.has("--paths")) request["paths"] = toJson(TRY(boundPaths(given.texts("--paths"))));

    const json::value reply =
        TRY(askAboutTokens(given, protocol::ControlVerb::TokenIssue, std::move(request)));
    if (given.has("--json")) {
        printJson(reply);
        return {};
    }
    // The value alone goes to stdout, so that "> FILE" makes a token file.
    const json::object& token = reply.as_object();
    fmt::print("{}\n", textAt(token, "token"));
    printNotice(
        fmt::format(R"(issued {} for "{}", until {}. The value is shown only this once: keep it in a )"
                    "file outside the workspace, and pass that as --token-file.",
                    textAt(token, "id"), *agent, TRY(expiryInWords(token))));
    return {};
}

Result<> listTokens(const Invocation& given) {
    const json::value tokens = TRY(askAboutTokens(given, protocol::ControlVerb::TokenList, {}));
    if (given.has("--json")) {
        printJson(tokens);
    } else if (tokens.as_array().empty()) {
        fmt::print("No token is in force. Make one with `gatehouse token issue --agent NAME --for 8h`.\n");
    } else {
        std::vector<std::vector<std::string>> rows{{"ID", "AGENT", "EXPIRES", "TOOLS", "PATHS", "HOSTS"}};
        for (const json::value& each : tokens.as_array()) {
            const json::object& token = each.as_object();
            const std::string expiry = TRY(expiryInWords(token));
            rows.push_back({textAt(token, "id"), textAt(token, "agent"), expiry, boundInWords(token, "tools"),
                            boundInWords(token, "paths"), boundInWords(token, "hosts")});
        }
        printTable(rows);
    }
    return {};
}

Result<> revokeToken(const Invocation& given) {
    const std::string id = *given.text("ID");
    TRY(askAboutTokens(given, protocol::ControlVerb::TokenRevoke, {{"id", id}}));
    if (given.has("--json"))
        printJson(json::object{{"id", id}, {"revoked", true}});
    else
        fmt::print("Revoked {}. Its sessions, and all that they started, have ended.\n", id);
    return {};
}

} // namespace

void addTokenCommands(Command& program) {
    Command& token = program.add("token", "Name an agent and narrow what it may do, for a time");
    token.add("issue", "Make a token, and print it this once")
        .option("--agent", "NAME", "The agent that it names")
        .option("--for", "DURATION", "How long it lasts, such as 30m, 8h or 7d")
        .listOption("--tools", "TOOL", "Only these tools; patterns such as 'tracker__*' work")
        .listOption("--paths", "PATH", "Only these files and folders, in the workspace or outside it")
        .listOption("--hosts", "HOST[:PORT]", "Only these hosts; patterns such as '*.example.com' work")
        .json()
        .footer("A list may be repeated or have commas. One that is left out narrows nothing, and '' leaves\n"
                "nothing. A token never allows what the policy would ask about or deny.")
        .runs(issueToken);
    token.add("list", "List the tokens in force, without their values").json().runs(listTokens);
    token.add("revoke", "Revoke a token, and end its sessions and all that they started")
        .argument("ID", "The token, from `gatehouse token list`")
        .json()
        .runs(revokeToken);
}

Command& addTokenFileOption(Command& command) {
    return command.option("--token-file", "FILE",
                          "Holds a token from `gatehouse token issue`, which names the agent");
}

Result<std::string> shownToken(const Invocation& given) {
    const auto named = given.text("--token-file");
    if (!named) return std::string();
    const auto text = readFile(expandHome(*named, protocol::userHome()), kLargestTokenFile);
    if (!text) return badInput("{}; --token-file must name a file that holds a token", text.error().message);

    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    std::string_view bare = *text;
    if (bare.starts_with(kByteOrderMark)) bare.remove_prefix(kByteOrderMark.size());
    bare = withoutBlanks(bare);
    std::string value = bare.starts_with('{') ? textAt(parseObject(bare).value_or(json::object()), "token")
                                              : std::string(bare);
    constexpr std::size_t kLongestToken = 256;
    if (value.empty() || value.size() > kLongestToken || value.find_first_of(" \t\r\n") != std::string::npos)
        return badInput("{} holds no token; it must have just what `gatehouse token issue` printed", *named);
    return value;
}

} // namespace gatehouse::app
