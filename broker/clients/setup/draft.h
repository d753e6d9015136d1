#pragma once

#include "broker/clients/setup/document.h"

#include <functional>

namespace gatehouse::setup {

/// A file's bytes, or nothing where there is no file.
using Contents = std::optional<std::string>;

/// One change that connect made to a file, with what it takes to undo it.
struct Step {
    enum class Kind {
        Set,  ///< Undone unless the value has been changed since.
        Own,  ///< A new value that is removed whatever has become of it.
        Add,  ///< An item of a list.
        Take, ///< A removal.
    };
    Kind kind = Kind::Set;
    std::string purpose; ///< Steps with the same one are undone together.
    Keys keys;
    json::value value;
    std::optional<Clipping> previous;
    std::size_t depthFound = 0; ///< How many of the keys were there before.
};
constexpr auto namesOf(Step::Kind) {
    return names("set", "own", "add", "take");
}

/// What connect has done to one file.
struct History {
    Syntax syntax = Syntax::Json;
    std::string blank; ///< What stands in for the file while there is none.
    Contents before;   ///< The file without these steps.
    Contents after;    ///< The file as it was left.
    std::vector<Step> steps;
};

/// A file as it is going to be. Nothing here touches the disk.
class Draft {
public:
    /// An error names the file, line and column.
    static Result<Draft> open(std::string path, Contents found, History history);

    const std::string& path() const { return m_path; }
    const Document& document() const { return m_document; }
    const json::value* find(const Keys& keys) const { return m_document.find(keys); }
    const std::vector<Step>& steps() const { return m_history.steps; }

    const Contents& found() const { return m_found; }
    Contents contents() const;
    History history() const;

    // Each does nothing if the file is so already.
    Result<> set(const std::string& purpose, const Keys& keys, const json::value& value);
    Result<> add(const std::string& purpose, const Keys& keys, const json::value& item);
    Result<> take(const std::string& purpose, const Keys& keys);

    /// Sets each member of a table, and leaves its others. One that was set to this value before keeps what
    /// the person has made of it since.
    Result<> own(const std::string& purpose, const Keys& keys, const json::object& table);

    /// Undoes the chosen steps. Gives a sentence for each value that stays because someone has changed it.
    Result<std::vector<std::string>>
    withdraw(const std::function<bool(const std::string& purpose)>& isChosen);

private:
    Step stepFor(Step::Kind kind, const std::string& purpose, const Keys& keys,
                 const json::value& value) const;
    const json::value* lastWritten(const Keys& table, std::string_view key) const;
    Result<> keep(Step step, const Result<>& done);
    Result<Contents> withoutSteps() const;

    std::string m_path;
    Contents m_found;
    Document m_document;
    History m_history;
};

} // namespace gatehouse::setup
