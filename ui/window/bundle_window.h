#pragma once

#include "ui/evidence/bundle_check.h"

#include <QWidget>

class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace gatehouse::ui {

class EmptyState;
class InsightsPage;
class Label;

/// Sandbox Insights on a bundle. It knows of no broker and no state folder.
class BundleWindow : public QWidget {
    Q_OBJECT

public:
    explicit BundleWindow(const std::string& path, const LogCheck::Kept& kept = {});
    ~BundleWindow() override;

private:
    QWidget* makeFooter();
    void open(const std::string& path, const LogCheck::Kept& kept);
    void showPage();
    void showCheck();

    std::unique_ptr<BundleCheck> m_check;
    InsightsPage* m_page = nullptr;
    QVBoxLayout* m_column;
    QProgressBar* m_progress;
    EmptyState* m_waiting; ///< Stands for the page while there is none.
    Label* m_file;
    Label* m_verdict;
};

} // namespace gatehouse::ui
