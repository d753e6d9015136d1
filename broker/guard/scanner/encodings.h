#pragma once

#include "broker/guard/scanner/words.h"

namespace gatehouse::guard::scanning {

struct Decoded {
    Span from; ///< In bytes of the plain text.
    std::string text;
};

/// The stretches that are text in base64, hex or ROT13, or spelt out or written backwards. Those of one
/// encoding do not overlap.
std::vector<Decoded> decodeStretches(const Words& words);

} // namespace gatehouse::guard::scanning
