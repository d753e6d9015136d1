#include "ui/insights/path_note.h"

#include "ui/common/words.h"

#include <ranges>

namespace gatehouse::ui {

void PathNote::present(const std::string& path, const audit::BlindSpots& spots) {
    constexpr int kWritersNamed = 5;
    constexpr std::size_t kWriterBytes = 40;
    Phrase unseen;
    const auto add = [&](const char* sentence, std::int64_t count) {
        if (count > 0) unseen.append({"\n• " + tr(sentence, nullptr, static_cast<int>(count))});
    };
    add(QT_TRANSLATE_N_NOOP("PathNote", "What %Ln commands read: no [audit] watch covered this path"),
        spots.unwatchedCommands);
    add(QT_TRANSLATE_N_NOOP("PathNote", "What %Ln calls read in gVisor or a microVM, where no watch sees"),
        spots.callsInGuests);
    add(QT_TRANSLATE_N_NOOP("PathNote", "What commands did in %Ln hooked sessions, which have no sandbox"),
        spots.hookedSessions);
    add(QT_TRANSLATE_N_NOOP("PathNote", "What %Ln commands did outside the sandbox"), spots.outsideCommands);

    QStringList writers;
    for (const std::string& agent : spots.directWriters | std::views::take(kWritersNamed))
        writers.append(Words::line(agent, kWriterBytes));
    if (writers.size() < std::ssize(spots.directWriters)) writers.append("…");
    if (!writers.isEmpty())
        unseen.append(
            {"\n• " + tr("What commands wrote directly, without a stage: %1").arg(writers.join(", "))});

    const QString sentence = unseen.isEmpty()
                                 ? tr("Calls that touched %1. The log has no known blind spot for it here.")
                                 : tr("Calls that touched %1. The log cannot show:");
    say(unseen.isEmpty() ? Tone::Muted : Tone::Caution, unseen.isEmpty() ? "info" : "warning",
        fill(sentence, {strong(Words::path(path))}) + unseen);
}

} // namespace gatehouse::ui
