#pragma once

#include "ui/overview/command_run.h"
#include "ui/overview/section.h"

namespace gatehouse::ui {

/// The agent clients on this machine, each with Connect or Disconnect. It looks anew whenever it comes on
/// view.
class ClientList : public Section {
    Q_OBJECT

public:
    explicit ClientList(const protocol::Home& home);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QFrame* makeClientRow(const json::object& client);
    void look();
    void present(const Result<json::value>& clients);

    protocol::Home m_home;
    CommandRun m_run;
    QFrame* m_other;
    json::value m_listed;
};

} // namespace gatehouse::ui
