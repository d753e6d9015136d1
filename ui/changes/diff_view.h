#pragma once

#include "ui/changes/diff.h"

#include <QAbstractScrollArea>

class QTextLayout;

namespace gatehouse::ui {

/// Draws a Diff. It lays out only the lines on view, and wraps them: nothing can hide beyond its right edge.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Scroll { ToTop, Keep };

    DiffView();

    void present(Diff diff, Scroll scroll);

    /// The lines on view, each after its sign. A screen reader gets this too.
    QString textOnView() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int pitch() const;
    int numberWidth() const;
    int textStart() const;
    /// Gives the line's height.
    int layOut(QTextLayout& layout, std::size_t line) const;
    void paintLine(QPainter& painter, std::size_t line, const QRect& area, const QTextLayout& layout) const;
    std::size_t topLine() const;
    std::size_t lineAt(int y) const;
    QString textOf(std::size_t first, std::size_t last) const;
    void fitScrollBar();

    Diff m_diff;
    /// Whole lines, from where the drag began to where it is.
    std::optional<std::pair<std::size_t, std::size_t>> m_selection;
};

} // namespace gatehouse::ui
