#include "app/shared/command_line.h"

#include "app/shared/output.h"
#include "app/shared/syntax.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <span>

namespace gatehouse::app {
namespace {

constexpr std::string_view kHomeOption = "--home";
constexpr std::string_view kSyntaxOption = "--syntax";

std::string pathOfCommand(const CLI::App& parser) {
    const CLI::App* parent = parser.get_parent();
    return parent ? pathOfCommand(*parent) + " " + parser.get_name() : parser.get_name();
}

int badUsage(const CLI::App& parser, std::string_view problem) {
    return exitStatusOf(badInput("{}; see `{} --help`", problem, pathOfCommand(parser)));
}

const CLI::App& innermost(const CLI::App& parser) {
    const CLI::App* inner = &parser;
    while (!inner->get_subcommands().empty())
        inner = inner->get_subcommands().front();
    return *inner;
}

std::string declaredName(const CLI::Option& option) {
    return option.get_lnames().empty() ? option.get_name(true) : "--" + option.get_lnames().front();
}

/// A script must not take output that was cut short, by a full disk say, for the whole.
int withOutputChecked(const std::function<int()>& action) {
    try {
        const int status = action();
        if (std::fflush(stdout) == 0 && !std::ferror(stdout)) return status;
        if (status == std::to_underlying(Fault::Failed)) return status; // it has said why
    } catch (const std::system_error&) {                                // how fmt::print reports it
        if (!std::ferror(stdout)) throw;
    }
    return exitStatusOf(systemError("write", "the output"));
}

/// The first word that is not part of --home.
std::string_view commandWord(const std::vector<std::string>& words) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (words[index] == kHomeOption)
            ++index;
        else if (!words[index].starts_with("--home="))
            return words[index];
    }
    return {};
}

SyntaxLine syntaxOf(const CLI::Option& option) {
    using enum SyntaxLine::Kind;
    if (option.get_positional())
        return {option.get_required() ? Argument : OptionalArgument, "", declaredName(option),
                option.get_description()};
    const std::string letter = option.get_snames().empty() ? "" : "-" + option.get_snames().front() + ",";
    const bool isFlag = option.get_expected_max() == 0;
    return {isFlag ? Flag : Option, letter + declaredName(option), isFlag ? "" : option.get_type_name(),
            option.get_description()};
}

int describeCommand(const CLI::App& parser, const std::string& wordsName) {
    using enum SyntaxLine::Kind;
    printSyntax({.kind = Summary, .help = parser.get_description()});
    for (const CLI::Option* option : parser.get_options())
        printSyntax(syntaxOf(*option));
    // Words of no known sort are taken only to be refused, as a secret's value is.
    if (const SyntaxLine words{.kind = Words, .value = wordsName}; !completionOf(words).empty())
        printSyntax(words);
    for (const CLI::App* command : parser.get_subcommands({}))
        printSyntax({.kind = Command, .name = command->get_name(), .help = command->get_description()});
    if (!parser.get_footer().empty()) printSyntax({.kind = Note, .help = parser.get_footer()});
    return 0;
}

} // namespace

std::optional<std::string> Invocation::text(std::string_view name) const {
    const auto found = values.find(name);
    return found == values.end() ? std::nullopt : std::optional(found->second.back());
}

std::vector<std::string> Invocation::texts(std::string_view name) const {
    const auto found = values.find(name);
    return found == values.end() ? std::vector<std::string>() : found->second;
}

struct Command::Details {
    CLI::App& parser;
    std::vector<std::unique_ptr<Command>> commands;
    std::string remainingName;
    std::string looseName;
    std::function<int(const Invocation&)> action;
    std::function<Result<>()> passOn;
};

Command::Command(std::unique_ptr<Details> details) : m_details(std::move(details)) {
    m_details->parser.require_subcommand(0, 1);
    option(std::string(kHomeOption), "DIR", "Keep the policy, log and stages in this folder");
}

Command::~Command() = default;

Command& Command::add(const std::string& name, const std::string& summary) {
    CLI::App& parser = *m_details->parser.add_subcommand(name, summary)->group("Commands")->footer("");
    std::unique_ptr<Command> command(new Command(std::make_unique<Details>(parser)));
    return *m_details->commands.emplace_back(std::move(command));
}

Command& Command::flag(const std::string& name, const std::string& help) {
    m_details->parser.add_flag(name)->description(help)->disable_flag_override();
    return *this;
}

Command& Command::option(const std::string& name, const std::string& valueName, const std::string& help) {
    m_details->parser.add_option(name)->description(help)->type_name(valueName);
    return *this;
}

Command& Command::repeatedOption(const std::string& name, const std::string& valueName,
                                 const std::string& help) {
    m_details->parser.add_option(name)->description(help)->type_name(valueName)->take_all();
    return *this;
}

Command& Command::listOption(const std::string& name, const std::string& valueName, const std::string& help) {
    m_details->parser.add_option(name)
        ->description(help)
        ->type_name(valueName)
        ->take_all()
        ->allow_extra_args();
    return *this;
}

Command& Command::argument(const std::string& name, const std::string& help) {
    m_details->parser.add_option(name)->description(help)->required();
    return *this;
}

