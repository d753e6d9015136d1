#pragma once

#include "broker/policy/mistake.h"
#include "broker/policy/spelling.h"
#include "sandbox/os/names.h"

#include <cstdint>
#include <vector>

namespace gatehouse::policy {

/// One value of a TOML file, with readers whose errors say where it stands and what to write instead.
struct Value {
    enum class Kind { Table, List, Text, Integer, Fraction, Flag, Moment, Other };

    Kind kind = Kind::Table;
    std::string key; ///< An item has the key of its list.
    Position keyAt;
    Position at;
    std::string written;      ///< A text itself; a flag, a number or a moment as TOML writes it.
    std::vector<Value> items; ///< Of a table or list, in the file's order.

    const Value* find(std::string_view name) const;

    Result<> expect(Kind wanted, std::string_view example) const;
    Result<std::string> text() const;
    Result<bool> flag() const;
    Result<std::int64_t> integer(std::int64_t least, std::int64_t most) const;

    /// The items of a list. Anything else is a list of one.
    std::span<const Value> list() const;

    /// The index of this text in `known`.
    Result<std::size_t> oneOf(Names known) const;

    template <typename Enum>
    Result<Enum> choice() const {
        return static_cast<Enum>(TRY(oneOf(namesOf(Enum{}))));
    }

    /// Blames this value for the error of something made from it.
    template <typename T>
    Result<T> blame(Result<T> made) const {
        if (made) return made;
        return at.error(R"({} "{}": {})", key, written, made.error().message);
    }
};

/// The top table of a TOML text.
Result<Value> parseToml(std::string_view text);

} // namespace gatehouse::policy
