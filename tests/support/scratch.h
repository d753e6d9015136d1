#pragma once

#include <string>

namespace gatehouse::test {

/// A new folder that is removed with everything in it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    ~Scratch();

    /// The real path of `name` in it, or of the folder itself.
    std::string path(std::string_view name = {}) const;

    // Each makes missing parents, and returns the full path.
    std::string folder(std::string_view name) const;
    std::string write(std::string_view name, std::string_view bytes) const;
    std::string link(std::string_view name, const std::string& target) const;

    std::string read(std::string_view name) const;
    bool has(std::string_view name) const;

private:
    std::string m_path;
};

} // namespace gatehouse::test
