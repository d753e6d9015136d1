#pragma once

#include "ui/overview/command_run.h"
#include "ui/overview/section.h"

namespace gatehouse::ui {

/// Starts `gatehouse demo`, which opens a console of its own.
class DemoCard : public Section {
    Q_OBJECT

public:
    explicit DemoCard(const protocol::Home& home);

private:
    void toggle();
    void showState(const QString& trouble = {});

    CommandRun m_run;
    Label* m_words;
    QPushButton* m_button;
};

} // namespace gatehouse::ui
