#pragma once

#include "sandbox/os/error.h"

namespace gatehouse::image {

/// A file's bytes, without the compression that it may have.
Result<std::string> readUnpacked(const std::string& path);

/// The ELF file inside a bzImage, if QEMU can start that directly. Otherwise the bzImage.
Result<std::string> readKernel(const std::string& path);

} // namespace gatehouse::image
