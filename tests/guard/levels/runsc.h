#pragma once

#include "tests/support/suite.h"

#include <unistd.h>

namespace gatehouse::test {

/// For initTestCase(). These tests use gVisor, since it boots in a moment.
inline void skipWithoutRunsc() {
    if (::access("/usr/bin/runsc", X_OK) != 0) QSKIP("the package runsc is not installed");
}

} // namespace gatehouse::test
