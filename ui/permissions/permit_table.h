#pragma once

#include "ui/permissions/permit.h"

#include <QTableView>

#include <memory>

namespace gatehouse::ui {

class PermitModel;

/// A list of permits, two lines each. It draws only the rows on view.
class PermitTable : public QTableView {
public:
    PermitTable();

    /// Lists those that have every word of `filter`, and keeps the selection and the place.
    void list(std::shared_ptr<const Permits> permits, const QString& filter);

    /// Null if none is.
    const Permit* selected() const;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    PermitModel* m_model;
};

} // namespace gatehouse::ui