Command& Command::optionalArgument(const std::string& name, const std::string& help) {
    m_details->parser.add_option(name)->description(help);
    return *this;
}

Command& Command::remainingWords(const std::string& name) {
    m_details->parser.prefix_command();
    m_details->remainingName = name;
    return *this;
}

Command& Command::looseWords(const std::string& name) {
    m_details->parser.allow_extras();
    m_details->looseName = name;
    return *this;
}

Command& Command::footer(const std::string& text) {
    m_details->parser.footer(text);
    return *this;
}

void Command::runs(Action action) {
    exitsWith([action = std::move(action)](const Invocation& given) { return exitStatusOf(action(given)); });
}

void Command::exitsWith(std::function<int(const Invocation&)> action) {
    m_details->action = std::move(action);
}

void Command::passesOn(std::function<Result<>()> action) {
    m_details->parser.allow_extras();
    m_details->passOn = std::move(action);
}

Command* Command::find(std::string_view name) const {
    for (const auto& command : m_details->commands)
        if (command->m_details->parser.get_name() == name) return command.get();
    return nullptr;
}

bool Command::takesWords() const {
    return !m_details->remainingName.empty() || !m_details->looseName.empty() ||
           std::ranges::any_of(m_details->commands,
                               [](const auto& command) { return command->takesWords(); });
}

int Command::run(Invocation invocation, std::vector<std::string> afterDashes) const {
    const CLI::App& parser = m_details->parser;
    for (const CLI::Option* option : parser.parse_order())
        invocation.values[declaredName(*option)] = option->results();
    if (const auto chosen = parser.get_subcommands(); !chosen.empty())
        return find(chosen.front()->get_name())->run(std::move(invocation), std::move(afterDashes));

    if (m_details->passOn) return exitStatusOf(m_details->passOn());
    if (!m_details->action) return badUsage(parser, "a command is missing");

    if (!m_details->remainingName.empty()) {
        std::vector<std::string> words = parser.remaining();
        if (!words.empty() && words.front().starts_with('-'))
            return badUsage(parser, "there is no option " + words.front());
        // Dashes that follow the first word belong to the words.
        const bool ownDashes = words.empty() && !afterDashes.empty();
        words.insert(words.end(), afterDashes.begin() + (ownDashes ? 1 : 0), afterDashes.end());
        if (words.empty()) return badUsage(parser, m_details->remainingName + " is required");
        invocation.values[m_details->remainingName] = std::move(words);
    } else if (!m_details->looseName.empty()) {
        std::vector<std::string> words = parser.remaining();
        for (const std::string& word : words)
            if (word.starts_with('-') && word != "-") return badUsage(parser, "there is no option " + word);
        if (!afterDashes.empty()) words.insert(words.end(), afterDashes.begin() + 1, afterDashes.end());
        if (!words.empty()) invocation.values[m_details->looseName] = std::move(words);
    }

    const auto folder = invocation.text(kHomeOption);
    if (folder == "") return badUsage(parser, "--home needs a folder");
    invocation.home = protocol::Home::locate(folder);
    return withOutputChecked([&] { return m_details->action(invocation); });
}

int Command::runProgram(int count, char** words, const std::function<void(Command&)>& declare) {
    CLI::App parser("Sandboxes an AI agent's tool calls, asks before anything leaves the sandbox, and keeps "
                    "a record that can be verified.",
                    "gatehouse");
    parser.set_help_flag("-h,--help", "Print this help");
    parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
    Command program(std::make_unique<Details>(parser));
    declare(program);

    std::vector<std::string> given(words + std::min(count, 1), words + count);
    if (!given.empty() && given.front() == kSyntaxOption) {
        const Command* command = &program;
        for (const std::string& word : std::span(given).subspan(1)) {
            command = command->find(word);
            if (!command) return badUsage(parser, fmt::format("there is no command `{}`", word));
            if (command->m_details->passOn) return exitStatusOf(command->m_details->passOn());
        }
        const Details& found = *command->m_details;
        return withOutputChecked(
            [&] { return describeCommand(found.parser, found.remainingName + found.looseName); });
    }
    const std::string_view name = commandWord(given);
    const Command* named = program.find(name);
    if (!named && !name.empty() && !name.starts_with('-'))
        return badUsage(parser, fmt::format("there is no command `{}`", name));
    if (named && named->m_details->passOn) return exitStatusOf(named->m_details->passOn());

    // CLI11 would read a word such as "[a,b]" as a list, so it never sees those after the dashes.
    std::vector<std::string> afterDashes;
    if (named && named->takesWords()) {
        const auto dashes = std::ranges::find(given, "--");
        afterDashes.assign(dashes, given.end());
        given.erase(dashes, given.end());
    }
    try {
        parser.parse(std::vector(given.rbegin(), given.rend()));
    } catch (const CLI::Success& request) {
        return parser.exit(request);
    } catch (const CLI::ParseError& problem) {
        return badUsage(innermost(parser), problem.what());
    }
    return program.run({}, std::move(afterDashes));
}

} // namespace gatehouse::app
