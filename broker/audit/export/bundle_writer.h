#pragma once

#include "broker/audit/export/source.h"

namespace gatehouse::audit {

Result<Exported> writeBundle(ExportSource& source, const ExportOptions& options, const ByteSink& sink);

} // namespace gatehouse::audit
