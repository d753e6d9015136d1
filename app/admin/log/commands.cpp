#include "app/admin/log/commands.h"

namespace gatehouse::app {

void addLogCommands(Command& program) {
    addListingCommand(program);
    addShowCommand(program);
    addExportCommand(program);
    addEraseCommand(program);
    addIndexCommand(program);
    addProofCommands(program);
    addRecoverCommand(program);
}

} // namespace gatehouse::app
