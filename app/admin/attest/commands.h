#pragma once

#include "app/shared/command_line.h"

namespace gatehouse::app {

void addAttestCommands(Command& program);

/// `attest verify`.
Result<> verifyAttestation(const Invocation& given);

/// The value of --nonce, as a statement has it.
Result<std::string> givenNonce(const Invocation& given);

} // namespace gatehouse::app
