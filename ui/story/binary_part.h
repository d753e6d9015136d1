#pragma once

#include "broker/audit/server_result.h"

#include <QCoreApplication>
#include <QWidget>

namespace gatehouse::ui {

/// What a server gave that is not text: its kind and size. A picture is decoded only when the person asks,
/// since this is also the program that approves requests.
class BinaryPart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BinaryPart)

public:
    explicit BinaryPart(const audit::ServerResult::Part& part);

private:
    QWidget* makePicture(const QByteArray& bytes, const char* format) const;
};

} // namespace gatehouse::ui
