#pragma once

class QObject;
class QWidget;

// What a window manager does on X11, and a Wayland compositor may not.
namespace gatehouse::ui {

/// Shows a window in front and gives it the keyboard. Only for when the person has asked for it.
void bringForward(QWidget& window);

/// While `owner` lives, each dialog on Wayland has an edge. Qt's own frame there has neither edge nor shadow,
/// so a dialog would melt into the window behind it.
void outlineDialogs(QObject& owner);

} // namespace gatehouse::ui
