#pragma once

#include "broker/mediation/surroundings.h"
#include "broker/policy/file_view.h"
#include "broker/protocol/home.h"
#include "sandbox/spec.h"

namespace gatehouse::mediation {

/// Gives a wrapped client the settings that report its own tools to its session. Blocks.
Result<> addPresetHooks(sandbox::ViewSpec& spec, const policy::FileView& files, const protocol::Home& home,
                        const Surroundings& around);

} // namespace gatehouse::mediation
