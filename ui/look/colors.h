#pragma once

#include "ui/look/tone.h"

#include <QColor>

// Every colour comes from the application's palette at the moment it is asked for.
namespace gatehouse::ui {

enum class Surface { Card, Page, Sidebar, Line, Outline };

QColor colorOf(Surface surface);

/// For text and icons: readable on every surface.
QColor colorOf(Tone tone);

/// A card with a little of the tone in it.
QColor tintOf(Tone tone, float strength = 0.11F);

/// The accent as a background for white text.
QColor accentFill();

QColor blend(const QColor& from, const QColor& to, float share);
bool isDark(const QColor& color);

} // namespace gatehouse::ui
