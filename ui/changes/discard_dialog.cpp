#include "ui/changes/discard_dialog.h"

#include "ui/changes/change_words.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/guarded_button.h"

#include <ranges>

namespace gatehouse::ui {

DiscardDialog::DiscardDialog(const Choice& choice, const Clock& clock, QWidget* parent) : QDialog(parent) {
    constexpr int kMostNames = 6;
    const Listing& listing = *choice.listing;
    QStringList names;
    for (const Item item : choice.items | std::views::take(kMostNames))
        names.append(listing.change(item)
                         ? Words::path(listing.change(item)->path)
                         : tr("The commits on %1").arg(Words::line(listing.branch(item)->name)));
    if (const auto more = std::ssize(choice.items) - kMostNames; more > 0)
        names.append(tr("and %1 more").arg(Words::number(more)));

    QFrame* list = makeFrame("note");
    makeColumn(list, 0, {12, 8, 12, 8})->addWidget(new Label({{names.join(u'\n')}}));
    QVBoxLayout* text = makeColumn(nullptr, 10, {24, 20, 24, 20});
    text->addWidget(new Label(
        {strong(tr("Discard %1?").arg(ChangeWords::amount(choice.files(), choice.commits())))}, "title"));
    text->addWidget(new Label({{tr("What %1 did to these is thrown away, and cannot be brought back. Your "
                                   "own files stay as they are.")
                                    .arg(Words::line(listing.stage().agent))}}));
    text->addWidget(list);

    auto* discard = new GuardedButton(clock, kDelay);
    discard->setObjectName("confirm");
    discard->setText(tr("Discard"));
    discard->restartDelay();
    QPushButton* cancel = makeButton(tr("Cancel"), "primary");
    QFrame* footer = makeFrame("footer");
    QHBoxLayout* buttons = makeRow(footer, 10, {24, 12, 24, 12});
    buttons->addStretch();
    buttons->addWidget(discard);
    buttons->addWidget(cancel);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addLayout(text, 1);
    column->addWidget(footer);

    setWindowTitle(tr("Discard changes"));
    setAttribute(Qt::WA_DeleteOnClose);
    cancel->setDefault(true);
    cancel->setFocus();
    ensurePolished();
    const int wide = 30 * fontMetrics().height();
    resize(wide, heightForWidth(wide));
    connect(discard, &GuardedButton::chosen, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

} // namespace gatehouse::ui

#include "moc_discard_dialog.cpp"
