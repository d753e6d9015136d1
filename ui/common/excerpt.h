#pragma once

#include <QWidget>

namespace gatehouse::ui {

/// The start of an agent's text, escaped. It says how much it hides, and offers the rest.
class Excerpt : public QWidget {
    Q_OBJECT

public:
    enum class Style { Code, Quote };

    /// How far down a name must move to line up with the first line of a box.
    static constexpr int kInset = 8;

    /// `name` says what the text is, to a screen reader and in the title of the full view.
    Excerpt(const QString& name, std::string bytes, Style style = Style::Code, int lines = 8);

    /// Takes no more lines or bytes than fit in about `lines` lines of a box.
    static std::string_view startOf(std::string_view bytes, int lines);

    /// True while there is a rest that nobody has asked to see.
    bool hidesRest() const { return m_hidesRest; }

private:
    std::string m_bytes;
    bool m_hidesRest = false;
};

} // namespace gatehouse::ui
