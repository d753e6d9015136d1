#include "ui/story/story_link.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/colors.h"

#include <QKeyEvent>
#include <QPainter>

namespace gatehouse::ui {

StoryLink::StoryLink(const Phrase& phrase, const QString& purpose, const char* role) {
    auto* label = new Label(phrase, role);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    makeColumn(this, 0)->addWidget(label);
    setObjectName("link");
    setAccessibleName(plainText(phrase));
    setAccessibleDescription(purpose);
    setToolTip(Words::tooltip(purpose));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

QRect StoryLink::wordsArea() const {
    return {0, 0, std::min(width(), sizeHint().width() + 2), height()};
}

void StoryLink::paintEvent(QPaintEvent* /*event*/) {
    const QRect area = wordsArea().adjusted(0, 0, -1, -1);
    QPainter painter(this);
    painter.setPen(colorOf(Tone::Accent));
    if (hasFocus())
        painter.drawRect(area);
    else if (underMouse())
        painter.drawLine(area.bottomLeft(), area.bottomRight());
}

void StoryLink::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return click();
    if (event->key() == Qt::Key_Space) return QAbstractButton::keyPressEvent(event);
    event->ignore(); // the arrows scroll the pane
}

bool StoryLink::hitButton(const QPoint& point) const {
    return wordsArea().contains(point);
}

} // namespace gatehouse::ui
