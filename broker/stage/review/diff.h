#pragma once

#include "broker/stage/review/survey.h"

namespace gatehouse::stage {

/// The reply to ControlVerb::ChangesDiff. It blocks.
Result<json::object> diffOf(Project& project, const protocol::Selection& selection, const WriteCheck& check);

} // namespace gatehouse::stage
