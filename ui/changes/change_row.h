#pragma once

#include "ui/changes/change_model.h"

namespace gatehouse::ui {

/// What one row of the tree says, all of it escaped.
struct ChangeRow {
    Q_DECLARE_TR_FUNCTIONS(ChangeRow)

public:
    ChangeRow(const ChangeModel& model, const QModelIndex& index);

    /// For a screen reader or a tooltip.
    QString inWords() const;

    QString icon;
    Tone tone = Tone::Muted;
    Phrase name;
    Phrase note;    ///< On the right.
    Phrase lines;   ///< Right of that.
    QString reason; ///< On a line of its own.

private:
    void describeGroup(const ChangeModel& model, const QModelIndex& index);
    void describeItem(const ChangeModel& model, const ChangeTree::Node& node);
};

} // namespace gatehouse::ui
