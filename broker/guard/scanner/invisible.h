#pragma once

#include "broker/guard/scanner/plain_text.h"
#include "sandbox/os/names.h"

namespace gatehouse::guard::scanning {

/// A use of invisible characters that no script or emoji needs.
enum class Trick {
    Tags,      ///< Tag characters that are not a flag.
    Selectors, ///< A run of variation selectors, which can spell bytes.
    ZeroWidth, ///< A long run of them, or many within Latin words.
    Bidi       ///< Latin letters that are forced to run from right to left.
};
constexpr auto namesOf(Trick) {
    return names("tags", "selectors", "zero-width", "bidi");
}

std::vector<Span> findTrick(Trick trick, std::string_view original);

} // namespace gatehouse::guard::scanning
