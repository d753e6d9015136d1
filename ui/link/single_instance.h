#pragma once

#include "broker/protocol/home.h"
#include "sandbox/os/fd.h"

#include <QObject>

namespace gatehouse::ui {

/// What a launch of the console is for.
enum class Purpose : char { Window = 'w', Requests = 'r', Hidden = 'h' };

/// The right to be a home's one console: a lock, and the socket on which later launches call.
struct Seat {
    Fd lock;
    Fd listener;
};

/// Takes the seat, or hands `purpose` to the console that has it and gives nothing. Needs no QApplication.
Result<std::optional<Seat>> takeSeatOrHandOver(const protocol::Home& home, Purpose purpose);

/// Hears the later launches.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(Seat seat);

Q_SIGNALS:
    void launched(gatehouse::ui::Purpose purpose);

private:
    void acceptLaunch();

    Seat m_seat;
};

} // namespace gatehouse::ui
