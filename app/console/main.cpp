// The console: consent dialogs, Overview, Changes and Sandbox Insights.

#include "app/shared/desktop.h"
#include "app/shared/output.h"
#include "app/shared/signals.h"
#include "broker/audit/note.h"
#include "ui/look/language.h"
#include "ui/look/theme.h"
#include "ui/window/bundle_window.h"
#include "ui/window/console.h"

#include <QApplication>
#include <QDBusConnection>
#include <QSocketNotifier>

#include <csignal>
#include <span>

namespace gatehouse::app {
namespace {

constexpr std::string_view kUsage = R"(Usage: gatehouse-console [--home DIR] [--requests | --hidden] [--guest]
       gatehouse-console BUNDLE [--key KEY] [--checkpoint FILE]...

Opens Gatehouse's console, or brings the open one forward. With a bundle, verifies and shows just that.

  --home DIR    Use the policy, log and keys in DIR
  --requests    Show only the waiting requests, and exit once none is left
  --hidden      Open no window; wait in the tray, and notify of requests and alerts
  --guest       Leave out the tray icon, notifications and the set-up, as the demo does
  --key KEY     The verifier key that must have signed the bundle, or a file that holds that key
  --checkpoint FILE
                Checkpoints that were kept elsewhere, which the bundle must agree with
  --version     Print the version
  --help        Print this text
)";

struct Options {
    std::optional<std::string> home;
    ui::Purpose purpose = ui::Purpose::Window;
    ui::Standing standing = ui::Standing::Resident;
    std::optional<std::string> bundle;
    ui::LogCheck::Kept kept;
    std::string printInstead;
};

Result<std::string> readKeyOption(const std::string& keyOrFile) {
    if (audit::VerifierKey::parse(keyOrFile)) return keyOrFile;
    if (auto key = ui::LogCheck::Kept::keyIn(keyOrFile)) return std::move(*key);
    return badInput(R"("{}" is neither a verifier key nor a file that holds one; `gatehouse key` prints one)",
                    keyOrFile);
}

Result<Options> readOptions(std::span<char*> words) {
    Options options;
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::string_view word = words[at];
        const auto value = [&] { return std::string(++at < words.size() ? words[at] : ""); };
        if (word == "--requests")
            options.purpose = ui::Purpose::Requests;
        else if (word == "--hidden")
            options.purpose = ui::Purpose::Hidden;
        else if (word == "--guest")
            options.standing = ui::Standing::Guest;
        else if (word == "--home")
            options.home = value();
        else if (word.starts_with("--home="))
            options.home = word.substr(word.find('=') + 1);
        else if (word == "--key")
            options.kept.key = TRY(readKeyOption(value()));
        else if (word == "--checkpoint")
            options.kept.checkpointFiles.push_back(value());
        else if (!options.bundle && (word == "--" || !word.starts_with('-')))
            options.bundle = word == "--" ? value() : std::string(word);
        else if (word == "--help" || word == "-h")
            options.printInstead = kUsage;
        else if (word == "--version")
            options.printInstead = fmt::format("gatehouse-console {}\n", protocol::productVersion());
        else
            return badInput("the console does not take \"{}\"; `gatehouse-console --help` lists what it does",
                            word);
    }
    if (options.home == "") return badInput("--home needs a folder");
    if (!options.bundle && (options.kept.key || !options.kept.checkpointFiles.empty()))
        return badInput(
            "--key and --checkpoint go with a bundle; for the log, press Compare in Sandbox Insights");
    return options;
}

/// Qt would abort, and leave a core dump, for a display that it cannot open.
void exitOnFatalMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) return printNotice(message.toStdString());
    printNotice("the console cannot open the display; check DISPLAY or WAYLAND_DISPLAY");
    std::_Exit(std::to_underlying(Fault::Failed));
}

std::unique_ptr<QApplication> startApplication(std::span<char*> words) {
    static int wordsForQt = 1; // Qt keeps a reference to it
    ui::restoreLocale();
    QApplication::setApplicationName("Gatehouse");
    QApplication::setDesktopFileName("gatehouse");
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitOnFatalMessage);
    auto application = std::make_unique<QApplication>(wordsForQt, words.data());
    qInstallMessageHandler(usualHandler);
    return application;
}

/// It touches no state folder, and neither looks for a broker nor hands over to another console.
Result<> showBundle(const Options& options, std::span<char*> words) {
    std::vector<std::string> files = options.kept.checkpointFiles;
    files.push_back(*options.bundle);
    for (const std::string& file : files)
        if (::access(file.c_str(), R_OK) != 0)
            return badInput("{}", systemError("open", file).error().message);

    // They close the window, so that what was unpacked is removed. Threads inherit this, so it comes first.
    const Fd endings = TRY(catchSignals({SIGINT, SIGTERM, SIGHUP}));
    const auto application = startApplication(words);
    const QSocketNotifier ended(endings.get(), QSocketNotifier::Read);
    QObject::connect(&ended, &QSocketNotifier::activated, [] { QApplication::exit(); });
    const ui::Language language;
    ui::Theme theme;
    theme.followPortal();
    ui::BundleWindow window(*options.bundle, options.kept);
    window.show();
    QApplication::exec();
    return {};
}

Result<> runConsole(std::span<char*> words) {
    const Options options = TRY(readOptions(words));
    if (!options.printInstead.empty()) {
        fmt::print("{}", options.printInstead);
        return {};
    }
    TRY(findConsole());
    if (options.bundle) return showBundle(options, words);
    const auto home = protocol::Home::locate(options.home);
    std::optional<ui::Seat> seat = TRY(ui::takeSeatOrHandOver(home, options.purpose));
    if (!seat) return {};

    const auto application = startApplication(words);
    QApplication::setQuitOnLastWindowClosed(false);
    const ui::Language language;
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
