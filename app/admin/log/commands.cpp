#include "app/admin/log/commands.h"

namespace gatehouse::app {

void addLogCommands(Command& program) {
    addListingCommand(program);
    addShowCommand(program);
    addProofCommands(program);
}

} // namespace gatehouse::app
