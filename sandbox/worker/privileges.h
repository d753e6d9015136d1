#pragma once

#include "sandbox/os/fd.h"

namespace gatehouse::sandbox {

/// Makes the machine's root the stand-in user for good. Does nothing for anyone else.
Result<> leaveRoot();

/// Enters a new user namespace that maps only our own ids, together with the `others` (CLONE_NEW…).
Result<> enterNewNamespaces(int others);

/// Enters a new user namespace in which our own ids are these.
Result<> enterUserNamespaceAs(uid_t user, gid_t group);

/// A user namespace that, as an id-mapping, shows this owner's files as the stand-in's. Root only.
Result<Fd> standInMapping(uid_t owner, gid_t group);

/// Drops every capability, also across exec, but the one to look into the call's processes: some hide their
/// memory, and their connections must work too.
Result<> becomeSupervisor();

/// Drops that one too.
Result<> dropCapabilities();

/// fork() into new namespaces.
Result<pid_t> forkInto(int namespaces);

} // namespace gatehouse::sandbox
