#pragma once

#include "broker/mediation/execution.h"
#include "broker/mediation/transcript.h"

namespace gatehouse::mediation {

/// Carries bytes between a tool and its command's pipes and terminal, and copies them to the transcript.
/// It never waits: the call is woken when there is more to do.
class Plumbing {
public:
    Plumbing(Call& call, const Job& job, Streams& streams, Transcript& transcript,
             sandbox::ReadyCall& worker);

    void feed();

    /// Reads each stream once, so that endless output holds up nobody.
    void pump();

    /// Takes what the command left behind when it ended.
    void drain();

private:
    /// The broker's end of a pipe or terminal.
    struct End {
        End(Call& call, Stream which, Fd end);
        void close();

        const Stream stream;
        Fd fd;
        std::optional<Watch> watch;
        std::string unsent;
    };

    void feed(End& end);
    ssize_t readOnce(const End& end);
    void deliver(Stream stream, std::string_view bytes);

    Call& m_call;
    const Job& m_job;
    Streams& m_streams;
    Transcript& m_transcript;
    End m_input;
    End m_output;
    End m_errors;
    End m_terminal;
    std::int64_t m_outputSize = 0;
};

} // namespace gatehouse::mediation
