#include "tests/ui/desk.h"

#include "ui/insights/call_model.h"
#include "ui/insights/call_table.h"
#include "ui/look/language.h"
#include "ui/window/main_window.h"

#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QTableView>
#include <QTextEdit>
#include <QTreeView>

namespace gatehouse::test {
namespace {

class ConsoleApplication : public QApplication {
public:
    using QApplication::QApplication;
    ui::Language english{{"en"}};
    ui::Theme theme;
};

const bool kUsesWidgets = useApplication([](int& count, char** words) {
    // Never the desktop of whoever runs the tests, unless they name its platform.
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("GATEHOUSE_TEST_PLATFORM", "offscreen:configfile=" SCREEN_FILE).toUtf8());
    qputenv("HOME", "/"); // so that no scratch path is shown as "~"
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    return std::make_unique<ConsoleApplication>(count, words);
});

bool isControl(const QWidget* widget) {
    return qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget) ||
           qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QTextEdit*>(widget) ||
           qobject_cast<const QPlainTextEdit*>(widget) || widget->inherits("gatehouse::ui::ActivityChart") ||
           qobject_cast<const QTableView*>(widget) || qobject_cast<const QTreeView*>(widget) ||
           widget->inherits("gatehouse::ui::DiffView");
}

} // namespace

Desk::Desk() {
    startConsole();
}

void Desk::startConsole() {
    console.emplace(home(), [this] { return m_now; });
}

McpClient Desk::connectAgent(const McpOptions& options) {
    McpClient agent(*this, options);
    // The handshake needs no broker, so only this reply says that none could start.
    if (const json::object reply = agent.request("tools/list"); reply.contains("error"))
        must<void>(fail("the agent got no tools: {}", json::serialize(reply)));
    if (console && !eventually([&] { return console->link().state() == ui::BrokerLink::State::Online; }))
        must<void>(fail("the console did not find the broker: {}", console->link().problem()));
    return agent;
}

McpClient::RequestId Desk::askForFolder(McpClient& agent, const std::string& name,
                                        const std::string& reason) const {
    return agent.start("request_access",
                       {{"capability", "fs.read"}, {"target", folder("home/" + name)}, {"reason", reason}});
}

ui::ConsentDialog& Desk::awaitDialog(const QString& words) {
    ui::ConsentDialog& dialog = console->dialog();
    const auto isShown = [&] {
        return dialog.isVisible() && part<QLabel>(dialog, "headline")->text().contains(words);
    };
    if (!eventually(isShown)) must<void>(fail("no dialog came about \"{}\"", words.toStdString()));
    dialog.review();
    if (!QTest::qWaitForWindowActive(&dialog)) must<void>(fail("the dialog did not become active"));
    QCoreApplication::processEvents();
    return dialog;
}

ui::ConsentDialog& Desk::pretendRequest(const protocol::ConsentRequest& request) {
    if (!eventually([&] { return console->link().state() != ui::BrokerLink::State::Connecting; }))
        must<void>(fail("the console is still looking for a broker"));
    Q_EMIT console->link().requested(request);
    return awaitDialog();
}

QWidget& Desk::openWindow() {
    const bool isFirst = console->window() == nullptr;
    console->open(ui::Purpose::Window);
    if (isFirst) console->window()->showCall({}); // most tests are about Sandbox Insights
    if (!QTest::qWaitForWindowActive(console->window())) must<void>(fail("the window did not become active"));
    return *console->window();
}

void Desk::pass(Duration time) {
    m_now += time;
}

void Desk::answer(const char* button) {
    auto* wanted = part<QPushButton>(console->dialog(), button);
    const auto isReady = [&] {
        pass(ui::ConsentDialog::kAllowDelay);
        return wanted->isEnabled();
    };
    if (!eventually(isReady)) must<void>(fail("\"{}\" was never enabled", button));
    click(wanted);
}

ui::Theme& theme() {
    return static_cast<ConsoleApplication*>(qApp)->theme;
}

void askAboutCommands(const Testbed& bed) {
    bed.writePolicy("version = 1\n[[rules]]\nid = \"careful\"\ncapability = \"exec\"\nmatch = "
                    "\"*\"\ndecision = \"ask\"\n");
}

std::string textOf(const QWidget& whole) {
    QStringList lines;
    for (const QWidget* widget : whole.findChildren<QWidget*>()) {
        if (!widget->isVisible()) continue;
        if (const auto* label = qobject_cast<const QLabel*>(widget)) lines.append(label->text());
        if (const auto* box = qobject_cast<const QTextEdit*>(widget)) lines.append(box->toPlainText());
        if (const auto* box = qobject_cast<const QPlainTextEdit*>(widget)) lines.append(box->toPlainText());
    }
    return lines.join(u'\n').toStdString();
}

void awaitText(const QWidget& whole, std::string_view words) {
    if (!eventually([&] { return textOf(whole).contains(words); }))
        must<void>(fail("\"{}\" never came on view. There was:\n{}", words, textOf(whole)));
}

void click(QWidget* widget) {
    // A radio button takes clicks only on its circle and its text.
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
}

const QWidget& selectCall(QWidget& window, const std::string& action) {
    auto* table = part<ui::CallTable>(window);
    QModelIndexList found;
    const auto isListed = [&] {
        const QModelIndex top = table->model()->index(0, ui::CallModel::ActionColumn);
        found =
            table->model()->match(top, Qt::DisplayRole, QString::fromStdString(action), 1, Qt::MatchExactly);
        return !found.isEmpty();
    };
    if (!eventually(isListed)) must<void>(fail("no row says \"{}\"", action));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(found.first()).center());
    return *part(window, "story");
}

QStringList unreachableControls(QWidget& window) {
    QSet<const QWidget*> reached;
    for (int presses = 0; presses < 80; ++presses) {
        QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        reached.insert(window.focusWidget());
    }
    QStringList problems;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!isControl(widget) || !widget->isVisible() || !widget->isEnabled()) continue;
        const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        const auto* choice = qobject_cast<QRadioButton*>(widget); // arrow keys lead on from the checked one
        if (name.isEmpty())
            problems.append(QString("a %1 has no name").arg(widget->metaObject()->className()));
        if (!reached.contains(choice ? choice->group()->checkedButton() : widget))
            problems.append(QString("Tab skips \"%1\"").arg(name));
    }
    return problems;
}

QStringList clippedTexts(const QWidget& window) {
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        if (!widget->isVisible() || text.isEmpty() || widget->window() != &window) continue;
        const QSize needed = widget->hasHeightForWidth() ? QSize(0, widget->heightForWidth(widget->width()))
                                                         : widget->minimumSizeHint();
        const bool sticksOut = widget->mapTo(&window, widget->rect().topRight()).x() >= window.width();
        if (sticksOut || needed.width() > widget->width() || needed.height() > widget->height())
            clipped.append(text);
    }
    return clipped;
}

} // namespace gatehouse::test
