#include "tests/ui/desk.h"
#include "tests/ui/overview/private_bus.h"

#include <QDBusMessage>
#include <QDBusVariant>
#include <QFile>
#include <QLibraryInfo>
#include <QRegularExpression>

#include <csignal>

namespace gatehouse::test {

/// The real console under Weston, which is a window on a virtual X display so that xdotool can type.
class WaylandTest : public QObject {
    Q_OBJECT

    static std::string program(const char* name) {
        return QStandardPaths::findExecutable(name).toStdString();
    }

    /// Ended politely, so that it removes its sockets and its helpers.
    struct Service : RunningCommand {
        using RunningCommand::RunningCommand;
        ~Service() {
            process().signal(SIGTERM);
            finish();
        }
    };

    /// From the protocol's trace.
    static QString surfaceWithKeyboard(const RunningCommand& console) {
        static const QRegularExpression kEnter(R"(wl_keyboard[@#]\d+\.enter\(\d+, (\S+),)");
        QString surface;
        for (const auto& entry : kEnter.globalMatch(QString::fromStdString(console.err())))
            surface = entry.captured(1);
        return surface;
    }

    static bool isMostlyLight(const Testbed& bed) {
        QFile screen(bed.path("Xvfb_screen0").c_str());
        const QByteArray pixels = screen.open(QFile::ReadOnly) ? screen.readAll() : QByteArray();
        return std::ranges::count_if(pixels, [](uchar level) { return level > 0xe0 && level < 0xff; }) >
               pixels.size() / 8;
    }

private Q_SLOTS:
    void initTestCase() {
        for (const char* needed : {"weston", "Xvfb", "xdotool", "dbus-daemon"})
            if (program(needed).empty()) QSKIP("it needs the packages weston, xvfb, xdotool and dbus");
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/wayland-shell-integration"))
            QSKIP("it needs the package qt6-wayland");
    }

    void itFollowsTheSchemeAndTheKeyboardReachesARequest() {
        Testbed bed;
        askAboutCommands(bed);
        PrivateBus bus(bed);
        const Service screen(Launch{{program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0",
                                     "1280x900x24", "-fbdir", bed.path()},
                                    bed.environment});
        QVERIFY2(eventually([&] { return screen.out().ends_with('\n'); }), screen.err().c_str());
        const Environment desktop{{"DISPLAY", fmt::format(":{}", std::stoi(screen.out()))},
                                  {"XDG_RUNTIME_DIR", bed.folder("runtime")}};
        const auto press = [&](const char* keys) {
            RunningCommand(Launch{{program("xdotool"), "key", keys}, desktop}).finish();
        };
        const Service weston(Launch{{program("weston"), "--backend=x11-backend.so", "--use-pixman",
                                     "--no-config", "--width=1280", "--height=900", "--socket=wayland"},
                                    desktop});
        QVERIFY2(eventually([&] { return bed.has("runtime/wayland"); }), weston.err().c_str());

        Launch launch = bed.launch({}, {.variables = {{"QT_QPA_PLATFORM", "wayland"},
                                                      {"WAYLAND_DISPLAY", bed.path("runtime/wayland")},
                                                      {"WAYLAND_DEBUG", "client"},
                                                      {"DBUS_SESSION_BUS_ADDRESS", bus.address}}});
        launch.arguments.front() = protocol::programPath(protocol::Program::Console);
        const RunningCommand console(std::move(launch));
        QVERIFY(eventually([&] { return !surfaceWithKeyboard(console).isEmpty() && isMostlyLight(bed); }));
        const QString window = surfaceWithKeyboard(console);

        QDBusMessage dark = QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                       "org.freedesktop.portal.Settings", "SettingChanged");
        dark << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(1U));
        QVERIFY(bus.join().send(dark));
        QVERIFY(eventually([&] { return !isMostlyLight(bed); }));

        McpClient agent(bed);
        const auto call = agent.start("run_command", {{"command", "true"}});
        QVERIFY(eventually([&] { return surfaceWithKeyboard(console) != window; }));
        press("super+Tab");
        QVERIFY(eventually([&] { return surfaceWithKeyboard(console) == window; }));
        press("ctrl+r");
        QVERIFY(eventually([&] { return surfaceWithKeyboard(console) != window; }));
        QVERIFY(eventually([&] {
            press("Return");
            return bed.pendingRequests().empty();
        }));
        QCOMPARE(textAt(agent.finish(call).facts, "rule"), "consent.denied");
    }
};
GATEHOUSE_TEST(WaylandTest)

} // namespace gatehouse::test

#include "wayland_test.moc"
