#include "tests/ui/overview/overview_desk.h"
#include "tests/ui/overview/private_bus.h"
#include "ui/window/notifier.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusContext>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QSignalSpy>
#include <QStandardPaths>

#include <csignal>

namespace gatehouse::test {

/// The desktop's side of notifications.
class NotificationService : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    struct Shown {
        QString summary;
        QString body;
        QStringList actions;
    };

    NotificationService(QDBusConnection bus, QStringList capabilities)
        : m_capabilities(std::move(capabilities)) {
        bus.registerObject("/org/freedesktop/Notifications", this,
                           QDBusConnection::ExportAllSlots | QDBusConnection::ExportAllSignals);
        bus.registerService("org.freedesktop.Notifications");
    }

    std::map<uint, Shown> shown;

    // NOLINTBEGIN(readability-identifier-naming): the interface names them
public Q_SLOTS:
    QStringList GetCapabilities() const { return m_capabilities; }
    uint Notify(const QString& /*app*/, uint replaces, const QString& /*icon*/, const QString& summary,
                const QString& body, const QStringList& actions, const QVariantMap& /*hints*/,
                int /*timeout*/) {
        const uint id = replaces != 0 ? replaces : ++m_lastId;
        shown[id] = {summary, body, actions};
        return id;
    }
    void CloseNotification(uint id) { shown.erase(id); }

Q_SIGNALS:
    void ActionInvoked(uint id, const QString& action);
    // NOLINTEND(readability-identifier-naming)

private:
    QStringList m_capabilities;
    uint m_lastId = 0;
};

/// The desktop's side of a tray.
class TrayService : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.kde.StatusNotifierWatcher")
    Q_PROPERTY(bool IsStatusNotifierHostRegistered READ hasHost)

public:
    explicit TrayService(const QDBusConnection& bus) : m_bus(bus) {
        m_bus.registerObject("/StatusNotifierWatcher", this,
                             QDBusConnection::ExportAllSlots | QDBusConnection::ExportAllProperties);
        m_bus.registerService("org.kde.StatusNotifierWatcher");
    }

    static bool hasHost() { return true; }
    bool hasIcon() const { return !m_item.isEmpty(); }

    /// The menu's entries, by their text.
    QMap<QString, int> menu() const {
        QMap<QString, int> entries;
        const QVariantList layout = ask("GetLayout", {0, -1, QStringList()});
        if (layout.size() < 2) return entries;
        for (const QVariant& child : readItem(layout[1]).children) {
            const Item item = readItem(child);
            entries[item.properties.value("label").toString()] = item.id;
        }
        return entries;
    }
    void choose(const QString& entry) const {
        ask("Event", {menu().value(entry), QString("clicked"), QVariant::fromValue(QDBusVariant(0)), 0U});
    }

public Q_SLOTS:
    // NOLINTNEXTLINE(readability-identifier-naming): the interface names it
    void RegisterStatusNotifierItem(const QString& /*service*/) { m_item = message().service(); }

private:
    struct Item {
        int id = 0;
        QVariantMap properties;
        QVariantList children;
    };

    static Item readItem(const QVariant& packed) {
        Item item;
        const auto fields = packed.value<QDBusArgument>();
        fields.beginStructure();
        fields >> item.id >> item.properties >> item.children;
        fields.endStructure();
        return item;
    }

    QVariantList ask(const QString& method, const QVariantList& arguments) const {
        QDBusMessage call =
            QDBusMessage::createMethodCall(m_item, "/MenuBar", "com.canonical.dbusmenu", method);
        call.setArguments(arguments);
        return m_bus.call(call, QDBus::BlockWithGui).arguments();
    }

    QDBusConnection m_bus;
    QString m_item;
};

