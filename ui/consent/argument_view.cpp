#include "ui/consent/argument_view.h"

#include "ui/common/excerpt.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"

#include <algorithm>

namespace gatehouse::ui {
namespace {

// More would make the dialog slow to open.
constexpr std::size_t kMostFields = 60;
constexpr int kMostArgumentLines = 400;

constexpr QMargins kFramePadding{14, 10, 14, 10};

bool needsBox(const protocol::Field& field) {
    constexpr std::size_t kLongestList = 600;
    return field.isList ? field.text.size() > kLongestList
                        : field.text.size() > Words::kLineBytes || field.text.contains('\n');
}

/// Texts that need a box go last, so that a recipient is not below a long letter.
json::object shortOnesFirst(const json::object& arguments) {
    json::object sorted;
    for (const auto& [name, value] : arguments)
        if (!value.is_string() || !needsBox({.text = std::string(value.get_string())})) sorted[name] = value;
    sorted.insert(arguments.begin(), arguments.end());
    return sorted;
}

} // namespace

ArgumentView::ArgumentView(const json::object& arguments) {
    setObjectName("arguments");
    auto fields = protocol::outline(shortOnesFirst(arguments), kMostFields);
    const auto hasLongName = [](const auto& field) { return field.name.size() > Words::kLineBytes; };
    if (!fields || std::ranges::any_of(*fields, hasLongName)) {
        makeColumn(this)->addWidget(new Excerpt(tr("Arguments"), protocol::indented(arguments),
                                                Excerpt::Style::Code, kMostArgumentLines));
        return;
    }
    setRole(this, "card");
    makeColumn(this, 0, kFramePadding)->addLayout(makeList(std::move(*fields)));
}

QLayout* ArgumentView::makeList(std::vector<protocol::Field> fields) {
    const int least = fontMetrics().height() * 11 / 2 - kFramePadding.left() - 1;
    int nameWidth = least;
    for (const protocol::Field& field : fields)
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(Words::line(field.name)) + 4);
    nameWidth = std::min(nameWidth, 3 * least);
    const auto boxes = static_cast<int>(std::ranges::count_if(fields, needsBox));

    auto* list = new FactList(nameWidth);
    for (protocol::Field& field : fields) {
        auto* name = new Label({muted(Words::line(field.name))});
        name->setFixedWidth(nameWidth);
        if (needsBox(field)) {
            name->setContentsMargins(0, Excerpt::kInset, 0, 0);
            list->add(name, new Excerpt(name->text(), std::move(field.text), Excerpt::Style::Code,
                                        kMostArgumentLines / boxes));
            continue;
        }
        auto* value = new Label(field.isList ? Words::items(field.text) : Phrase{{Words::line(field.text)}});
        value->setAlignment(Qt::AlignTop);
        list->add(name, value);
    }
    return list;
}

} // namespace gatehouse::ui
