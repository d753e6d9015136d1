#pragma once

#include "broker/clients/setup/document.h"

namespace gatehouse::setup {

/// What a settings file says. A blank one is an empty table. An error starts "LINE:COLUMN: ".
Result<json::object> readSettings(std::string_view text, Syntax syntax);

} // namespace gatehouse::setup
