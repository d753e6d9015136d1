#pragma once

#include "ui/common/background.h"
#include "ui/overview/autostart.h"
#include "ui/overview/section.h"

class QCheckBox;

namespace gatehouse::ui {

/// The switch for starting at login.
class LoginCard : public Section {
    Q_OBJECT

public:
    explicit LoginCard(const protocol::Home& home);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Writes or removes the entry if that is wanted, and makes the switch show how things are.
    void reconcile(std::optional<bool> wanted);

    Autostart m_autostart;
    QCheckBox* m_switch;
    Label* m_words;
    int m_rounds = 0;
    Background m_background;
};

} // namespace gatehouse::ui
