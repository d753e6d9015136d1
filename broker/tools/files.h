#pragma once

#include "broker/mediation/tool.h"

namespace gatehouse::tools {

/// read_file, write_file, edit_file, list_directory and search_files.
void addFileTools(mediation::Tools& tools);

} // namespace gatehouse::tools
