#pragma once

#include "ui/changes/listing.h"
#include "ui/common/phrase.h"

#include <QCoreApplication>

namespace gatehouse::ui {

struct LineCount {
    std::int64_t added = 0;
    std::int64_t removed = 0;
};

/// Changes in words, all of them escaped.
class ChangeWords {
    Q_DECLARE_TR_FUNCTIONS(ChangeWords)

public:
    struct GroupLook {
        QString title;
        QString rule; ///< What becomes of its members.
        QString icon;
        Tone tone = Tone::Plain;
    };

    /// Why an item needs a closer look.
    struct Caveat {
        Tone tone = Tone::Muted;
        QString icon;
        QString reason;
        QString advice;
    };

    static GroupLook group(Group group);
    static QString stage(const StageId& stage);

    static QString files(std::int64_t count);
    static QString commits(std::int64_t count);
    /// "3 files", "1 commit" or "3 files and 1 commit".
    static QString amount(std::int64_t files, std::int64_t commits);
    static Phrase lines(const LineCount& count);

    static QString kind(protocol::ChangeKind kind);
    static QString icon(const protocol::Change& change);
    static QString landing(const protocol::Branch& branch);
    /// The gravest first.
    static std::vector<Caveat> caveats(const Listing& listing, Item item);

    /// One of the broker's messages, which start in lower case.
    static QString sentence(std::string_view message);
};

} // namespace gatehouse::ui
