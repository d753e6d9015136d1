#pragma once

#include "ui/common/phrase.h"

#include <QBoxLayout>
#include <QFrame>

class QPushButton;
class QScrollArea;

// Small pieces that every page is built from. A `role` picks a look in console.qss.
namespace gatehouse::ui {

class Label;

QFrame* makeFrame(const char* role);
QFrame* makeRule(Qt::Orientation orientation);
Label* makeHeading(const QString& text);

/// A button that Enter presses only while it has the focus.
QPushButton* makeButton(const QString& text, const char* role = nullptr);

/// Scrolls `content` up and down.
QScrollArea* makeScroller(QWidget* content, const QString& accessibleName);

QHBoxLayout* makeRow(QWidget* parent = nullptr, int spacing = 8, QMargins margins = {});
QVBoxLayout* makeColumn(QWidget* parent = nullptr, int spacing = 8, QMargins margins = {});

void setRole(QWidget* widget, const char* role);

/// Makes Tab follow the layout, also through widgets that were added after their neighbours.
void orderTabsByLayout(QWidget* window);

/// A tinted box with an icon, a message and room for buttons.
class Banner : public QFrame {
public:
    Banner();

    void say(Tone tone, const QString& icon, const Phrase& message);
    QPushButton* addButton(const QString& text);

private:
    Label* m_message;
};

/// Stands where a list would be, and says what to do next.
class EmptyState : public QWidget {
public:
    EmptyState();

    /// With no `action`, there is no button.
    void say(const QString& icon, const QString& title, const QString& advice, const QString& action = {});
    QPushButton* button() const { return m_button; }

private:
    Label* m_title;
    Label* m_advice;
    QPushButton* m_button;
};

} // namespace gatehouse::ui
