// The console: consent dialogs, Overview, Changes and Sandbox Insights.

#include "app/shared/desktop.h"
#include "app/shared/output.h"
#include "ui/look/theme.h"
#include "ui/window/console.h"

#include <QApplication>
#include <QDBusConnection>

#include <span>

namespace gatehouse::app {
namespace {

constexpr std::string_view kUsage = R"(Usage: gatehouse-console [--home DIR] [--requests | --hidden] [--guest]

Opens Gatehouse's console, or brings the open one forward.

  --home DIR    Use the policy, log and keys in DIR
  --requests    Show only the waiting requests, and exit once none is left
  --hidden      Open no window; wait in the tray, and notify of requests and alerts
  --guest       Leave out the tray icon, notifications and the set-up, as the demo does
  --version     Print the version
  --help        Print this text
)";

struct Options {
    std::optional<std::string> home;
    ui::Purpose purpose = ui::Purpose::Window;
    ui::Standing standing = ui::Standing::Resident;
    std::string printInstead;
};

Result<Options> readOptions(std::span<char*> words) {
    Options options;
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (word == "--requests")
            options.purpose = ui::Purpose::Requests;
        else if (word == "--hidden")
            options.purpose = ui::Purpose::Hidden;
        else if (word == "--guest")
            options.standing = ui::Standing::Guest;
        else if (word == "--home")
            options.home = ++at < words.size() ? words[at] : "";
        else if (word.starts_with("--home="))
            options.home = word.substr(word.find('=') + 1);
        else if (word == "--help" || word == "-h")
            options.printInstead = kUsage;
        else if (word == "--version")
            options.printInstead = fmt::format("gatehouse-console {}\n", protocol::productVersion());
        else
            return badInput("the console does not take \"{}\"; `gatehouse-console --help` lists what it does",
                            word);
    }
    if (options.home == "") return badInput("--home needs a folder");
    return options;
}

/// Qt would abort, and leave a core dump, for a display that it cannot open.
void exitOnFatalMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) return printNotice(message.toStdString());
    printNotice("the console cannot open the display; check DISPLAY or WAYLAND_DISPLAY");
    std::_Exit(std::to_underlying(Fault::Failed));
}

Result<> runConsole(std::span<char*> words) {
    const Options options = TRY(readOptions(words));
    if (!options.printInstead.empty()) {
        fmt::print("{}", options.printInstead);
        return {};
    }
    TRY(findConsole());
    const auto home = protocol::Home::locate(options.home);
    std::optional<ui::Seat> seat = TRY(ui::takeSeatOrHandOver(home, options.purpose));
    if (!seat) return {};

    int wordsForQt = 1;
    QApplication::setApplicationName("Gatehouse");
    QApplication::setDesktopFileName("gatehouse");
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitOnFatalMessage);
    QApplication application(wordsForQt, words.data());
    qInstallMessageHandler(usualHandler);
    QApplication::setQuitOnLastWindowClosed(false);
    ui::Theme theme;
    theme.followPortal();

    ui::Console console(home, std::chrono::steady_clock::now, options.standing);
    const ui::SingleInstance instance(std::move(*seat));
    QObject::connect(&instance, &ui::SingleInstance::launched, &console, &ui::Console::open);
    QObject::connect(&console, &ui::Console::finished, [] { QApplication::exit(); });
    console.open(options.purpose);
    if (options.standing == ui::Standing::Resident) console.joinDesktop(QDBusConnection::sessionBus());
    QApplication::exec();
    return {};
}

} // namespace
} // namespace gatehouse::app

int main(int argc, char** argv) {
    return gatehouse::app::exitStatusOf(gatehouse::app::runConsole({argv, static_cast<std::size_t>(argc)}));
}
