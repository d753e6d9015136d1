#include "sandbox/files/operations.h"

#include "sandbox/files/request.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <climits>

namespace gatehouse::sandbox::files {
namespace {

Result<json::object> perform(std::string_view text) {
    json::object message = TRY(parseObject(text));
    const auto operation = enumAt<FileOperation>(message, "operation");
    if (!operation) return badInput(R"("{}" is not a file operation)", textAt(message, "operation"));
    Request request{.path = textAt(message, "path"), .workspace = textAt(message, "workspace")};
    if (json::object* arguments = message["arguments"].if_object()) request.arguments = std::move(*arguments);

    if (request.path.size() >= PATH_MAX) return badInput("a path may be at most {} bytes long", PATH_MAX - 1);
    // The kernel would stop at a NUL, and so open a path other than the one that was decided on.
    if (request.path.contains('\0')) return badInput("a path cannot hold a NUL character");
    if (request.path != normalPath(request.path))
        return badInput("{} is not a normal, absolute path", request.path);
    if (const std::string real = TRY(resolveLinks(request.path)); real != request.path)
        return json::object{{"leads_to", real}};

    switch (*operation) {
    case FileOperation::Read: return read(request);
    case FileOperation::Write: return write(request);
    case FileOperation::Edit: return edit(request);
    case FileOperation::List: return list(request);
    case FileOperation::Search: return search(request);
    }
    std::unreachable();
}

} // namespace

json::object answer(std::string_view request) {
    auto result = perform(request);
    if (!result) return {{"error", result.error().message}, {"errno", result.error().code}};
    return std::move(*result);
}

std::string Request::shown(const std::string& other) const {
    if (other == workspace) return ".";
    return isWithin(other, workspace) ? relativeTo(other, workspace) : other;
}

json::object makeResult(std::string_view text, json::object facts) {
    json::object result{{"text", text}};
    result["facts"] = std::move(facts);
    return result;
}

} // namespace gatehouse::sandbox::files
