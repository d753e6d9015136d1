#pragma once

#include "tests/support/mcp_client.h"
#include "tests/support/suite.h"
#include "ui/look/theme.h"
#include "ui/window/console.h"

#include <QPushButton>

namespace gatehouse::test {

/// A real console on a test bed, with a clock that only the test moves.
class Desk : public Testbed {
public:
    Desk();

    void startConsole();

    /// Starts the broker, and waits until the console has found it.
    McpClient connectAgent(const McpOptions& options = {});

    /// Makes the folder ~/NAME, and has `agent` ask to read it.
    McpClient::RequestId askForFolder(McpClient& agent, const std::string& name,
                                      const std::string& reason = "To look") const;

    /// The dialog, once it is on view with `words` in its headline.
    ui::ConsentDialog& awaitDialog(const QString& words = {});

    /// Shows a request that no broker made.
    ui::ConsentDialog& pretendRequest(const protocol::ConsentRequest& request);

    /// Opens the window, and waits until it is active.
    QWidget& openWindow();

    void pass(Duration time);

    /// Lets the delay pass, and presses the dialog's "allow" or "deny".
    void answer(const char* button);

    std::optional<ui::Console> console;

private:
    ui::Instant m_now;
};

ui::Theme& theme();

/// Makes a policy under which every command needs a yes.
void askAboutCommands(const Testbed& bed);

template <typename Widget = QWidget>
Widget* part(const QWidget& whole, const char* name = nullptr) {
    auto* found = whole.findChild<Widget*>(name ? QString(name) : QString());
    if (!found)
        must<void>(fail("there is no widget \"{}\"", name ? name : Widget::staticMetaObject.className()));
    return found;
}

/// The text of every label and text box on view in `whole`, a line for each.
std::string textOf(const QWidget& whole);

/// Waits until textOf(whole) holds `words`.
void awaitText(const QWidget& whole, std::string_view words);

void click(QWidget* widget);

/// Clicks the row of Sandbox Insights that says `action`, and gives the detail pane.
const QWidget& selectCall(QWidget& window, const std::string& action);

/// The controls on view that have no accessible name, or that Tab does not reach.
QStringList unreachableControls(QWidget& window);

/// The texts on view that do not fit their widget or the window.
QStringList clippedTexts(const QWidget& window);

} // namespace gatehouse::test
