#include "ui/common/parts.h"

#include "ui/common/label.h"
#include "ui/look/icons.h"

#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStyle>

namespace gatehouse::ui {
namespace {

const char* bannerRoleOf(Tone tone) {
    switch (tone) {
    case Tone::Good: return "good";
    case Tone::Caution: return "caution";
    case Tone::Bad: return "bad";
    default: return "note";
    }
}

void collectTabStops(QWidget* widget, QList<QWidget*>& stops);

void collectTabStops(const QLayout* layout, QList<QWidget*>& stops) {
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget()) collectTabStops(item->widget(), stops);
        collectTabStops(item->layout(), stops);
    }
}

void collectTabStops(QWidget* widget, QList<QWidget*>& stops) {
    if (widget->focusPolicy() != Qt::NoFocus) stops.append(widget);
    if (const auto* scroller = qobject_cast<QScrollArea*>(widget)) collectTabStops(scroller->widget(), stops);
    if (const auto* splitter = qobject_cast<QSplitter*>(widget))
        for (int index = 0; index < splitter->count(); ++index)
            collectTabStops(splitter->widget(index), stops);
    collectTabStops(widget->layout(), stops);
}

} // namespace

QFrame* makeFrame(const char* role) {
    auto* frame = new QFrame;
    setRole(frame, role);
    return frame;
}

QFrame* makeRule(Qt::Orientation orientation) {
    QFrame* rule = makeFrame("rule");
    if (orientation == Qt::Horizontal)
        rule->setFixedHeight(1);
    else
        rule->setFixedSize(1, rule->fontMetrics().height());
    return rule;
}

Label* makeHeading(const QString& text) {
    return new Label({strong(text, Tone::Muted)}, "small");
}

QPushButton* makeButton(const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(true);
    button->setFocusPolicy(Qt::TabFocus);
    if (role) setRole(button, role);
    return button;
}

QScrollArea* makeScroller(QWidget* content, const QString& accessibleName) {
    auto* scroller = new QScrollArea;
    setRole(content, "clear");
    setRole(scroller->viewport(), "clear");
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setAccessibleName(accessibleName);
    return scroller;
}

QHBoxLayout* makeRow(QWidget* parent, int spacing, QMargins margins) {
    auto* row = new QHBoxLayout(parent);
    row->setSpacing(spacing);
    row->setContentsMargins(margins);
    return row;
}

QVBoxLayout* makeColumn(QWidget* parent, int spacing, QMargins margins) {
    auto* column = new QVBoxLayout(parent);
    column->setSpacing(spacing);
    column->setContentsMargins(margins);
    return column;
}

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", QLatin1StringView(role).toString());
    if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void orderTabsByLayout(QWidget* window) {
    QList<QWidget*> stops;
    collectTabStops(window, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

Banner::Banner() : m_message(new Label) {
    setRole(this, "note");
    makeRow(this, 12, {14, 9, 14, 9})->addWidget(m_message, 1);
}

void Banner::say(Tone tone, const QString& icon, const Phrase& message) {
    setRole(this, bannerRoleOf(tone));
    m_message->setIcon(iconOf(icon, tone));
    m_message->setPhrase(message);
}

QPushButton* Banner::addButton(const QString& text) {
    QPushButton* button = makeButton(text, "link");
    layout()->addWidget(button);
    return button;
}

EmptyState::EmptyState() : m_title(new Label({}, "large")), m_advice(new Label), m_button(makeButton({})) {
    auto* block = new QWidget;
    block->setMaximumWidth(24 * fontMetrics().height());
    QVBoxLayout* column = makeColumn(block, 6);
    column->addStretch(2);
    column->addWidget(m_title);
    column->addWidget(m_advice);
    column->addSpacing(6);
    column->addWidget(m_button, 0, Qt::AlignLeft);
    column->addStretch(3);
    makeRow(this, 0, {28, 16, 28, 16})->addWidget(block);
}

void EmptyState::say(const QString& icon, const QString& title, const QString& advice,
                     const QString& action) {
    m_title->setIcon(iconOf(icon));
    m_title->setPhrase({strong(title)});
    m_advice->setPhrase({muted(advice)});
    m_button->setText(action);
    m_button->setVisible(!action.isEmpty());
}

} // namespace gatehouse::ui
