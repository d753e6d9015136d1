#include "app/admin/connect/commands.h"

#include "app/admin/connect/trial.h"
#include "app/shared/hints.h"
#include "app/shared/ink.h"
#include "app/shared/output.h"
#include "app/shared/signals.h"
#include "broker/clients/setup/connect.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

#include <csignal>
#include <sstream>

namespace gatehouse::app {
namespace {

using protocol::printable;
using setup::Client;

enum class Direction { Connect, Disconnect };

Result<> refuseOptions(const Invocation& given, std::initializer_list<const char*> options,
                       std::string_view form) {
    for (const char* option : options)
        if (given.has(option)) return badInput("{} is not for `gatehouse {}`", option, form);
    return {};
}

Result<setup::Order> orderOf(const Invocation& given) {
    const auto client = fromName<Client>(given.text("CLIENT").value_or(""));
    if (!client)
        return badInput(
            "name one of these clients: {}; `gatehouse connect other` prints an entry for any other app",
            fmt::join(namesOf(Client{}), ", "));
    const std::string folder = currentFolder();
    return setup::Order{.home = given.home,
                        .client = *client,
                        .tools = given.has("--hooks") ? setup::OwnTools::Hooked : setup::OwnTools::Off,
                        .isDryRun = given.has("--dry-run"),
                        .folder = folder.empty() ? protocol::userHome() : folder};
}

json::object reportAsJson(Client client, const setup::Report& report) {
    json::array files;
    for (const auto& [path, diff] : report.files)
        files.push_back(json::object{{"path", path}, {"diff", diff}});
    json::array servers;
    for (const auto& [name, moved, reason] : report.servers)
        servers.push_back(json::object{{"name", name}, {"moved", moved}, {"reason", reason}});
    return {{"client", nameOf(client)},
            {"changed", !files.empty()},
            {"files", files},
            {"servers", servers},
            {"notes", toJson(report.notes)}};
}

Ink inkOfDiffLine(std::string_view line) {
    if (line.starts_with("--- ") || line.starts_with("+++ ")) return Ink::Bold;
    if (line.starts_with('@')) return Ink::Cyan;
    if (line.starts_with('+')) return Ink::Green;
    return line.starts_with('-') ? Ink::Red : Ink::Plain;
}

std::string lastWords(const setup::Order& order, Direction direction, bool changed) {
    const std::string title = setup::Layout::of(order.client).title;
    if (!changed)
        return direction == Direction::Connect ? title + " is connected already." : "Nothing was changed.";
    if (order.isDryRun) return "This was a dry run: nothing was changed.";
    if (direction == Direction::Disconnect)
        return fmt::format("{} is disconnected. Restart it if it is running.", title);
    return fmt::format("{} is connected. Restart it if it is running. To undo this: {}", title,
                       commandToType(order.home, {"disconnect", std::string(nameOf(order.client))}));
}

void printReport(const Invocation& given, const setup::Order& order, Direction direction,
                 const setup::Report& report) {
    if (given.has("--json")) return printJson(reportAsJson(order.client, report));
    for (const setup::Report::File& file : report.files) {
        std::istringstream lines(file.diff);
        for (std::string line; std::getline(lines, line);) {
            if (line.ends_with('\r')) line.pop_back();
            fmt::print("{}\n", coloured(inkOfDiffLine(line), printable(line, protocol::Layout::Paragraph)));
        }
        fmt::print("\n");
    }
    for (const auto& [name, moved, reason] : report.servers) {
        if (moved)
            fmt::print("{} {} {}.\n", printable(name), order.isDryRun ? "would move" : "has moved",
                       direction == Direction::Connect ? "behind Gatehouse" : "back");
        else
            fmt::print("{}\n", inked(Ink::Yellow, fmt::format("{} is not moved: {}", name, reason)));
    }
    for (const std::string& note : report.notes)
        fmt::print("{}\n", printable(note));
    fmt::print("{}\n", inked(Ink::Bold, lastWords(order, direction, !report.files.empty())));
}

Result<> listClients(const Invocation& given) {
    TRY(refuseOptions(given, {"CLIENT", "--hooks", "--dry-run", "--agent", "--workspace"}, "connect --list"));
    json::array list;
    std::vector<std::vector<std::string>> rows{{"CLIENT", "NAME", "FOUND", "CONNECTED"}};
    for (const std::string_view name : namesOf(Client{})) {
        const setup::Layout layout = setup::Layout::of(*fromName<Client>(name));
        const auto [connected, hooked] = setup::standingOf(given.home, layout);
        const bool found = layout.isFound();
        list.push_back(json::object{{"client", name},
                                    {"name", layout.title},
                                    {"found", found},
                                    {"connected", connected},
                                    {"hooked", hooked}});
        rows.push_back({std::string(name), layout.title, found ? "yes" : "no",
                        std::string(connected ? "yes" : "no") + (hooked ? ", with hooks" : "")});
    }
    given.has("--json") ? printJson(list) : printTable(rows);
    return {};
}

Result<> printEntry(const Invocation& given) {
    TRY(refuseOptions(given, {"--hooks"}, "connect other"));
    std::string workspace = given.text("--workspace").value_or("");
    if (!workspace.empty()) {
        workspace = normalPath(expandHome(workspace, protocol::userHome()), currentFolder());
        if (::access((workspace + "/.").c_str(), F_OK) != 0)
            return badInput("{} is no folder; --workspace must name one that exists", workspace);
    }
    const json::object entry =
        setup::plainEntry(given.home, given.text("--agent").value_or(kDefaultAgent), workspace);
    std::vector<std::string> notes{
        R"(Add this to the app's MCP servers under the name "gatehouse". Most apps keep them in "mcpServers".)",
        "Turn off the app's own shell, file and fetch tools: Gatehouse sees only the calls that reach it.",
        "If the app has a timeout for tools, raise it to 10 minutes or more, since a call may wait for your "
        "answer."};
    if (workspace.empty())
        notes.emplace_back(
            "If the app does not start its servers in the project's folder, give --workspace.");
    if (given.has("--json")) {
        printJson(json::object{{"entry", entry}, {"notes", toJson(notes)}});
        return {};
    }
    // Only the entry goes to stdout, so that it can be piped to the clipboard.
    setup::Document whole = TRY(setup::Document::parse("", setup::Syntax::Json));
    TRY(whole.put({"mcpServers", setup::kOwnEntry}, {entry}));
    fmt::print("{}", whole.text());
    std::fflush(stdout);
    fmt::print(stderr, "\n{}\n", fmt::join(notes, "\n"));
    return {};
}

/// A signal then ends nothing halfway. It calls off a trial, and otherwise waits until the files are written.
Result<Fd> holdSignals() {
    std::signal(SIGPIPE, SIG_IGN);
    return catchSignals({SIGINT, SIGTERM, SIGHUP});
}

Result<> connectClient(const Invocation& given) {
    if (given.has("--list")) return listClients(given);
    if (given.text("CLIENT") == "other") return printEntry(given);
    const setup::Order order = TRY(orderOf(given));
    const std::string agent(nameOf(order.client));
    TRY(refuseOptions(given, {"--agent", "--workspace"}, "connect " + agent));
    const Fd signals = TRY(holdSignals());
    const auto trial = [&](const std::string& server, const std::string& workspace) {
        if (!given.has("--json")) printNotice(fmt::format("trying {} in its sandbox", server));
        return tryServer({order.home, agent, server, workspace}, signals);
    };
    printReport(given, order, Direction::Connect, TRY(setup::connect(order, trial)));
    return {};
}

Result<> disconnectClient(const Invocation& given) {
    if (given.text("CLIENT") == "other")
        return badInput(
            "`gatehouse connect other` changed no file; remove the entry from the app's settings");
    const setup::Order order = TRY(orderOf(given));
    const Fd signals = TRY(holdSignals());
    printReport(given, order, Direction::Disconnect, TRY(setup::disconnect(order)));
    return {};
}

} // namespace

void addConnectCommands(Command& program) {
    const std::string clients = fmt::to_string(fmt::join(namesOf(Client{}), ", "));
    program.add("connect", "Put an agent client and its MCP servers behind Gatehouse")
        .optionalArgument("CLIENT", clients + "; or other, which prints an entry to paste")
        .flag("--hooks", "Leave the client its own tools, and decide their calls by hooks")
        .flag("--dry-run", "Show the change, and make none")
        .flag("--list", "List the clients, and which are connected")
        .option("--agent", "NAME", "For other: the agent's name in the policy and the log (default: default)")
        .option("--workspace", "DIR", "For other: the folder it works in")
        .json()
        .footer("Each server is tried in its sandbox first, and one that fails stays as it was.\n"
                "Run it again to move servers that were added since.")
        .runs(connectClient);
    program.add("disconnect", "Put a client's settings back as they were")
        .argument("CLIENT", clients)
        .flag("--dry-run", "Show the change, and make none")
        .json()
        .runs(disconnectClient);
}

} // namespace gatehouse::app
