#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace gatehouse::ui {

/// A row that goes on in the next line when it runs out of width. The widgets of a line share what is
/// left of it.
class WrappingRow : public QLayout {
public:
    explicit WrappingRow(QWidget* parent = nullptr, int spacing = 8);

    void addItem(QLayoutItem* item) override;
    int count() const override;
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    struct Place {
        QLayoutItem* item = nullptr;
        QRect area;
    };
    std::vector<Place> arrange(int width) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
};

} // namespace gatehouse::ui
