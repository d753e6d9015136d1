#pragma once

#include <string>
#include <string_view>

namespace gatehouse::protocol {

/// The same for all names that a server may take for one argument. Go's JSON reader ignores case, and
/// counts the long s and the Kelvin sign as s and k.
inline std::string foldedArgumentName(std::string_view name) {
    constexpr std::string_view kLongS = "\u017f";
    constexpr std::string_view kKelvin = "\u212a";
    std::string folded;
    while (!name.empty()) {
        std::size_t length = 1;
        char letter = name.front();
        if (name.starts_with(kLongS)) {
            letter = 's';
            length = kLongS.size();
        } else if (name.starts_with(kKelvin)) {
            letter = 'k';
            length = kKelvin.size();
        }
        folded += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        name.remove_prefix(length);
    }
    return folded;
}

} // namespace gatehouse::protocol
