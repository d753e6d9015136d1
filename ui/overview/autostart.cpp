#include "ui/overview/autostart.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>

#include <unistd.h>

namespace gatehouse::ui {

Autostart::Autostart(const protocol::Home& home) : m_command(home.arguments()) {
    m_command.insert(m_command.begin(), {protocol::programPath(protocol::Program::Console), "--hidden"});
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(home.state), QCryptographicHash::Sha256).toHex();
    const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    m_file = fmt::format("{}/autostart/gatehouse{}.desktop", QFile::encodeName(config).toStdString(),
                         home.chosen ? '-' + digest.left(8).toStdString() : "");
}

bool Autostart::isOn() const {
    static const QRegularExpression kOff(R"(^(Hidden *= *true|X-GNOME-Autostart-enabled *= *false)\s*$)",
                                         QRegularExpression::MultilineOption);
    const auto entry = readFile(m_file, 64 * 1024);
    return entry && !QString::fromStdString(*entry).contains(kOff);
}

Result<> Autostart::turn(bool on) const {
    if (!on) {
        if (::unlink(m_file.c_str()) != 0 && errno != ENOENT) return systemError("remove", m_file);
        return {};
    }
    const std::string command = execLine(m_command);
    if (!protocol::isUtf8(command))
        return fail("an autostart entry can name only paths in UTF-8; move Gatehouse or its home to one");
    TRY(makePrivateFolders(parentOf(m_file)));
    return replaceFile(m_file, fmt::format("[Desktop Entry]\nType=Application\nName=Gatehouse\n"
                                           "Comment=Shows the requests and alerts of AI agents\n"
                                           "Icon=gatehouse\nExec={}\nTerminal=false\n",
                                           command));
}

/// A desktop reads the value twice: first as a string with backslash escapes, and then as quoted words.
std::string Autostart::execLine(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        for (const char letter : word)
            switch (letter) {
            case '"':
            case '`':
            case '$': line += {'\\', '\\', letter}; break;
            case '\\': line += R"(\\\\)"; break;
            case '%': line += "%%"; break;
            case '\n': line += R"(\n)"; break;
            case '\r': line += R"(\r)"; break;
            case '\t': line += R"(\t)"; break;
            default: line += letter;
            }
        line += '"';
    }
    return line;
}

} // namespace gatehouse::ui
