#include "broker/clients/hook_tools.h"

#include "broker/protocol/foreign_text.h"
#include "broker/protocol/text.h"

#include <algorithm>
#include <set>

namespace gatehouse::clients {
namespace {

using Texts = std::vector<std::string>;

enum class Form {
    Plain,   ///< The targets are under `keys`. Bookkeeping that has any is more than that.
    Folder,  ///< Likewise, and without any it is the current folder.
    Pattern, ///< Wildcards are under `keys`, and start in the folder under `folderKey`.
    Patch,
    Prose ///< A text with URLs in it.
};

struct KnownTools {
    HookClient client;
    std::string_view tools; ///< Separated by spaces, as are the keys.
    Deed deed;
    std::string_view keys;
    Form form = Form::Plain;
    std::string_view folderKey;
};

constexpr KnownTools kKnownTools[] = {
    {HookClient::Claude, "Bash PowerShell Monitor", Deed::Shell, "command"},
    {HookClient::Claude, "Read LSP", Deed::Read, "file_path filePath"},
    {HookClient::Claude, "Glob", Deed::Read, "pattern", Form::Pattern, "path"},
    {HookClient::Claude, "Grep", Deed::Search, "path", Form::Folder},
    {HookClient::Claude, "Write Edit MultiEdit NotebookEdit", Deed::Write, "file_path notebook_path"},
    {HookClient::Claude, "WebFetch", Deed::Fetch, "url"},
    {HookClient::Claude, "Agent Task", Deed::Bookkeeping, "isolation"}, // a new worktree, or another machine
    {HookClient::Claude,
     "TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop TodoWrite ToolSearch "
     "AskUserQuestion EnterPlanMode ExitPlanMode StructuredOutput",
     Deed::Bookkeeping},

    {HookClient::Codex, "Bash", Deed::Shell, "command"},
    {HookClient::Codex, "view_image", Deed::Read, "path"},
    {HookClient::Codex, "apply_patch", Deed::Write, "command", Form::Patch},
    {HookClient::Codex, "update_plan request_user_input tool_search spawn_agent wait_agent close_agent",
     Deed::Bookkeeping},

    {HookClient::Gemini, "run_shell_command", Deed::Shell, "command"},
    {HookClient::Gemini, "read_file list_directory", Deed::Read, "file_path dir_path"},
    {HookClient::Gemini, "glob", Deed::Read, "pattern", Form::Pattern, "dir_path"},
    {HookClient::Gemini, "grep_search search_file_content", Deed::Search, "dir_path", Form::Folder},
    {HookClient::Gemini, "read_many_files", Deed::Search, "include", Form::Pattern},
    {HookClient::Gemini, "write_file replace", Deed::Write, "file_path"},
    {HookClient::Gemini, "web_fetch", Deed::Fetch, "prompt url", Form::Prose},
    {HookClient::Gemini,
     "ask_user complete_task enter_plan_mode exit_plan_mode get_internal_docs update_topic write_todos "
     "tracker_add_dependency tracker_create_task tracker_get_task tracker_list_tasks tracker_update_task "
     "tracker_visualize",
     Deed::Bookkeeping},

    {HookClient::Cursor, "Shell", Deed::Shell, "command"},
    {HookClient::Cursor, "Read", Deed::Read, "file_path path"},
    {HookClient::Cursor, "Grep", Deed::Search, "file_path path"},
    {HookClient::Cursor, "Write Delete", Deed::Write, "file_path path"},
    {HookClient::Cursor, "Task", Deed::Bookkeeping},

    {HookClient::VsCode, "run_in_terminal runTerminalCommand", Deed::Shell, "command"},
    {HookClient::VsCode, "read_file list_dir", Deed::Read, "filePath path"},
    {HookClient::VsCode, "create_file replace_string_in_file createFile editFiles", Deed::Write,
     "filePath path files"},
    {HookClient::VsCode, "apply_patch", Deed::Write, "input", Form::Patch},
    {HookClient::VsCode, "fetch_webpage", Deed::Fetch, "urls"},
    {HookClient::VsCode, "manage_todo_list", Deed::Bookkeeping}};

constexpr std::string_view kBlanks = " \t\r\n\v\f";

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; (start = text.find_first_not_of(separators, start)) != text.npos;) {
        pieces.push_back(text.substr(start, text.find_first_of(separators, start) - start));
        start += pieces.back().size();
    }
    return pieces;
}

/// Each key holds a text, a list of them or nothing.
Result<Texts> textsUnder(const json::object& input, std::string_view keys) {
    Texts texts;
    for (const std::string_view key : piecesOf(keys, " ")) {
        const json::value* given = input.if_contains(key);
        if (!given || given->is_null()) continue;
        const json::array* list = given->if_array();
        for (const json::value& each : list ? std::span(list->data(), list->size()) : std::span(given, 1)) {
            if (!each.is_string() || std::string_view(each.get_string()).contains('\0'))
                return badInput("The tool's \"{}\" must be text, with no NUL character.", key);
            if (!each.get_string().empty()) texts.emplace_back(each.get_string());
        }
    }
    return texts;
}

/// Codex lets space stand around a heading, so whatever might be one counts.
Texts pathsInPatch(std::string_view patch) {
    constexpr auto kHeadings = names("*** Add File:", "*** Update File:", "*** Delete File:", "*** Move to:");
    Texts paths;
    for (const std::string_view line : piecesOf(patch, "\n")) {
        if (line.starts_with('+') || line.starts_with('-')) continue;
        for (const std::string_view heading : kHeadings) {
            const std::size_t found = line.find(heading);
            if (found == line.npos) continue;
            std::string_view path = line.substr(found + heading.size());
            if (path.starts_with(' ')) path.remove_prefix(1);
            path = path.substr(0, path.find_last_not_of(kBlanks) + 1);
            paths.emplace_back(path);
        }
    }
    return paths;
}

