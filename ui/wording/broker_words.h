#pragma once

#include "ui/common/phrase.h"

#include <optional>

namespace gatehouse::ui {

/// What the broker and the command line wrote in English, escaped, and in the console's language. What is not
/// recognised stays as it is.
class BrokerWords {
public:
    /// A warning, an alert or advice. The values in it are strong.
    static Phrase phrase(std::string_view bytes);
    static QString sentences(std::string_view bytes);
    /// Why `rule` decided as it did.
    static QString reason(std::string_view rule, std::string_view bytes);
    /// What a rule of the scanner found.
    static QString finding(std::string_view bytes);
    /// The lines about what an SSH key is to sign.
    static QString signature(std::string_view bytes);

    /// Why a file or a commit is risky, denied or in conflict.
    static std::optional<QString> caveat(std::string_view bytes);
    /// A note on an apply or an undo.
    static std::optional<QString> receipt(std::string_view bytes);

    /// A finding of the machine check, and its fix.
    static QString check(const QString& english);
    static QString fix(std::string_view bytes);
    /// A note of `gatehouse connect`, and why it leaves a server where it is.
    static QString note(std::string_view bytes);
    static QString hindrance(std::string_view bytes);
};

} // namespace gatehouse::ui
