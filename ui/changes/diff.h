#pragma once

#include "ui/changes/change_words.h"

namespace gatehouse::ui {

/// A patch as lines to show, none longer than a few rows of a window. Make it off the GUI thread.
class Diff {
    Q_DECLARE_TR_FUNCTIONS(Diff)

public:
    enum class Kind : unsigned char {
        File,  ///< A caption that starts a file.
        Note,  ///< A caption: where a hunk is, a mode, a binary file.
        Prose, ///< What stands between files, such as a commit's message.
        Same,
        Removed,
        Added
    };
    enum class Names { Shown, Hidden };

    struct Line {
        Kind kind = Kind::Same;
        bool continues = false;  ///< It is the rest of the line before.
        std::uint32_t start = 0; ///< In the patch, or among the captions.
        std::uint32_t length = 0;
        std::uint32_t before = 0; ///< Its number in the old file, or 0.
        std::uint32_t after = 0;
        std::uint32_t partner = 0; ///< The line that it replaces or that replaces it, or 0.
    };

    struct Stretch {
        int start = 0;
        int length = 0;
    };

    /// A line as it is shown.
    struct Text {
        QString text;
        std::vector<Stretch> escapes; ///< These stand for characters that could not be seen.
        int lineEnd = 0;              ///< How much of its end stands for the CR of a CRLF.
    };

    Diff() = default;
    Diff(std::string patch, Names names);

    /// Adds a remark of our own after the last line.
    void addNote(const QString& note);

    const std::vector<Line>& lines() const { return m_lines; }
    Text textOf(std::size_t line) const;
    /// The words in which a line differs from its partner.
    std::vector<Stretch> differencesOf(std::size_t line) const;

    const std::map<std::string, LineCount>& countsByPath() const { return m_counts; }
    const LineCount& count() const { return m_total; }
    std::uint32_t highestNumber() const { return m_highestNumber; }

private:
    class Reader;

    std::string m_patch;
    std::vector<Line> m_lines;
    QStringList m_captions;
    std::map<std::string, LineCount> m_counts;
    LineCount m_total;
    std::uint32_t m_highestNumber = 0;
};

} // namespace gatehouse::ui
