#pragma once

#include "ui/common/phrase.h"

#include <optional>

namespace gatehouse::ui {

/// Says `english` in the console's language, with its values strong, if the templates of one group of
/// Wording fit all of it in exactly one way.
///
/// A value can imitate the words around it. The true reading then still fits, so there are two, and nothing
/// is translated.
std::optional<Phrase> interpret(std::string_view group, const QString& english);

} // namespace gatehouse::ui
