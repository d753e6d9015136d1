#include "app/admin/log/filters.h"

#include "broker/protocol/endpoint.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

namespace gatehouse::app {
namespace {

template <typename Enum>
Result<std::optional<Enum>> namedOption(const Invocation& given, std::string_view option) {
    const auto name = given.text(option);
    if (!name) return std::nullopt;
    if (const auto value = fromName<Enum>(*name)) return value;
    return badInput(R"({} cannot be "{}"; choose one of {})", option, *name,
                    fmt::join(namesOf(Enum{}), ", "));
}

Result<std::optional<Time>> timeOption(const Invocation& given, std::string_view option) {
    const auto text = given.text(option);
    if (!text) return std::nullopt;
    if (const auto ago = parseDuration(*text)) return currentTime() - *ago;
    const auto time = parseTime(*text);
    if (!time) return badInput("{}: {}, or say how long ago, such as 2h", option, time.error().message);
    return *time;
}

/// The log has real paths. One that cannot be followed any more is taken as it is written.
Result<std::optional<std::string>> pathOption(const Invocation& given, std::string_view option) {
    const auto text = given.text(option);
    if (!text) return std::nullopt;
    const std::string written = expandHome(*text, protocol::userHome());
    const std::string base = written.starts_with('/') ? "/" : TRY(readLink(AT_FDCWD, "/proc/self/cwd"));
    const std::string path = normalPath(written, base);
    return resolveLinks(path).value_or(path);
}

/// The log has one spelling of each host.
Result<std::optional<std::string>> hostOption(const Invocation& given, std::string_view option) {
    constexpr Port kAnyPort = 0;
    const auto text = given.text(option);
    if (!text) return std::nullopt;
    if (text->contains('/'))
        return badInput("{} takes a host and no URL, as in example.com or example.com:443", option);
    const auto endpoint = protocol::Endpoint::parse(*text, kAnyPort);
    if (!endpoint) return badInput("{}: {}", option, endpoint.error().message);
    const std::string target = endpoint->text();
    return endpoint->port == kAnyPort ? target.substr(0, target.rfind(':')) : target;
}

} // namespace

Command& addFilterOptions(Command& command) {
    return command.option("--agent", "NAME", "Only this agent's events")
        .option("--session", "ID", "Only this session's")
        .option("--call", "ID", "Only this call's")
        .option("--tool", "NAME", "Only those of this tool's calls")
        .option("--type", "TYPE", "Only this type, such as call.started")
        .option("--decision", "WORD", "Only those decided so: allow, ask or deny")
        .option("--path", "PATH", "Only those that name this file, or anything in this folder")
        .option("--host", "HOST[:PORT]", "Only those about this host or address")
        .option("--alert", "KIND", "Only alerts of this kind, such as tool_changed, or of any")
        .option("--since", "TIME",
                R"(From this time: 2026-03-01, "2026-03-01 14:30", or 2h for two hours ago)")
        .option("--until", "TIME", "Before this time")
        .option("--words", "WORDS",
                "Only those that hold all these whole words, commands and output included")
        .option("--search", "WORDS", "Likewise, and inside longer words too; it reads every event")
        .option("--pattern", "RE2", "Only those whose text has a match; it reads every event");
}

Result<EventChoice> readFilterOptions(const Invocation& given) {
    // Most likely an unset variable in a script, which would otherwise pass for "nothing happened".
    for (const auto& [option, values] : given.values)
        if (values.back().empty()) return badInput("{} needs a value", option);

    EventChoice choice;
    choice.filter.agent = given.text("--agent");
    choice.filter.session = given.text("--session");
    choice.filter.call = given.text("--call");
    choice.filter.tool = given.text("--tool");
    choice.filter.type = TRY(namedOption<audit::EventType>(given, "--type"));
    choice.filter.decision = TRY(namedOption<Decision>(given, "--decision"));
    choice.filter.path = TRY(pathOption(given, "--path"));
    choice.filter.host = TRY(hostOption(given, "--host"));
    choice.filter.since = TRY(timeOption(given, "--since"));
    choice.filter.until = TRY(timeOption(given, "--until"));
    if (const auto kind = given.text("--alert")) choice.filter.alert = kind == "any" ? "" : *kind;
    choice.filter.pattern = given.text("--pattern").value_or("");
    choice.filter.words = given.text("--words").value_or("");
    if (given.has("--words") && choice.filter.words.find_first_not_of(" \t") == std::string::npos)
        return badInput("--words needs at least one word");
    if (const auto words = given.text("--search")) choice.search = TRY(audit::Search::compile(*words));
    return choice;
}

} // namespace gatehouse::app
