#pragma once

#include "broker/audit/blind_spots.h"
#include "ui/common/parts.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// Says what a search for a path cannot have found, so that a short list does not pass for proof.
class PathNote : public Banner {
    Q_DECLARE_TR_FUNCTIONS(PathNote)

public:
    void present(const std::string& path, const audit::BlindSpots& spots);
};

} // namespace gatehouse::ui
