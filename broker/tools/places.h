#pragma once

#include "broker/tools/built_in.h"

namespace gatehouse::tools {

enum class Use { Read, Change, ChangeOrCreate };

/// What it takes to use a path. Before a person is asked, a worker looks where the path really leads, so
/// that the question names that place. Nothing means that the machine has nothing there: then the path can
/// only be the sandbox's own, in its /tmp or private HOME.
Task<Result<std::optional<Need>>> needForPath(Call& call, Use use, std::string path);

} // namespace gatehouse::tools
