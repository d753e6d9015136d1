#pragma once

#include "tests/ui/desk.h"
#include "tests/ui/insights/past.h"
#include "ui/evidence/live_check.h"
#include "ui/insights/activity_chart.h"
#include "ui/insights/call_model.h"
#include "ui/insights/call_table.h"
#include "ui/insights/insights_page.h"

#include <QComboBox>
#include <QLineEdit>

namespace gatehouse::test {

/// Sandbox Insights by itself, on a log that no broker has open.
class OpenPage {
public:
    using Lane = ui::ActivityChart::Lane;

    explicit OpenPage(const protocol::Home& home) : m_check(home), page(home, m_check) {
        page.resize(1200, 860);
        page.show();
        if (!QTest::qWaitForWindowActive(&page)) must<void>(fail("the page did not become active"));
        settle();
    }

    void settle() const {
        if (!eventually([&] { return !page.isBusy(); })) must<void>(fail("the page is still busy"));
    }

    ui::CallTable& table() const { return *part<ui::CallTable>(page); }
    ui::ActivityChart& chart() const { return *part<ui::ActivityChart>(page); }

    /// What each row says, with " | " between them.
    std::string rows() const {
        QStringList said;
        const QAbstractItemModel* model = table().model();
        for (int row = 0; table().isVisible() && row < model->rowCount(); ++row)
            said.append(model->index(row, ui::CallModel::ActionColumn).data().toString());
        return said.join(" | ").toStdString();
    }

    void awaitRows(std::string_view wanted) const {
        if (!eventually([&] { return rows() == wanted && !page.isBusy(); }))
            must<void>(fail("the rows say \"{}\", not \"{}\", beside:\n{}", rows(), wanted, textOf(page)));
    }

    QPoint pointOn(Time time, Lane lane = Lane::Calls) const {
        settle();
        return chart().areaOf(chart().scale().bucketOf(time).value(), lane).center().toPoint();
    }

    void clickChart(Time time, Lane lane = Lane::Calls) const {
        QTest::mouseClick(&chart(), Qt::LeftButton, {}, pointOn(time, lane));
    }

    void choose(const char* chooser, const QString& words) const {
        settle();
        auto* box = part<QComboBox>(page, chooser);
        const int index = box->findText(words, Qt::MatchContains | Qt::MatchCaseSensitive);
        if (index < 0) must<void>(fail("{} does not offer \"{}\"", chooser, words.toStdString()));
        box->setCurrentIndex(index);
    }

    void type(const QString& text) const {
        auto* field = part<QLineEdit>(page, "search");
        field->selectAll();
        field->insert(text);
    }

    void search(const QString& text) const {
        type(text);
        QTest::keyClick(part(page, "search"), Qt::Key_Return);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(page.windowHandle(), key, modifiers);
    }

private:
    ui::LiveCheck m_check;

public:
    ui::InsightsPage page;
};

} // namespace gatehouse::test
