#include "app/shared/ink.h"

#include "broker/protocol/text.h"

#include <unistd.h>

#include <cstdlib>

namespace gatehouse::app {
namespace {

bool wantsColour() {
    const char* terminal = std::getenv("TERM");
    return ::isatty(STDOUT_FILENO) && !std::getenv("NO_COLOR") && terminal &&
           std::string_view(terminal) != "dumb";
}

} // namespace

std::string coloured(Ink ink, std::string shown) {
    static const bool isWanted = wantsColour();
    if (ink == Ink::Plain || !isWanted) return shown;
    return fmt::format("\x1b[{}m{}\x1b[0m", std::to_underlying(ink), shown);
}

std::string inked(Ink ink, std::string_view text) {
    return coloured(ink, protocol::printable(text));
}

} // namespace gatehouse::app
