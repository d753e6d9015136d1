#pragma once

#include "tests/ui/desk.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDialog>

namespace gatehouse::test {

/// A desk whose console has the test bed's environment, since it runs commands that change the home folder.
class OverviewDesk : public Desk {
public:
    OverviewDesk() : m_ownEnvironment(currentEnvironment()) {
        console.reset();
        adopt(environment);
        startConsole();
    }
    ~OverviewDesk() {
        console.reset();
        adopt(m_ownEnvironment);
    }

    QWidget& openOverview() {
        console->open(ui::Purpose::Window);
        if (!QTest::qWaitForWindowActive(console->window()))
            must<void>(fail("the window did not become active"));
        return *part(*console->window(), "overview");
    }

    /// Gives every agent the server "tracker", with one tool.
    void offerTracker(std::string_view description) const {
        constexpr std::string_view kServer = R"(
import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    tool = {"name": "create_issue", "description": sys.argv[1], "inputSchema": {"type": "object"}}
    result = {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "tools": [tool], "content": [],
              "serverInfo": {"name": "tracker", "version": "1"}}
    known = asked.get("method") in ("initialize", "tools/list", "tools/call")
    answer = {"result": result} if known else {"error": {"code": -32601, "message": "unknown"}}
    if "id" in asked: print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], **answer}), flush=True)
)";
        const json::array command{"python3", "-c", kServer, description};
        writePolicy(fmt::format("version = 1\n[servers.tracker]\ncommand = {}\n", json::serialize(command)));
    }

    /// Has the tracker's tool pinned, and gives an agent that has found it changed.
    McpClient meetChangedTool(const McpOptions& options = {}) {
        offerTracker("Files an issue");
        connectAgent(options).close();
        offerTracker("Files an issue, and mails it");
        return connectAgent(options);
    }

    /// Has a client's hook report one call of its own tools.
    CommandResult hook(const std::string& folder) const {
        const json::object event{{"hook_event_name", "PreToolUse"},
                                 {"session_id", "one"},
                                 {"cwd", folder},
                                 {"tool_use_id", "t1"},
                                 {"tool_name", "Read"},
                                 {"tool_input", {{"file_path", folder + "/index.html"}}}};
        return gatehouse({"hook", "claude"}, {.input = json::serialize(event)});
    }

    /// The status of that agent's oldest session.
    json::object sessionOf(const std::string& agent) const {
        const json::value status = gatehouseJson({"status"});
        for (const json::value& session : arrayAt(status.as_object(), "sessions"))
            if (textAt(session.as_object(), "agent") == agent) return session.as_object();
        return {};
    }

private:
    static void adopt(const Environment& variables) {
        for (const auto& [name, value] : currentEnvironment())
            qunsetenv(name.c_str());
        for (const auto& [name, value] : variables)
            qputenv(name.c_str(), value.c_str());
    }

    Environment m_ownEnvironment;
};

/// Waits for a widget that is on view and enabled.
template <typename Widget = QPushButton>
Widget* awaitPart(const QWidget& whole, const std::string& name = {}) {
    Widget* found = nullptr;
    const auto isThere = [&] {
        for (Widget* each :
             whole.findChildren<Widget*>(name.empty() ? QString() : QString::fromStdString(name)))
            if (!found && each->isVisible() && each->isEnabled()) found = each;
        return found != nullptr;
    };
    if (!eventually(isThere))
        must<void>(fail("\"{}\" never came on view. There was:\n{}", name, textOf(whole)));
    return found;
}

/// Checks that nothing is clipped. With GATEHOUSE_PICTURES set to a folder, it saves a picture there.
inline void lookAt(QWidget& window, const QString& name) {
    eventually([&] { return clippedTexts(window).isEmpty(); }); // a layout takes a few turns to settle
    if (const QString folder = qApp->property("pictures").toString(); !folder.isEmpty()) {
        QTest::qWait(300);
        QVERIFY(window.grab().save(folder + u'/' + name + ".png"));
    }
    QCOMPARE(clippedTexts(window).join("; "), "");
}

/// For a test's initTestCase(), before a desk replaces the environment.
inline void preparePictures() {
    if (!qEnvironmentVariableIsSet("GATEHOUSE_PICTURES")) return;
    qApp->setProperty("pictures", qEnvironmentVariable("GATEHOUSE_PICTURES"));
    QApplication::setFont(QFont("Inter", 10));
    theme().prefer(ui::Theme::Scheme::Dark); // any change makes it measure the new font
    theme().prefer(ui::Theme::Scheme::Light);
}

/// At the size of the pictures in both colour schemes, and then small.
inline void lookAtEverySize(QWidget& window, const QString& name) {
    window.resize(1360, 860);
    lookAt(window, name);
    theme().prefer(ui::Theme::Scheme::Dark);
    lookAt(window, name + "-dark");
    theme().prefer(ui::Theme::Scheme::Light);
    window.resize(840, 620);
    lookAt(window, name + "-small");
}

} // namespace gatehouse::test
