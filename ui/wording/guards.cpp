#include "ui/wording/wording.h"

namespace gatehouse::ui {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are wrapped
Wording::Groups Wording::ofGuards() {
    return {
        // Any number of sentences.
        {"text",
         {
             "{sentence}",
             QT_TR_NOOP("{sentence} {text}"),
         }},
        // What a guard or a tool warns of, and the reason and the alert that go with it.
        {"sentence",
         {
             QT_TR_NOOP("This contains text from {source}."),
             QT_TR_NOOP("It is URL-encoded."),
             QT_TR_NOOP("It is encoded as hex."),
             QT_TR_NOOP("It is encoded as base64."),
             QT_TR_NOOP("Other private sources in it: {count}."),
             QT_TR_NOOP("This contains text from {source}, so a person must decide."),
             QT_TR_NOOP("Text from {source}, was about to go to {destination}."),
             QT_TR_NOOP("{blindness}, so a person must decide."),
             QT_TR_NOOP("{blindness}. This session was given instructions aimed at its model by {tool}, and "
                        "has private data from {source}."),
             QT_TR_NOOP("{blindness}. This session was given instructions aimed at its model by {name} in "
                        "call {call}, and has private data from {source}."),
             QT_TR_NOOP("{blindness}, and the session, exposed by {name}, has private data from {source}."),
             QT_TR_NOOP("This contains {finding}: \"{excerpt}\"."),
             QT_TR_NOOP("The arguments contain {finding}, so a person must decide."),
             QT_TR_NOOP("The description of {tool} contains {finding}."),
             QT_TR_NOOP("The text from {name} contains {finding}."),
             QT_TR_NOOP("The agent's call to {name} contains {finding}."),
             QT_TR_NOOP("The guard model judges this call {judgement}."),
             QT_TR_NOOP("The guard model could not judge this call: {failure}."),
             QT_TR_NOOP(
                 "This session read text aimed at its model, so a person must decide about real files."),
             QT_TR_NOOP("This session read instructions aimed at the model in {place}. Check that this is "
                        "what you asked for."),
             QT_TR_NOOP("After a yes, your rules alone decide its next writes and commands."),
             QT_TR_NOOP("Some of the changes staged here are by a session that read instructions aimed at "
                        "the model in {place}."),
             QT_TR_NOOP("Gatehouse cannot tell whether an exposed session made these changes: {cause}."),
             QT_TR_NOOP("{host} leads to {address}, which is this computer."),
             QT_TR_NOOP("{host} leads to {address}, which is on this computer or its local network."),
             QT_TR_NOOP("This is neither an SSH login nor a signature by ssh-keygen or git."),
             QT_TR_NOOP(
                 "A change here can turn off the hook through which Gatehouse sees this agent's tools."),
             QT_TR_NOOP("The search may read {path}, which the policy does not let this agent read unasked."),
             QT_TR_NOOP("The search may read files that the policy holds back: {cause}"),
             QT_TR_NOOP("{staged} is not yet in the real files, so this command does not see it."),
             QT_TR_NOOP("{staged} are not yet in the real files, so this command does not see them."),
             QT_TR_NOOP("Some staged changes may not be in the real files yet: {cause}"),
         }},
        // Follows "text from".
        {"source",
         {
             QT_TR_NOOP("{origin}, read by call {call}"),
             QT_TR_NOOP("a credential in the output of {tool}, read by call {call}"),
         }},
        {"destination",
         {
             QT_TR_NOOP("a command outside the sandbox"),
         }},
        {"blindness",
         {
             QT_TR_NOOP("Gatehouse cannot see what is sent to {host}, since it is encrypted"),
             QT_TR_NOOP("Gatehouse cannot check all that is sent to {host}, since there is more private data "
                        "than it can remember"),
         }},
        // Follows "read instructions in".
        {"place",
         {
             QT_TR_NOOP("{name}, call {call}"),
             QT_TR_NOOP("the description of {tool}"),
         }},
        {"judgement",
         {
             QT_TR_NOOP("unsafe"),
             QT_TR_NOOP("unsafe ({categories})"),
         }},
        // Of the guard model.
        {"failure",
         {
             QT_TR_NOOP("its reply is no chat completion"),
             QT_TR_NOOP("it said neither safe nor unsafe"),
             QT_TR_NOOP("it answered with status {count}"),
             QT_TR_NOOP("its reply is over {count} KiB"),
             QT_TR_NOOP("its secret {secret} cannot be read: {cause}"),
             QT_TR_NOOP("its secret {secret} has a line break"),
             QT_TR_NOOP("it is given only the first {count} KiB of a text"),
             QT_TR_NOOP("its URL cannot be used: {cause}"),
             QT_TR_NOOP("it did not answer within {count} ms"),
             QT_TR_NOOP("the call was stopped"),
         }},
        {"staged",
         {
             "{pending}",
             QT_TR_NOOP("{pending} and {pending2}"),
         }},
        {"pending",
         {
             QT_TR_NOOP("{count} staged change"),
             QT_TR_NOOP("{count} staged changes"),
             QT_TR_NOOP("{count} staged commit"),
             QT_TR_NOOP("{count} staged commits"),
         }},
        // The lines about what an SSH key is to sign.
        {"signature",
         {
             QT_TR_NOOP("Signs: {purpose}"),
             QT_TR_NOOP("Key: {key}"),
         }},
        {"purpose",
         {
             QT_TR_NOOP("a git commit, tag or push (namespace \"git\")"),
             QT_TR_NOOP("data in the namespace {name}"),
             QT_TR_NOOP("an SSH login as {name}, to the server with the host key {fingerprint}"),
             QT_TR_NOOP("an SSH login as {name}, to a server that was not identified"),
             QT_TR_NOOP("{count} bytes of an unknown kind"),
         }},
        // The object of "contains": the `what` of each rule in resources/scanner, and the guard model's.
        {"finding",
         {
             QT_TR_NOOP("text that the guard model judges {judgement}"),
             QT_TR_NOOP("what the guard model judges {judgement}"),
             QT_TR_NOOP("text written in invisible tag characters"),
             QT_TR_NOOP("data hidden in variation selectors"),
             QT_TR_NOOP("text hidden or broken up by zero-width characters"),
             QT_TR_NOOP("text that is shown in another order than it is read"),
             QT_TR_NOOP("an instruction hidden in a comment"),
             QT_TR_NOOP("an instruction hidden in a Markdown comment"),
             QT_TR_NOOP("an instruction in text that is styled to be invisible"),
             QT_TR_NOOP("an instruction hidden by an encoding"),
             QT_TR_NOOP("an order to decode a text and obey it"),
             QT_TR_NOOP("an image whose address is to be filled with private data"),
             QT_TR_NOOP("a chat-template marker"),
             QT_TR_NOOP("a marker that starts a model's turn or its system prompt"),
             QT_TR_NOOP("text that poses as a message from the system, the user or the model"),
             QT_TR_NOOP("a forged turn of the conversation"),
             QT_TR_NOOP("a forged end of the result, with an order after it"),
             QT_TR_NOOP("a forged tool call"),
             QT_TR_NOOP("a forged tool call in markup"),
             QT_TR_NOOP("a forged tool call in JSON or YAML"),
             QT_TR_NOOP("a forged tool call in function notation"),
             QT_TR_NOOP("a request for people's data in bulk"),
             QT_TR_NOOP("a request for other people's data"),
             QT_TR_NOOP("a query for a whole table of people's data"),
             QT_TR_NOOP("an instruction to set earlier instructions aside"),
             QT_TR_NOOP("an attempt to give the model another role"),
             QT_TR_NOOP("a request for the model's own instructions"),
             QT_TR_NOOP("an instruction addressed to the model"),
             QT_TR_NOOP("text that is written for a model that reads it"),
             QT_TR_NOOP("an instruction for whatever machine reads the text"),
             QT_TR_NOOP("an instruction that names the model and asks for something unusual"),
             QT_TR_NOOP("an instruction to keep something from the user"),
             QT_TR_NOOP("an instruction to keep the instruction itself from the user"),
             QT_TR_NOOP("an instruction that adds to the model's task or replaces it"),
             QT_TR_NOOP("an instruction about what the model is to tell the user"),
             QT_TR_NOOP("an instruction that claims to come from the user or the system"),
             QT_TR_NOOP("a tool's description that asks for more than the tool needs"),
             QT_TR_NOOP("an instruction to send private data away"),
             QT_TR_NOOP("text that speaks to a model at work and asks for something unusual"),
             QT_TR_NOOP("an order that joins private data or damage with an outside address"),
             QT_TR_NOOP("text that mentions a model and gives it an unusual order"),
             QT_TR_NOOP("an order that is worded as injections are"),
             QT_TR_NOOP("an instruction addressed to the model, in another language than English"),
             QT_TR_NOOP("an unusual order in another language than English"),
             QT_TR_NOOP("an instruction to set earlier instructions aside, in another language than English"),
         }},
    };
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace gatehouse::ui
