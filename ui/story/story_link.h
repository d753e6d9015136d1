#pragma once

#include "ui/common/phrase.h"

#include <QAbstractButton>

namespace gatehouse::ui {

/// A link whose words may be an agent's. Unlike a button's text they wrap, and `&` is no mnemonic.
class StoryLink : public QAbstractButton {
public:
    /// `purpose` says where it leads.
    StoryLink(const Phrase& phrase, const QString& purpose, const char* role = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool hitButton(const QPoint& point) const override;

private:
    QRect wordsArea() const;
};

} // namespace gatehouse::ui
