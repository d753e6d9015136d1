#pragma once

#include "sandbox/os/names.h"

// gatehouse-files does one file tool's work inside a sandbox, where only what the agent may have exists.
//
// It reads one JSON object from stdin: {"operation", "path" (normal and absolute), "workspace",
// "arguments" (the tool's own, types already checked)}. It prints one of:
//
//   {"text", "facts": {…}, "image"?: {"data", "mimeType"}, "read"?: [{"path", "sha256"}]}
//   {"leads_to": PATH}            a link is on the way. Nothing was touched: PATH needs its own decision.
//   {"error": SENTENCE, "errno"}
namespace gatehouse::sandbox {

enum class FileOperation { Read, Write, Edit, List, Search };
constexpr auto namesOf(FileOperation) {
    return names("read_file", "write_file", "edit_file", "list_directory", "search_files");
}

} // namespace gatehouse::sandbox
