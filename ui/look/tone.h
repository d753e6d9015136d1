#pragma once

namespace gatehouse::ui {

/// What a colour means. Words or an icon always say it too.
enum class Tone { Plain, Muted, Accent, Good, Caution, Bad, OnAccent };

} // namespace gatehouse::ui
