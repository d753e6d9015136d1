#pragma once

#include "ui/changes/listing.h"
#include "ui/common/background.h"
#include "ui/insights/log_source.h"

#include <QFrame>

class QTableWidget;

namespace gatehouse::ui {

class Label;

/// The calls behind what is selected, oldest first. Each leads to its story.
class CallList : public QFrame {
    Q_OBJECT

public:
    explicit CallList(const protocol::Home& home);

    void present(const Choice& choice);
    void logGrew();

Q_SIGNALS:
    void callWanted(const std::string& call);

private:
    void load();
    void fill(std::vector<CallRow> rows);

    std::vector<std::string> m_calls;
    std::vector<CallRow> m_rows;
    bool m_loading = false;
    Label* m_title;
    QTableWidget* m_table;
    LogSource m_source;
    Background m_background;
};

} // namespace gatehouse::ui
