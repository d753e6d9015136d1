#include "broker/stage/review/rescue.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <unistd.h>

#include <cerrno>

namespace gatehouse::stage {
namespace {

std::string rescuedIn(const std::string& history) {
    return joinPath(history, "rescued");
}

/// A link takes no space, and lack of space may be what went wrong.
Result<> rescueFile(Transaction& undone, const PastStep& step, const std::string& folder) {
    const auto file = undone.openUndone(step);
    if (!file) return file.error().code == ENOENT ? Result<>() : Failure(file.error());
    const std::string path = folder + joinPath(step.root, step.path);
    TRY(makePrivateFolders(parentOf(path)));
    return check(::linkat(AT_FDCWD, pathOf(*file).c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW), "keep",
                 path);
}

} // namespace

Failure rescueUndone(const std::string& history, Transaction& undone, const Applied& applied,
                     const Error& cause) {
    const std::string folder = joinPath(rescuedIn(history), undone.id());
    Result<> rescued;
    for (const PastStep& step : applied.steps)
        if (step.after.kind == FileKind::File)
            if (auto kept = rescueFile(undone, step, folder); !kept) rescued = std::move(kept);
    std::string message = fmt::format("What was undone could not all be staged again: {}.", cause.message);
    if (::access(folder.c_str(), F_OK) == 0) message += fmt::format(" The agent's files are in {}.", folder);
    if (!rescued) message += fmt::format(" Some are lost: {}.", rescued.error().message);
    return fail("{}", message);
}

bool hasRescuedFiles(const std::string& history) {
    return ::access(rescuedIn(history).c_str(), F_OK) == 0;
}

} // namespace gatehouse::stage
