#pragma once

#include "broker/protocol/consent.h"

#include <QWidget>

namespace gatehouse::ui {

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

    /// The agent's reason, boxed and labelled as unverified.
    static QWidget* makeClaim(const protocol::ConsentRequest& request, int lines = 4);

private:
    QLayout* makeHeadline(const RequestWords& words);
    QLayout* makeFacts(const protocol::ConsentRequest& request, const RequestWords& words);
    static QWidget* makeWarning(const std::string& warning);

    Label* m_stakes;
    Label* m_count;
};

} // namespace gatehouse::ui
