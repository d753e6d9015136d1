#pragma once

#include "broker/audit/export/destination.h"
#include "broker/audit/export/export.h"

// An export from start to end, as the command line and the console both make it.
namespace gatehouse::audit {

struct Handover {
    Result<Exported> exported;
    std::string sha256; ///< Of what was written, if that is whole.
    bool isOut = false; ///< Some of the log has left: all that was asked for, or the start of a stream.
};

/// An absolute path in its normal form, unless an export there would replace one of the log's own files.
Result<std::string> checkExportPath(const protocol::Home& home, const std::string& path);

/// Exports at low priority. After a failure or a stop, a file is not there.
Handover handOver(const protocol::Home& home, const ExportOptions& options,
                  std::unique_ptr<Destination> destination);

/// Has the broker record `export.created` if anything is out, and starts it if need be. `file` is nothing for
/// stdout. A failure is only worth a notice: evidence must get out even when nothing can be recorded.
Result<> recordExport(const protocol::Home& home, const ExportOptions& options,
                      const std::optional<std::string>& file, const Handover& handover);

} // namespace gatehouse::audit
