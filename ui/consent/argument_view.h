#pragma once

#include "broker/protocol/outline.h"

#include <QCoreApplication>
#include <QFrame>

namespace gatehouse::ui {

/// All of a call's arguments, by name. They have a frame, so that none can pass for a fact of ours.
class ArgumentView : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ArgumentView)

public:
    explicit ArgumentView(const json::object& arguments);

private:
    QLayout* makeList(std::vector<protocol::Field> fields);
};

} // namespace gatehouse::ui
