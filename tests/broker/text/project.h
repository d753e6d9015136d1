#pragma once

#include "broker/stage/text/sorter.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/sandbox/host/git_home.h"

#include <rapidcheck.h>

namespace gatehouse::stage {

/// A home folder with a workspace, "project", in it. It becomes this process's HOME.
class Project : public test::GitHome, public VisibleFiles {
public:
    Project() {
        qputenv("HOME", path().c_str());
        qputenv("GIT_CONFIG_NOSYSTEM", "1");
        for (const char* moved : {"XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM"})
            qunsetenv(moved);
    }

    std::string workspace = folder("project");
    std::vector<std::string> gitFolders;

    Sorter sorter() { return {*this, workspace, gitFolders}; }
    std::string inside(std::string_view name) const { return normalPath(name, workspace); }

    /// The agent sees this in the place of the real file.
    void stage(std::string_view name, std::string_view bytes) const {
        m_upper.write(inside(name).substr(1), bytes);
    }

    Result<Fd> open(const std::string& file) override {
        Tree staged = TRY(Tree::open(m_upper.path()));
        auto opened = staged.openFile(file.substr(1));
        return opened ? std::move(opened) : TRY(Tree::open("/")).openFile(file.substr(1));
    }

private:
    test::Scratch m_upper;
};

/// Between `least` and `most` of the pieces, in a row. For use in rc::check.
inline std::string pickRun(const std::vector<std::string>& pieces, int least, int most) {
    std::string run;
    for (int count = *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); count > 0; --count)
        run += *rc::gen::elementOf(pieces);
    return run;
}

} // namespace gatehouse::stage
