#pragma once

#include "sandbox/os/fd.h"

#include <set>
#include <vector>

namespace gatehouse::sandbox {

/// An overlay layer of whiteouts that hides paths of the real folder below it.
/// A mount over each path would fall off as soon as an editor replaced the file.
class Mask {
public:
    /// Starts an empty layer at `path`, over the folder `real`.
    static Result<Mask> create(const std::string& path, const std::string& real);

    /// Hides exactly these relative paths.
    Result<> hide(const std::vector<std::string>& paths);

    /// Whether this path is hidden, or lies in a folder that is.
    bool hides(std::string path) const;

private:
    Result<> addWhiteout(const std::string& path) const;
    void removeWhiteout(const std::string& path) const;

    std::string m_path;
    Fd m_real;
    std::set<std::string> m_hidden;
};

} // namespace gatehouse::sandbox
