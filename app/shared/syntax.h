#pragma once

#include <string>

namespace gatehouse::app {

/// One line of `gatehouse --syntax [COMMAND…]`, from which the man page and the shells' completions are made.
/// Unlike --help, it looks the same with every release of CLI11.
struct SyntaxLine {
    enum class Kind { Summary, Command, Flag, Option, Argument, OptionalArgument, Words, Note };

    Kind kind;
    std::string name;  ///< An option's names are joined by commas: "-o,--output".
    std::string value; ///< What stands for the value in the help: "FILE".
    std::string help;
};

/// What a shell may offer as the value: ":files", ":folders", ":command", words with spaces between, or
/// nothing.
std::string completionOf(const SyntaxLine& line);

/// Prints the kind, name, value, completion and help with tabs between, and "-" for each that is empty.
void printSyntax(const SyntaxLine& line);

} // namespace gatehouse::app
