#pragma once

#include <rapidcheck.h>

#include <string>

namespace gatehouse::test {

/// Any bytes, rich in whole characters and in pieces of them.
inline rc::Gen<std::string> awkwardBytes() {
    const auto piece =
        rc::gen::oneOf(rc::gen::map(rc::gen::resize(100, rc::gen::inRange(0, 256)),
                                    [](int byte) { return std::string(1, static_cast<char>(byte)); }),
                       rc::gen::element<std::string>("a", " ", "'", "\"", "\\", "\n", "é", "€", "😀",
                                                     "\xe2\x82", "\xed\xa0\x80", "\xc0\xaf"));
    return rc::gen::map(rc::gen::container<std::vector<std::string>>(piece),
                        [](const std::vector<std::string>& pieces) {
                            std::string bytes;
                            for (const std::string& each : pieces)
                                bytes += each;
                            return bytes;
                        });
}

} // namespace gatehouse::test
