// gatehouse-fuzz [TARGET FOLDER [libFuzzer's arguments]]. Without arguments it lists the targets.

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/fuzz/target.h"

#include <cstdlib>

namespace {

using namespace gatehouse;

const fuzz::Target* chosenTarget = nullptr;

void writeSeeds(const std::string& folder) {
    fuzz::expectValue(makePrivateFolders(folder));
    for (int index = 0; const std::string& seed : chosenTarget->seeds())
        fuzz::expectValue(replaceFile(fmt::format("{}/seed-{}", folder, index++), seed));
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    if (*count < 3 || !fuzz::targets().contains((*words)[1])) {
        for (const auto& [name, target] : fuzz::targets())
            fmt::print("{}\n", name);
        std::exit(*count == 1 ? 0 : std::to_underlying(Fault::BadInput));
    }
    chosenTarget = &fuzz::targets().at((*words)[1]);
    // A file in the folder's place is one input to run again.
    if (struct stat status{}; ::stat((*words)[2], &status) != 0 || S_ISDIR(status.st_mode))
        writeSeeds(normalPath((*words)[2], fuzz::expectValue(readLink(AT_FDCWD, "/proc/self/cwd"))));
    (*words)[1] = (*words)[0];
    ++*words;
    --*count;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosenTarget->run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
