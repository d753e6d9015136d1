#pragma once

#include "sandbox/os/json.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;

namespace gatehouse::ui {

/// Picks the arguments to whose present values a remembered answer is limited.
class ArgumentChoice : public QWidget {
    Q_OBJECT

public:
    ArgumentChoice();

    /// Offers these, none of them ticked. Without any it hides.
    void reset(const json::object& arguments);
    std::vector<std::string> chosen() const;

Q_SIGNALS:
    void changed();

private:
    QGridLayout* m_grid;
    std::vector<std::pair<std::string, QCheckBox*>> m_boxes;
};

} // namespace gatehouse::ui
