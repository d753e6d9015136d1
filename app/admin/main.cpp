// The commands that need more libraries than `gatehouse` links. It hands them over with their words
// unchanged.

#include "app/admin/attest/commands.h"
#include "app/admin/changes/commands.h"
#include "app/admin/connect/commands.h"
#include "app/admin/demo/demo.h"
#include "app/admin/doctor/doctor.h"
#include "app/admin/idle_status.h"
#include "app/admin/log/commands.h"
#include "app/admin/policy/commands.h"
#include "app/admin/scan/command.h"
#include "app/shared/command_line.h"

int main(int argc, char** argv) {
    using namespace gatehouse::app;
    return Command::runProgram(argc, argv, [](Command& program) {
        addAttestCommands(program);
        addChangesCommands(program);
        addConnectCommands(program);
        addDemoCommand(program);
        addDoctorCommand(program);
        addIdleStatusCommand(program);
        addLogCommands(program);
        addPolicyCommands(program);
        addScanCommand(program);
        addStagesCommands(program);
    });
}
