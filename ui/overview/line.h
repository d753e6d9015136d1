#pragma once

#include "ui/common/phrase.h"

#include <QIcon>
#include <QLabel>

namespace gatehouse::ui {

/// A Phrase on one line, cut to whatever width it is given. The tooltip has the whole.
class Line : public QLabel {
public:
    explicit Line(const Phrase& phrase = {}, const char* role = nullptr,
                  Qt::TextElideMode cut = Qt::ElideRight);

    void setPhrase(const Phrase& phrase);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Phrase m_phrase;
    Qt::TextElideMode m_cut;
};

/// An icon by itself, beside words that say the same.
class Glyph : public QWidget {
public:
    explicit Glyph(QIcon icon = {}, double scale = 1);

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

} // namespace gatehouse::ui