/// Notifications, the tray, and starting with no window.
class DesktopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty()) QSKIP("it needs the package dbus");
    }

    void agentTextStaysText_data() {
        QTest::addColumn<QStringList>("capabilities");
        QTest::addColumn<QString>("expected");
        QTest::newRow("markup") << QStringList{"body-markup"} << "&lt;b&gt;&amp;%2 wants";
        QTest::newRow("plain") << QStringList{"body"} << "<b>&%2 wants";
    }
    void agentTextStaysText() {
        QFETCH(QStringList, capabilities);
        QFETCH(QString, expected);
        OverviewDesk desk;
        PrivateBus bus(desk);
        NotificationService service(bus.join(), capabilities);
        desk.console->joinDesktop(bus.join());
        McpClient agent = desk.connectAgent({.agent = "<b>&%2"});
        desk.askForFolder(agent, "notes");
        QVERIFY(eventually([&] { return service.shown.size() == 1; }));
        VERIFY_CONTAINS(service.shown[1].body.toStdString(), expected.toStdString());
        QCOMPARE(service.shown[1].summary, "Gatehouse needs your answer");
        QVERIFY(service.shown[1].actions.isEmpty());
    }

    void aNotificationReviewsOrDeniesAndNeverAllows() {
        OverviewDesk desk;
        PrivateBus bus(desk);
        NotificationService service(bus.join(), {"actions"});
        desk.console->joinDesktop(bus.join());
        McpClient agent = desk.connectAgent();
        const auto first = desk.askForFolder(agent, "first");
        desk.awaitDialog("first");
        for (const char* name : {"second", "third", "fourth"}) {
            const std::size_t before = desk.pendingRequests().size();
            desk.askForFolder(agent, name);
            QVERIFY(eventually([&] { return desk.pendingRequests().size() > before; }));
        }
        awaitText(desk.console->dialog(), "1 of 4");
        QVERIFY(eventually([&] { return service.shown.size() == ui::Notifier::kMostShown; }));
        QCOMPARE(service.shown[2].actions.join(u' '), "default Review review Review deny Deny");

        QVERIFY(eventually([&] {
            Q_EMIT service.ActionInvoked(2, "allow");
            return textOf(desk.console->dialog()).contains("2 of 4");
        }));
        QCOMPARE(desk.pendingRequests().size(), 4U);
        Q_EMIT service.ActionInvoked(1, "deny");
        QVERIFY(eventually([&] { return !service.shown.contains(1) && service.shown.contains(4); }));
        QVERIFY(!flagAt(agent.finish(first).facts, "granted"));
    }

    void anAlertIsAnnouncedAndLeadsToInsights() {
        OverviewDesk desk;
        PrivateBus bus(desk);
        NotificationService service(bus.join(), {"actions"});
        desk.console->open(ui::Purpose::Hidden);
        desk.console->joinDesktop(bus.join());
        const QSignalSpy finished(&*desk.console, &ui::Console::finished);
        const McpClient agent = desk.meetChangedTool();
        QVERIFY(eventually([&] { return service.shown.size() == 1; }));
        VERIFY_CONTAINS(service.shown[1].body.toStdString(), "The server tracker changed its tool");
        QVERIFY(!desk.console->window() && finished.isEmpty());
        Q_EMIT service.ActionInvoked(1, "default");
        QVERIFY(eventually([&] { return desk.console->window() != nullptr; }));
        QVERIFY(part<QPushButton>(*desk.console->window(), "insightsPlace")->isChecked());

        desk.console->window()->close(); // and this desktop has no tray
        QVERIFY(eventually([&] { return !finished.isEmpty(); }));
    }

    void theTrayKeepsTheConsoleCountsRequestsAndQuits() {
        const std::string xvfb = QStandardPaths::findExecutable("Xvfb").toStdString();
        const std::string xdotool = QStandardPaths::findExecutable("xdotool").toStdString();
        if (xvfb.empty() || xdotool.empty()) QSKIP("it needs the packages xvfb and xdotool");
        OverviewDesk desk;
        desk.console.reset();
        RunningCommand screen(Launch{{xvfb, "-displayfd", "1", "-nolisten", "tcp"}, desk.environment});
        const auto closeScreen = qScopeGuard([&] {
            screen.process().signal(SIGTERM); // so that it removes its socket
            screen.finish();
        });
        QVERIFY(eventually([&] { return screen.out().ends_with('\n'); }));
        PrivateBus bus(desk);
        const TrayService tray(bus.join());
        const std::string display = ':' + screen.out().substr(0, screen.out().size() - 1);
        Launch launch = desk.launch({"--hidden"}, {.variables = {{"DISPLAY", display},
                                                                 {"QT_QPA_PLATFORM", "xcb"},
                                                                 {"DBUS_SESSION_BUS_ADDRESS", bus.address}}});
        launch.arguments.front() = protocol::programPath(protocol::Program::Console);
        RunningCommand console(launch);
        QVERIFY2(eventually([&] { return tray.hasIcon(); }), console.err().c_str());
        QVERIFY(eventually([&] { return tray.menu().contains("No request is waiting"); }));
        QCOMPARE(RunningCommand(launch).finish().status, 0); // a second one hands over

        const auto onWindow = [&](std::vector<std::string> steps) {
            steps.insert(steps.begin(), {xdotool, "search", "--onlyvisible", "--name", "^Gatehouse"});
            return RunningCommand(Launch{std::move(steps), {{"DISPLAY", display}}}).finish().status == 0;
        };
        QVERIFY(!onWindow({}));
        tray.choose("Open Gatehouse");
        QVERIFY(eventually([&] { return onWindow({}); }));
        QVERIFY(eventually([&] {
            onWindow({"windowfocus", "key", "ctrl+w"});
            return !onWindow({});
        }));

        McpClient agent = desk.connectAgent();
        desk.askForFolder(agent, "notes");
        QVERIFY(eventually([&] { return tray.menu().contains("1 request is waiting"); }));
        tray.choose("Quit the console");
        QCOMPARE(console.finish().status, 0);
        QCOMPARE(desk.pendingRequests().size(), 1U);
    }
};
GATEHOUSE_TEST(DesktopTest)

} // namespace gatehouse::test

#include "desktop_test.moc"
