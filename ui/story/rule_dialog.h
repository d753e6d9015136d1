#pragma once

#include "broker/audit/diagnosis.h"
#include "ui/common/background.h"

#include <QDialog>

namespace gatehouse::ui {

class Banner;
class GuardedButton;

/// Shows a rule whole, and adds it to the person's policy once they confirm. Accepted means added.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    RuleDialog(protocol::Home home, policy::Subject subject, audit::Block block, QWidget* parent);

    /// Does nothing while the rule is being written: that cannot be taken back, and may yet fail.
    void reject() override;

private:
    QWidget* makeText();
    void write();

    const protocol::Home m_home;
    const policy::Subject m_subject;
    const audit::Block m_block;
    Banner* m_trouble;
    GuardedButton* m_confirm;
    bool m_isWriting = false;
    Background m_background;
};

} // namespace gatehouse::ui
