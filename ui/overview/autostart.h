#pragma once

#include "broker/protocol/home.h"

namespace gatehouse::ui {

/// The XDG autostart entry that starts one home's console at login, with no window.
class Autostart {
public:
    explicit Autostart(const protocol::Home& home);

    /// False too if the desktop's own settings have turned the entry off.
    bool isOn() const;
    Result<> turn(bool on) const;

    /// The value of an Exec key that runs exactly these words.
    static std::string execLine(const std::vector<std::string>& words);

private:
    std::string m_file;
    std::vector<std::string> m_command;
};

} // namespace gatehouse::ui
