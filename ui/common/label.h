#pragma once

#include "ui/common/phrase.h"

#include <QIcon>
#include <QLabel>

class QTextLayout;

namespace gatehouse::ui {

/// Draws a Phrase. Unlike QLabel it knows no markup, and breaks a long word rather than grow.
class Label : public QLabel {
public:
    /// `role` picks a look in console.qss.
    explicit Label(const Phrase& phrase = {}, const char* role = nullptr);

    void setPhrase(const Phrase& phrase);

    /// Puts an icon before the first line.
    void setIcon(const QIcon& icon);

    /// Keeps it as wide as its text, for words of our own.
    Label* unbroken();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int iconSide() const;
    int textStart() const;
    QSize layOut(QTextLayout& layout, int width) const;

    Phrase m_phrase;
    QIcon m_icon;
};

} // namespace gatehouse::ui
