#include "ui/common/pager.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

#include <QPushButton>

namespace gatehouse::ui {
namespace {

QPushButton* makeArrow(const char* icon, const QString& name) {
    QPushButton* arrow = makeButton({}, "square");
    arrow->setObjectName(icon);
    arrow->setIcon(iconOf(QLatin1StringView(icon), Tone::Plain));
    arrow->setAccessibleName(name);
    arrow->setToolTip(name);
    return arrow;
}

} // namespace

Pager::Pager(const QString& previousName, const QString& nextName)
    : m_previous(makeArrow("previous", previousName)),
      m_place((new Label)->unbroken()),
      m_next(makeArrow("next", nextName)) {
    m_place->setObjectName("place");
    QHBoxLayout* row = makeRow(this, 12);
    row->addWidget(m_previous);
    row->addWidget(m_place);
    row->addWidget(m_next);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    connect(m_previous, &QPushButton::clicked, this, [this] { Q_EMIT turned(m_index - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { Q_EMIT turned(m_index + 1); });
}

void Pager::setPlace(int index, int count) {
    const bool hadFocus = m_previous->hasFocus() || m_next->hasFocus();
    m_index = index;
    m_place->setPhrase({{tr("%1 of %2").arg(Words::number(index + 1), Words::number(count))}});
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < count);
    setVisible(count > 1);
    // At either end the focus stays here, so that one key press too many does nothing but turn back.
    if (hadFocus && m_previous->isEnabled() != m_next->isEnabled())
        (m_next->isEnabled() ? m_next : m_previous)->setFocus();
}

} // namespace gatehouse::ui

#include "moc_pager.cpp"
