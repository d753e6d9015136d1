#include "sandbox/worker/roles.h"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace gatehouse;
    const auto role = argc == 2 ? fromName<sandbox::Role>(argv[1]) : std::nullopt;
    if (!role) {
        std::fputs("gatehouse-worker builds sandboxes for the Gatehouse broker; try `gatehouse run`.\n",
                   stderr);
        return std::to_underlying(Fault::BadInput);
    }
    return sandbox::runWorker(*role, Channel(Fd(sandbox::kWorkerChannel)));
}
