#pragma once

#include "ui/overview/command_run.h"
#include "ui/overview/section.h"

namespace gatehouse::ui {

/// What `gatehouse doctor` finds, with each fix. It runs when it first comes on view.
class MachineCheck : public Section {
    Q_OBJECT

public:
    explicit MachineCheck(const protocol::Home& home);

protected:
    void showEvent(QShowEvent* event) override;

private:
    static QString checkName(const std::string& name);
    QFrame* makeFinding(const json::object& finding);
    void check();
    void present(const Result<json::value>& report);

    CommandRun m_run;
    QPushButton* m_again;
    bool m_begun = false;
};

} // namespace gatehouse::ui