/// What could spell "..", "/" or "~" once braces are expanded, and a set of one letter is taken for it.
constexpr auto kWaysOut = names("..", "\\", "[.", ".]", "{]", ",]", ".,", ".}", "{,", ",,", ",}", "{/", ",/",
                                "{./", ",./", "{~", ",~");

/// The deepest path that holds every match, or nothing if a match could lie anywhere.
std::optional<std::string> rootOfPattern(std::string_view pattern, const std::string& folder) {
    std::string_view fixed = pattern;
    if (const std::size_t wild = pattern.find_first_of("*?[{(!\\"); wild != pattern.npos) {
        fixed = pattern.substr(0, pattern.rfind('/', wild) + 1);
        const std::string_view rest = pattern.substr(fixed.size());
        const auto leadsOut = [&](std::string_view mark) { return rest.contains(mark); };
        if (std::ranges::any_of(kWaysOut, leadsOut)) return std::nullopt;
    }
    return fixed.starts_with('/') || fixed.starts_with("~/") ? std::string(fixed)
                                                             : fmt::format("{}/{}", folder, fixed);
}

/// Gemini CLI splits at all that JavaScript takes for a space.
Texts urlsInProse(std::string text) {
    constexpr auto kWideBlanks = names("\u00a0", "\u1680", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004",
                                       "\u2005", "\u2006", "\u2007", "\u2008", "\u2009", "\u200a", "\u2028",
                                       "\u2029", "\u202f", "\u205f", "\u3000", "\ufeff");
    for (const std::string_view blank : kWideBlanks)
        for (std::size_t at = 0; (at = text.find(blank, at)) != text.npos;)
            text.replace(at, blank.size(), blank.size(), ' ');
    Texts urls;
    for (const std::string_view word : piecesOf(text, kBlanks))
        if (word.contains("://")) urls.emplace_back(word);
    return urls;
}

Result<Texts> targetsOf(const KnownTools& known, const json::object& input) {
    Texts given = TRY(textsUnder(input, known.keys));
    Texts targets;
    switch (known.form) {
    case Form::Plain: return given;
    case Form::Folder: return given.empty() ? Texts{"."} : given;
    case Form::Patch: return given.size() == 1 ? pathsInPatch(given.front()) : targets;
    case Form::Prose:
        for (const std::string& text : given)
            std::ranges::move(urlsInProse(text), std::back_inserter(targets));
        return targets;
    case Form::Pattern:
        const Texts folders = TRY(textsUnder(input, known.folderKey));
        for (const std::string& pattern : given) {
            auto root = rootOfPattern(pattern, folders.empty() ? "." : folders.front());
            if (!root || folders.size() > 1) return Texts();
            targets.push_back(std::move(*root));
        }
        return targets;
    }
    std::unreachable();
}

/// Gemini CLI may drop a leading "@" or "file://", and decodes percent signs, more than once.
Result<Texts> withGeminisReadings(Texts paths) {
    constexpr std::string_view kFileScheme = "file://";
    constexpr std::size_t kMaxMoreReadings = 64;
    const std::size_t most = paths.size() + kMaxMoreReadings;
    for (std::size_t at = 0; at < paths.size(); ++at) {
        const std::string path = paths[at];
        if (path.starts_with('@'))
            paths.push_back(path.substr(std::min(path.find_first_not_of("/\\", 1), path.size())));
        if (path.starts_with(kFileScheme)) paths.push_back(path.substr(kFileScheme.size()));
        if (std::string decoded = protocol::percentDecoded(path); decoded != path)
            paths.push_back(std::move(decoded));
        if (paths.size() > most) return badInput("The path can be read in too many ways. Give it plainly.");
    }
    return paths;
}

/// Clients trim these, each in its own way.
bool hasBlankEnd(const std::string& path) {
    const std::string shown = protocol::printable(path);
    return !path.empty() && (shown.front() != path.front() || shown.back() != path.back() ||
                             path.starts_with(' ') || path.ends_with(' '));
}

} // namespace

Result<Action> actionOf(const HookEvent& event) {
    Action other{Deed::Other, {event.serverTool.empty() ? event.tool : event.serverTool}};
    const auto* known = std::ranges::find_if(kKnownTools, [&](const KnownTools& each) {
        return each.client == event.client && std::ranges::count(piecesOf(each.tools, " "), event.tool) > 0;
    });
    if (!event.serverTool.empty() || known == std::end(kKnownTools)) return other;
    if (known->keys.empty()) return Action{known->deed};
    if (!event.input.is_object()) return badInput("The tool's input must be an object.");

    Texts targets = TRY(targetsOf(*known, event.input.get_object()));
    if (known->deed == Deed::Bookkeeping) return targets.empty() ? Action{Deed::Bookkeeping} : other;
    if (known->deed != Deed::Shell && known->deed != Deed::Fetch) {
        if (std::ranges::any_of(targets, hasBlankEnd))
            return badInput("A path may not start or end with a space or an invisible character.");
        if (event.client == HookClient::Gemini) targets = TRY(withGeminisReadings(std::move(targets)));
    }
    Action action{known->deed};
    std::set<std::string> seen;
    for (std::string& target : targets)
        if (seen.insert(target).second) action.targets.push_back(std::move(target));
    if (action.targets.size() > kMaxTargets)
        return badInput("One call may name {} files or URLs. Split it.", kMaxTargets);
    action.guessesPath = event.client == HookClient::Gemini && event.tool == "replace";
    return action.targets.empty() ? other : action;
}

} // namespace gatehouse::clients
