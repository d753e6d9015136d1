#include "ui/story/binary_part.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

#include <QBuffer>
#include <QImageReader>
#include <QPushButton>

namespace gatehouse::ui {

BinaryPart::BinaryPart(const audit::ServerResult::Part& part) {
    const std::string type = part.mimeType.value_or("");
    auto* caption = new Label({{type.empty() ? tr("Binary data") : Words::line(type)},
                               muted(" · " + Words::size(std::ssize(part.bytes)))});
    caption->setIcon(iconOf("file"));
    QHBoxLayout* row = makeRow();
    row->addWidget(caption, 1);
    QVBoxLayout* column = makeColumn(this, 6);
    column->addLayout(row);
    if (type != "image/png" && type != "image/jpeg") return;

    QPushButton* show = makeButton(tr("Show picture"), "link");
    show->setObjectName("showPicture");
    row->addWidget(show);
    connect(show, &QPushButton::clicked, this,
            [this, show, column, type, bytes = QByteArray::fromStdString(part.bytes)] {
                column->addWidget(makePicture(bytes, type == "image/png" ? "png" : "jpeg"));
                show->hide();
            });
}

QWidget* BinaryPart::makePicture(const QByteArray& bytes, const char* format) const {
    constexpr int kLongestSide = 4096;
    QBuffer source;
    source.setData(bytes);
    QImageReader reader(&source, format);
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (size.width() > kLongestSide || size.height() > kLongestSide)
        return new Label({muted(
            tr("It is over %1 pixels wide or high, and is not shown.").arg(Words::number(kLongestSide)))});
    QImage image = reader.read();
    if (image.isNull()) return new Label({muted(tr("It cannot be read as such a picture."))});
    const QSize room = QSize(width(), width()) * devicePixelRatio();
    if (image.width() > room.width() || image.height() > room.height())
        image = image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio());
    auto* picture = new QLabel;
    picture->setObjectName("picture");
    picture->setAccessibleName(tr("The server’s picture"));
    picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    picture->setPixmap(QPixmap::fromImage(image));
    return picture;
}

} // namespace gatehouse::ui
