#pragma once

#include <QFrame>

class QPushButton;

namespace gatehouse::ui {

class BrokerLink;
class Label;
class LogCheck;

/// The state of the broker, its sandboxes and the log, in one line.
class StatusBar : public QFrame {
    Q_OBJECT

public:
    StatusBar(BrokerLink& link, const LogCheck& check);

private:
    void showBroker();
    void showLog();

    const BrokerLink& m_link;
    const LogCheck& m_check;
    Label* m_broker;
    QPushButton* m_start;
    Label* m_sessions;
    Label* m_log;
};

} // namespace gatehouse::ui
