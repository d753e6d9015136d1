#pragma once

#include "broker/protocol/consent.h"

#include <QWidget>

namespace gatehouse::ui {

class FactList;
class Label;
class RequestWords;

/// One request: its effect, any warning, what Gatehouse knows and what the agent claims.
class RequestView : public QWidget {
    Q_OBJECT

public:
    explicit RequestView(const protocol::ConsentRequest& request);

    /// How many identical calls wait. Moves nothing.
    void setCount(std::int64_t count);

    /// Takes back the words that are true only while it waits.
    void markEnded();

    /// False while the end of an unsandboxed command, of a call's arguments or of a tool's change is scrolled
    /// out of sight, or any of them is behind "Show all".
    bool showsAllToBeRead() const;

    static QWidget* makeWarning(const std::string& warning);

    /// The agent's reason, boxed and labelled as unverified.
    static QWidget* makeClaim(const protocol::ConsentRequest& request, int lines = 4);

private:
    QLayout* makeHeadline(const RequestWords& words);
    QLayout* makeWholeCommand(const protocol::ConsentRequest& request);
    QLayout* makeArguments(const protocol::ConsentRequest& request);
    QWidget* makeToolChange(const protocol::ToolChange& change);
    QLayout* makeFacts(const protocol::ConsentRequest& request, const RequestWords& words);
    static void addRecipients(FactList& facts, const protocol::ConsentRequest& request,
                              const RequestWords& words);
    static void addTexts(FactList& facts, const protocol::ConsentRequest& request);
    static QWidget* makeHookedNotice(const protocol::ConsentRequest& request);
    static QWidget* makeQuote(const QString& title, const std::string& text, int lines);

    Label* m_stakes = nullptr; ///< None where a DangerBand has the headline.
    Label* m_count;
    QList<QWidget*> m_toBeRead;
    bool m_showsOneOfSeveral; ///< Calls that want one host merge, whatever their commands.
};

} // namespace gatehouse::ui
