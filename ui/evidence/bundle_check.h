#pragma once

#include "broker/audit/export/bundle_anchors.h"
#include "broker/audit/export/unpack.h"
#include "sandbox/os/file_stamp.h"
#include "ui/common/background.h"
#include "ui/evidence/log_check.h"

namespace gatehouse::ui {

/// Verifies a bundle, and only then unpacks it for a page to browse.
class BundleCheck : public LogCheck {
    Q_OBJECT

public:
    BundleCheck(std::string path, Kept kept);
    ~BundleCheck() override;

    /// Where its events are, once there are any to show. It lasts until the next unpacked().
    const protocol::Home* home() const { return m_last.shown ? &m_last.shown->folder->home() : nullptr; }

    /// The key in the bundle, if it got so far.
    const std::string& ownKey() const { return m_last.bundle.key; }

    Summary summary() const override;
    bool isOfBundle() const override { return true; }
    bool vouchesFor(audit::Seq event) const override;
    bool isAnchored(audit::Seq event) const override;
    std::optional<audit::Seq> firstBad() const override;

Q_SIGNALS:
    /// home() is another: at first, and when a later check finds that the file has changed.
    void unpacked();

private:
    struct Opening {
        audit::BundleVerification bundle;
        std::vector<std::string> remarks; ///< On the given checkpoints.
        std::shared_ptr<const audit::UnpackedBundle> shown;
        FileStamp stamp; ///< Of the file that `shown` came from.
    };

    static Result<Opening> open(Opening last, const std::string& path, const Kept& kept,
                                const audit::Watch& watch);

    void verifyAll() override;
    void finish(Result<Opening> opening);
    void index();

    Summary summaryOfWhole() const;
    QString scopeWords() const;
    QStringList remarks() const;

    std::string m_path;
    Opening m_last;
    std::string m_problem;
    std::stop_source m_stopIndexing;
    Background m_background;
    Background m_indexer;
};

} // namespace gatehouse::ui
