#include "ui/changes/diff_view.h"

#include "ui/look/colors.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

namespace gatehouse::ui {
namespace {

using LineKind = Diff::Kind;

bool isCaption(LineKind kind) {
    return kind == LineKind::File || kind == LineKind::Note;
}

Tone toneOfLine(LineKind kind) {
    return kind == LineKind::Added ? Tone::Good : kind == LineKind::Removed ? Tone::Bad : Tone::Plain;
}

float tintOfLine(LineKind kind) {
    switch (kind) {
    case LineKind::File: return 0.08F;
    case LineKind::Note: return 0.035F;
    case LineKind::Added:
    case LineKind::Removed: return 0.1F;
    default: return 0;
    }
}

QTextLayout::FormatRange coloured(Diff::Stretch stretch, const QBrush& text, const QBrush& ground) {
    QTextCharFormat format;
    format.setForeground(text);
    format.setBackground(ground);
    return {stretch.start, stretch.length, format};
}

} // namespace

DiffView::DiffView() {
    setProperty("role", "diff");
    setAccessibleName(tr("Differences"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or its coming would wrap the lines anew
}

void DiffView::present(Diff diff, Scroll scroll) {
    m_diff = std::move(diff);
    m_selection.reset();
    if (scroll == Scroll::ToTop) verticalScrollBar()->setValue(0);
    fitScrollBar();
}

int DiffView::pitch() const {
    return fontMetrics().height() + 5;
}

int DiffView::numberWidth() const {
    const auto digits = std::max<qsizetype>(QString::number(m_diff.highestNumber()).size(), 2);
    return fontMetrics().horizontalAdvance(QString(digits + 2, u'0'));
}

int DiffView::textStart() const {
    return 2 * numberWidth() + 5 * fontMetrics().horizontalAdvance(u'0');
}

int DiffView::layOut(QTextLayout& layout, std::size_t line) const {
    const LineKind kind = m_diff.lines()[line].kind;
    const Diff::Text shown = m_diff.textOf(line);
    // Captions have another typeface, so that no file's text can pass for one.
    QFont face = isCaption(kind) ? QApplication::font() : font();
    if (kind == LineKind::File) face.setWeight(QFont::DemiBold);
    if (kind == LineKind::Note) face.setPointSizeF(QFontInfo(font()).pointSizeF());

    QList<QTextLayout::FormatRange> formats{
        coloured({static_cast<int>(shown.text.size()) - shown.lineEnd, shown.lineEnd},
                 tintOf(Tone::Plain, 0.45F), {})};
    for (const Diff::Stretch words : m_diff.differencesOf(line))
        formats.append(coloured(words, colorOf(Tone::Plain), tintOf(toneOfLine(kind), 0.28F)));
    for (const Diff::Stretch escape : shown.escapes)
        formats.append(coloured(escape, colorOf(Tone::Caution), tintOf(Tone::Caution, 0.25F)));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(4 * fontMetrics().horizontalAdvance(u'0'));
    layout.setText(shown.text);
    layout.setFont(face);
    layout.setTextOption(option);
    layout.setFormats(formats);

    const int margin = kind == LineKind::File ? 5 : kind == LineKind::Note ? 3 : 0;
    const int left = kind == LineKind::File ? 14 : textStart();
    int height = margin;
    layout.beginLayout();
    for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
        row.setLineWidth(std::max(viewport()->width() - left - 4, 20 * fontMetrics().averageCharWidth()));
        row.setPosition(QPointF(left, height + (pitch() - row.height()) / 2));
        height += pitch();
    }
    layout.endLayout();
    return height + margin;
}

void DiffView::paintLine(QPainter& painter, std::size_t line, const QRect& area,
                         const QTextLayout& layout) const {
    const Diff::Line& shown = m_diff.lines()[line];
    const Tone tone = toneOfLine(shown.kind);
    const bool selected = m_selection && line >= std::min(m_selection->first, m_selection->second) &&
                          line <= std::max(m_selection->first, m_selection->second);
    painter.setClipRect(area); // stacked accents must not draw over a neighbour
    painter.fillRect(area, selected ? tintOf(Tone::Accent, 0.2F) : tintOf(tone, tintOfLine(shown.kind)));
    if (!isCaption(shown.kind) && shown.kind != LineKind::Prose) {
        const int width = numberWidth();
        painter.fillRect(0, area.y(), 2 * width + 6, area.height(),
                         tintOf(tone, tone == Tone::Plain ? 0.025F : 0.17F));
        painter.setPen(colorOf(Tone::Muted));
        for (const auto& [left, number] : {std::pair{0, shown.before}, {width, shown.after}})
            if (number > 0)
                painter.drawText(QRect(left, area.y(), width, pitch()), Qt::AlignRight | Qt::AlignVCenter,
                                 QString::number(number));
        painter.setPen(colorOf(tone));
        if (tone != Tone::Plain)
            painter.drawText(QRect(2 * width + 6, area.y(), textStart() - 2 * width - 6, pitch()),
                             Qt::AlignCenter,
                             shown.continues      ? "…"
                             : tone == Tone::Good ? "+"
                                                  : "−");
    }
    painter.setPen(colorOf(shown.kind == LineKind::Note ? Tone::Muted : Tone::Plain));
    layout.draw(&painter, area.topLeft());
}

void DiffView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setFont(font());
    int y = 0;
    for (std::size_t line = topLine(); line < m_diff.lines().size() && y < viewport()->height(); ++line) {
        QTextLayout layout;
        const int height = layOut(layout, line);
        paintLine(painter, line, {0, y, viewport()->width(), height}, layout);
        y += height;
    }
}

std::size_t DiffView::topLine() const {
    return std::min(static_cast<std::size_t>(verticalScrollBar()->value()),
                    std::max<std::size_t>(m_diff.lines().size(), 1) - 1);
}

std::size_t DiffView::lineAt(int y) const {
    std::size_t line = topLine();
    for (QTextLayout layout; line + 1 < m_diff.lines().size() && (y -= layOut(layout, line)) >= 0;)
        ++line;
    return line;
}

QString DiffView::textOf(std::size_t first, std::size_t last) const {
    QString text;
    for (std::size_t line = first; line <= last && line < m_diff.lines().size(); ++line) {
        const Diff::Line& shown = m_diff.lines()[line];
        if (!shown.continues && line > first) text += u'\n';
        if (!shown.continues && shown.kind >= LineKind::Same)
            text += shown.kind == LineKind::Same ? u' ' : shown.kind == LineKind::Added ? u'+' : u'-';
        text += m_diff.textOf(line).text;
    }
    return text;
}

QString DiffView::textOnView() const {
    return textOf(topLine(), lineAt(viewport()->height() - 1));
}

void DiffView::fitScrollBar() {
    std::size_t lastTop = m_diff.lines().size();
    int room = viewport()->height();
    for (QTextLayout layout; lastTop > 0 && (room -= layOut(layout, lastTop - 1)) >= 0;)
        --lastTop;
    verticalScrollBar()->setRange(0, static_cast<int>(lastTop));
    verticalScrollBar()->setEnabled(lastTop > 0);
    scrollContentsBy(0, 0);
}

void DiffView::scrollContentsBy(int /*across*/, int /*down*/) {
    // Page Down goes to the last line on view, so that it skips none.
    verticalScrollBar()->setPageStep(
        std::max(1, static_cast<int>(lineAt(viewport()->height() - 1) - topLine())));
    setAccessibleDescription(textOnView());
    viewport()->update();
}

bool DiffView::event(QEvent* event) {
    const bool handled = QAbstractScrollArea::event(event);
    if (event->type() == QEvent::FontChange) fitScrollBar();
    return handled;
}

void DiffView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void DiffView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const std::size_t line = lineAt(event->pos().y());
    const bool extends = m_selection && event->modifiers() & Qt::ShiftModifier;
    m_selection = {extends ? m_selection->first : line, line};
    viewport()->update();
}

void DiffView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_selection || !(event->buttons() & Qt::LeftButton)) return;
    const int y = event->pos().y();
    if (y < 0 || y > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + (y < 0 ? -1 : 1));
    m_selection->second = lineAt(y);
    viewport()->update();
}

void DiffView::keyPressEvent(QKeyEvent* event) {
    if (event == QKeySequence::SelectAll) {
        m_selection = {0, m_diff.lines().size()};
        viewport()->update();
    } else if (event == QKeySequence::Copy && m_selection) {
        const auto [first, last] = std::minmax(m_selection->first, m_selection->second);
        QApplication::clipboard()->setText(textOf(first, last) + u'\n');
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace gatehouse::ui

#include "moc_diff_view.cpp"
