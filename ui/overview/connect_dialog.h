#pragma once

#include "ui/common/sheet.h"
#include "ui/overview/command_run.h"

class QCheckBox;

namespace gatehouse::ui {

/// Connects or disconnects one client: first what would change, and after a yes, what came of it.
class ConnectDialog : public Sheet {
    Q_OBJECT

public:
    enum class Action { Connect, Disconnect };
    struct Client {
        QString id;
        QString name;
    };

    /// Shows itself.
    ConnectDialog(const protocol::Home& home, Client client, Action action, QWidget* parent);

    /// Does nothing while the client's files are being changed.
    void reject() override;

private:
    enum class Step { Preview, Apply };

    void run(Step step);
    void showOutcome(Step step, const Result<json::value>& outcome);
    QString verdict(Step step, bool changed) const;
    static QWidget* makeReport(Step step, const json::object& outcome);

    Client m_client;
    Action m_action;
    CommandRun m_run;
    bool m_applying = false;
    Banner* m_status;
    QWidget* m_busy;
    QCheckBox* m_hooks;
    QScrollArea* m_report;
    QPushButton* m_close;
    QPushButton* m_confirm;
};

} // namespace gatehouse::ui
