#pragma once

#include "broker/stage/review/survey.h"

namespace gatehouse::stage {

/// Works out prospects in one stage.
class Assessor {
public:
    explicit Assessor(Layers layers) : m_layers(std::move(layers)) {}

    Layers& layers() { return m_layers; }

    /// Fills in a prospect that has its place. Gives a sentence if it is in conflict with the person's work.
    Result<std::string> assess(Prospect& prospect);

private:
    Result<Entry> realEntry(const std::string& path);
    Result<std::string> merge(Prospect& prospect, const Record& record);
    Result<std::string> obstacleAbove(const std::string& path);
    Result<std::string> survivorIn(const std::string& folder);

    Layers m_layers;
    std::string m_folder; ///< Around the last path.
    bool m_folderExists = true;
    std::map<std::string, std::string> m_obstacles;
};

} // namespace gatehouse::stage
