#pragma once

#include "broker/protocol/consent.h"
#include "broker/protocol/outline.h"

#include <QCoreApplication>
#include <QWidget>

namespace gatehouse::ui {

class FactList;

/// How a tool differs from its pin: each part that changed, as it was and as it is.
class ToolDifference : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ToolDifference)

public:
    explicit ToolDifference(const protocol::ToolChange& change);

private:
    static QString titleOf(const protocol::Difference& difference);
    static void addSides(FactList& sides, const protocol::Difference& difference);
};

} // namespace gatehouse::ui
