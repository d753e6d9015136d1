// Writes a microVM's `kernel` and `initramfs` in the current folder. See sandbox/backends/microvm/image.h.

#include "app/guest-image/initramfs.h"
#include "app/guest-image/unpack.h"
#include "sandbox/os/files.h"

#include <cstdio>

namespace {

using namespace gatehouse;

/// The words are the init, the kernel, its folder of modules, and the names of modules.
Result<> build(const std::vector<std::string>& words) {
    if (words.size() < 3)
        return badInput("gatehouse-guest-image serves the Gatehouse broker; try `gatehouse run`.\n");
    TRY(replaceFile("./initramfs",
                    TRY(image::makeInitramfs(words[0], words[2], {words.begin() + 3, words.end()}))));
    return replaceFile("./kernel", TRY(image::readKernel(words[1])));
}

} // namespace

int main(int argc, char** argv) {
    const auto built = build({argv + 1, argv + argc});
    if (built) return 0;
    std::fputs(built.error().message.c_str(), stderr);
    return std::to_underlying(built.error().fault);
}
