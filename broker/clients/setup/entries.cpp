#include "broker/clients/setup/entries.h"

#include "broker/clients/setup/reading.h"
#include "sandbox/host/probe.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::setup {
namespace {

constexpr std::string_view kMoving = "server ";
constexpr const char* kTurnedOff = "it is turned off";

/// For a file that is only looked at. One that makes no sense says nothing.
json::object glanceAt(const std::string& path) {
    return readSettings(sandbox::host::settingsText(path), syntaxOf(path)).value_or(json::object());
}

bool lists(const json::object& table, std::string_view key, const std::string& text) {
    return std::ranges::count(textsAt(table, key), text) > 0;
}

void addEntries(std::vector<ServerEntry>& entries, const json::object& top, const ServerEntry& place) {
    const json::object& servers = tableAt(top, place.keys);
    for (const auto& server : servers) {
        ServerEntry entry = place;
        entry.keys.emplace_back(server.key());
        entry.settings = objectAt(servers, server.key());
        if (entry.name() != kOwnEntry && baseName(textAt(entry.settings, "command")) != kOwnEntry)
            entries.push_back(std::move(entry));
    }
}

void readOwnLimits(ServerEntry& entry) {
    const json::object& settings = entry.settings;
    for (const char* key : {"disabled_tools", "excludeTools", "disabledTools"})
        std::ranges::move(textsAt(settings, key), std::back_inserter(entry.deniedTools));
    for (const char* key : {"enabled_tools", "includeTools"})
        if (settings.contains(key))
            entry.obstacle =
                fmt::format("{} limits its tools, and moving it would lift that; remove the key, "
                            "connect again, and limit them in the policy",
                            key);
    if (flagAt(settings, "disabled") || (settings.contains("enabled") && !flagAt(settings, "enabled")))
        entry.obstacle = kTurnedOff;
}

void readClaudesLimits(ServerEntry& entry, const json::object& top, const json::object& settings) {
    std::string server = "mcp__" + entry.name();
    std::ranges::replace_if(
        server, [](unsigned char letter) { return !std::isalnum(letter) && letter != '-'; }, '_');
    for (const std::string& rule : textsAt(objectAt(settings, "permissions"), "deny")) {
        if (rule == server || rule == server + "__*")
            entry.obstacle = kTurnedOff;
        else if (rule.starts_with(server + "__"))
            entry.deniedTools.push_back(rule.substr(server.size() + 2));
    }
    const json::object& projects = objectAt(top, "projects");
    for (const auto& each : projects) {
        const std::string project = each.key();
        if ((entry.project.empty() || entry.project == project) &&
            lists(objectAt(projects, project), "disabledMcpServers", entry.name()))
            entry.obstacle = fmt::format("{} in {}", kTurnedOff, project);
    }
}

void readGeminisLimits(ServerEntry& entry, const json::object& top, const json::object& switches) {
    const json::object& mcp = objectAt(top, "mcp");
    const json::value* enabled = valueAt(switches, {entry.name(), "enabled"});
    if ((mcp.contains("allowed") && !lists(mcp, "allowed", entry.name())) ||
        lists(mcp, "excluded", entry.name()) || (enabled && *enabled == false))
        entry.obstacle = kTurnedOff;
}

/// Whether it is some client's key for its servers, or a slip of the hand away from one.
bool looksLikeServersKey(std::string_view key) {
    std::string letters;
    for (const unsigned char letter : key)
        if (std::isalpha(letter)) letters += static_cast<char>(std::tolower(letter));
    return letters == "mcpservers" || letters == "mcpserver" || letters == "servers";
}

/// Of what `file` has at its top, when its servers belong in `rightFile`.
void noteMisplaced(std::vector<std::string>& notes, const Layout& layout, const json::object& top,
                   const std::string& file, const std::string& rightFile) {
    std::vector<Keys> places{{"mcp", "servers"}};
    for (const auto& each : top)
        if (looksLikeServersKey(each.key()) && (each.key() != layout.serversKey || file != rightFile))
            places.push_back({std::string(each.key())});
    for (const Keys& keys : places) {
        std::vector<std::string_view> servers;
        for (const auto& server : tableAt(top, keys))
            if (server.value().is_object()) servers.emplace_back(server.key());
        if (servers.empty()) continue;
        notes.push_back(fmt::format(
            R"({} has MCP servers under "{}", where {} does not look for them: {}. Put them under "{}"{}, )"
            "and connect again.",
            file, fmt::join(keys, "."), layout.title, fmt::join(servers, ", "), layout.serversKey,
            file == rightFile ? "" : " in " + rightFile));
    }
}

} // namespace

std::string ServerEntry::purpose() const {
    return std::string(kMoving) + json::serialize(toJson(keys / file));
}

bool isMovingPurpose(std::string_view purpose) {
    return purpose.starts_with(kMoving);
}

Result<std::vector<ServerEntry>> findServers(const Layout& layout, ChangeSet& changes,
                                             const std::string& folder) {
    const json::object& top = TRY(changes.draft(layout.serversFile))->document().top();
    std::vector<ServerEntry> entries;
    addEntries(entries, top, {.file = layout.serversFile, .keys = {layout.serversKey}});
    std::set<std::string> projects{folder};
    for (const auto& each : objectAt(top, "projects")) {
        const std::string project = each.key();
        projects.insert(project);
        if (layout.client == Client::Claude)
            addEntries(entries, top,
                       {.file = layout.serversFile,
                        .keys = {"projects", project, layout.serversKey},
                        .project = project});
    }
    for (ServerEntry& entry : entries) {
        readOwnLimits(entry);
        if (layout.client == Client::Claude)
            readClaudesLimits(entry, top, TRY(changes.draft(layout.toolsFile))->document().top());
        if (layout.client == Client::Gemini)
            readGeminisLimits(entry, top, glanceAt(layout.folder + "/mcp-server-enablement.json"));
    }
    for (const std::string& project : projects) {
        const std::string file = joinPath(project, layout.projectFile);
        if (file == layout.serversFile || !file.starts_with('/')) continue;
        addEntries(
            entries, glanceAt(file),
            {.file = file,
             .keys = {layout.serversKey},
             .obstacle = fmt::format("it is in {}, a project's own file, which others may share", file)});
    }
    return entries;
}

Result<std::vector<std::string>> notesOnMisplacedServers(const Layout& layout, ChangeSet& changes,
                                                         const std::string& folder) {
    std::vector<std::string> notes;
    const std::string& users = layout.serversFile;
    noteMisplaced(notes, layout, TRY(changes.draft(users))->document().top(), users, users);
    if (layout.client == Client::Claude)
        noteMisplaced(notes, layout, glanceAt(layout.toolsFile), layout.toolsFile, users);
    if (const std::string projects = joinPath(folder, layout.projectFile); projects != users)
        noteMisplaced(notes, layout, glanceAt(projects), projects, projects);
    return notes;
}

} // namespace gatehouse::setup
