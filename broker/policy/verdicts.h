#pragma once

#include "broker/policy/contents.h"

// The name and the sentence of every verdict. None repeats a target.
namespace gatehouse::policy::verdicts {

Verdict byRule(const Rule& rule, Capability capability);
Verdict byOtherwise(Profile::Fallback fallback, Capability capability);
Verdict byDefault(Capability capability);
Verdict byToolList(std::optional<Author> leftOutBy);
Verdict bySecretList();
Verdict byPreset(const Preset& preset, Capability capability);
Verdict asHarmless();

/// `what` starts the sentence, which goes on with the list, as in "… the paths of the token".
Verdict byWarrant(const Warrant& link, std::string_view list, std::string_view what);

Verdict inServersTable(Capability capability);
Verdict notGivenToServer(Capability capability);
Verdict inWithheldWorkspace();

Verdict atPublicAddress();
Verdict atLocalAddress();

Verdict inWorkspace(Capability capability, Writes writes);
Verdict inSystem(Capability capability);
Verdict inReadList();
Verdict inOwnFolder();
Verdict inKernelFolder();
Verdict inCredentialStore(Capability capability);
Verdict inClientFolder();
Verdict writesAreOff();
Verdict notNormalPath();

} // namespace gatehouse::policy::verdicts
