#pragma once

#include "broker/audit/database.h"

namespace gatehouse::audit {

/// From now on, each page that this connection copies into the database's file has its unused middle zeroed.
///
/// `secure_delete` zeroes a row where it stands. But when SQLite repacks a page, as it may after a deletion
/// nearby, it leaves older copies of live rows in that middle, and those outlast the row.
Result<> scrubPagesOf(Database& database);

} // namespace gatehouse::audit
