#pragma once

#include "ui/common/phrase.h"

#include <QGridLayout>

namespace gatehouse::ui {

/// Names on the left, values on the right.
class FactList : public QGridLayout {
public:
    explicit FactList(int nameWidth);

    void add(const QString& name, const Phrase& value);
    void add(const QString& name, QWidget* value, int nameInset = 0);
    void add(QWidget* name, QWidget* value);
};

} // namespace gatehouse::ui
