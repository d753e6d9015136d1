#pragma once

#include "ui/look/tone.h"

#include <QIcon>

namespace gatehouse::ui {

/// resources/icons/NAME.svg, tinted when it is drawn: it follows the palette, and is sharp at any scale.
QIcon iconOf(const QString& name, Tone tone = Tone::Muted);

} // namespace gatehouse::ui
