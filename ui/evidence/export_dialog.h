#pragma once

#include "broker/audit/export/handover.h"
#include "ui/common/background.h"
#include "ui/common/sheet.h"

class QProgressBar;

namespace gatehouse::ui {

class ExportForm;

/// Makes an export as `gatehouse export` does, and then says what was written and how to verify it.
class ExportDialog : public Sheet {
    Q_OBJECT

public:
    ExportDialog(protocol::Home home, const audit::CallFilter& shown, QWidget* parent);
    ~ExportDialog() override;

    /// While it exports, this cancels that instead.
    void reject() override;

private:
    struct Job {
        protocol::Home home;
        audit::ExportOptions options;
        std::string path;
        bool isRecorded = true;
    };

    struct Report {
        audit::Handover handover;
        Result<> recorded;
        std::string key; ///< The log's.
    };

    static Result<Report> perform(const Job& job);

    void chooseFile();
    void exportTo(const std::string& path, audit::ExportOptions options);
    void finish(const Job& job, const Result<Report>& report);
    void showReport(const Job& job, const Report& report);
    void addVerifying(const Job& job, const std::string& key);
    void setBusy(bool isBusy);
    void tell(Tone tone, const QString& words);
    void fitHeight();

    protocol::Home m_home;
    ExportForm* m_form;
    Banner* m_notice;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_export;
    bool m_isBusy = false;
    std::stop_source m_stop;
    Background m_background;
};

} // namespace gatehouse::ui
