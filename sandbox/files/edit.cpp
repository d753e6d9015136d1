#include "sandbox/files/content.h"
#include "sandbox/files/operations.h"
#include "sandbox/files/regular_file.h"
#include "sandbox/files/replace.h"

namespace gatehouse::sandbox::files {

Result<json::object> edit(const Request& request) {
    const std::string name = request.shown();
    // Read-only at first: opening a file for writing stages it, even if the edit then fails.
    const RegularFile file = TRY(RegularFile::open(request.path, O_RDONLY, name));
    if (static_cast<std::size_t>(file.size()) > kMaxEditedBytes)
        return badInput("{} is larger than 32 MiB; edit it with run_command, using sed or a script", name);
    std::string buffer(static_cast<std::size_t>(file.size()), '\0');
    const std::string_view content = TRY(file.readAt(0, buffer));
    TRY(requireText(content, name));

    const Replacement replacement{textAt(request.arguments, "old_text"),
                                  textAt(request.arguments, "new_text"),
                                  flagAt(request.arguments, "replace_all")};
    const Replaced replaced = TRY(replaceIn(content, replacement, name));
    const RegularFile writable = TRY(RegularFile::open(request.path, O_RDWR, name));
    TRY(writable.overwrite(replaced.content));
    return makeResult(fmt::format("Made {} in {}, {} line {}.",
                                  counted(replaced.count, "replacement", "replacements"), name,
                                  replaced.count == 1 ? "at" : "the first at", replaced.firstLine),
                      {{"path", name}, {"replacements", replaced.count}, {"line", replaced.firstLine}});
}

} // namespace gatehouse::sandbox::files
