#pragma once

#include "broker/protocol/home.h"

#include <functional>
#include <map>
#include <memory>

// The little of CLI11 that our commands need, so that only one file has to compile it.
namespace gatehouse::app {

/// What a command was given. Flags, options and arguments go by their declared names: "--json", "ID".
struct Invocation {
    protocol::Home home;
    std::map<std::string, std::vector<std::string>, std::less<>> values;

    bool has(std::string_view name) const { return values.contains(name); }
    std::optional<std::string> text(std::string_view name) const;
    std::vector<std::string> texts(std::string_view name) const;
};

/// One command and what it takes. Each also takes --home and --help.
///
///     program.add("show", "Print one call").argument("CALL", "Its id").json().runs(showCall);
class Command {
public:
    /// An error is printed, unless its message is empty, and its fault becomes the exit status.
    using Action = std::function<Result<>(const Invocation&)>;

    /// Reads the command line, runs the command that it names, and gives the exit status.
    static int runProgram(int count, char** words, const std::function<void(Command& program)>& declare);

    Command(const Command&) = delete;
    ~Command();

    /// Adds a command below this one.
    Command& add(const std::string& name, const std::string& summary);

    Command& flag(const std::string& name, const std::string& help);
    Command& json() { return flag("--json", "Print JSON"); }
    Command& option(const std::string& name, const std::string& valueName, const std::string& help);
    Command& repeatedOption(const std::string& name, const std::string& valueName, const std::string& help);
    /// A repeated option that takes all the words up to the next option.
    Command& listOption(const std::string& name, const std::string& valueName, const std::string& help);
    Command& argument(const std::string& name, const std::string& help);
    Command& optionalArgument(const std::string& name, const std::string& help);

    /// Takes every word after "--", or from the first that is no option, exactly as given.
    Command& remainingWords(const std::string& name);

    /// Takes any number of words, exactly as given, before, between and after the options.
    Command& looseWords(const std::string& name);

    /// Text for the end of --help.
    Command& footer(const std::string& text);

    void runs(Action action);

    /// For a command that ends with an exit status of its own.
    void exitsWith(std::function<int(const Invocation&)> action);

    /// Runs `action` without reading the command's words, which are another program's to read.
    void passesOn(std::function<Result<>()> action);

private:
    struct Details;
    explicit Command(std::unique_ptr<Details> details);

    Command* find(std::string_view name) const;
    bool takesWords() const;
    int run(Invocation invocation, std::vector<std::string> afterDashes) const;

    std::unique_ptr<Details> m_details;
};

} // namespace gatehouse::app
