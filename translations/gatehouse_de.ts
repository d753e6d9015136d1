<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Alert</name>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>The server %1 did not start</source>
        <translation>Der Server %1 ist nicht gestartet</translation>
    </message>
    <message>
        <source>The log is not reaching %1</source>
        <translation>Das Protokoll erreicht %1 nicht</translation>
    </message>
    <message>
        <source>Your scanner rules are not valid</source>
        <translation>Ihre Scanner-Regeln sind ungültig</translation>
    </message>
    <message>
        <source>The log differs from what was sent to %1</source>
        <translation>Das Protokoll weicht von dem ab, was an %1 gesendet wurde</translation>
    </message>
    <message>
        <source>A payload of event %1 was changed before it was erased</source>
        <translation>Nutzdaten von Ereignis %1 wurden vor dem Löschen verändert</translation>
    </message>
    <message>
        <source>An alert of the kind %1</source>
        <translation>Ein Alarm der Art %1</translation>
    </message>
    <message>
        <source>The server %1 changed its tool %2</source>
        <translation>Der Server %1 hat sein Tool %2 geändert</translation>
    </message>
    <message>
        <source>%1 was given text aimed at its model, in %2</source>
        <translation>%1 erhielt in %2 Text, der auf sein Modell zielt</translation>
    </message>
    <message>
        <source>%1 made a request that a guard objects to</source>
        <translation>%1 hat eine Anfrage gestellt, die ein Wächter beanstandet</translation>
    </message>
    <message>
        <source>%1 could send private data to %2 unseen</source>
        <translation>%1 könnte unbemerkt private Daten an %2 senden</translation>
    </message>
    <message>
        <source>%1 was about to send text from %2</source>
        <translation>%1 war im Begriff, Text aus %2 zu senden</translation>
    </message>
    <message>
        <source>%1 reached its limit on %2</source>
        <translation>%1 hat sein Limit für %2 erreicht</translation>
    </message>
    <message>
        <source>%1 keeps being refused</source>
        <translation>%1 wird immer wieder abgewiesen</translation>
    </message>
    <message>
        <source>%1 is going round in a loop</source>
        <translation>%1 dreht sich im Kreis</translation>
    </message>
    <message>
        <source>%1 is not acting as it used to</source>
        <translation>%1 verhält sich anders als bisher</translation>
    </message>
</context>
<context>
    <name>AlertSection</name>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Show all with this kind of alert</source>
        <translation>Alle mit einem Alarm dieser Art zeigen</translation>
    </message>
    <message>
        <source>Show every call that an alert of the kind %1 concerns</source>
        <translation>Jeden Aufruf zeigen, den ein Alarm der Art %1 betrifft</translation>
    </message>
    <message>
        <source>Found %1 · rule %2</source>
        <translation>Enthält %1 · Regel %2</translation>
    </message>
    <message>
        <source>Told</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Text aimed at the model</source>
        <translation>Text, der auf das Modell zielt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Show the call that read it</source>
        <translation>Den Aufruf zeigen, der es gelesen hat</translation>
    </message>
    <message>
        <source>A command with no sandbox</source>
        <translation>Ein Befehl ohne Sandbox</translation>
    </message>
    <message>
        <source>A file outside the workspace</source>
        <translation>Eine Datei außerhalb des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>In a folder outside the workspace</source>
        <translation>In einem Ordner außerhalb des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>A private server</source>
        <translation>Ein privater Server</translation>
    </message>
    <message>
        <source>A watched file</source>
        <translation>Eine überwachte Datei</translation>
    </message>
    <message>
        <source>It looks like a credential</source>
        <translation>Es sieht nach Zugangsdaten aus</translation>
    </message>
    <message>
        <source>Private data</source>
        <translation>Private Daten</translation>
    </message>
    <message>
        <source>Encrypted: Gatehouse cannot see what is sent</source>
        <translation>Verschlüsselt: Gatehouse sieht nicht, was gesendet wird</translation>
    </message>
    <message>
        <source>As plain text</source>
        <translation>Als Klartext</translation>
    </message>
    <message>
        <source>URL-encoded</source>
        <translation>URL-kodiert</translation>
    </message>
    <message>
        <source>Encoded as %1</source>
        <translation>Kodiert als %1</translation>
    </message>
</context>
<context>
    <name>ArgumentView</name>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
</context>
<context>
    <name>BinaryPart</name>
    <message>
        <source>Binary data</source>
        <translation>Binärdaten</translation>
    </message>
    <message>
        <source>Show picture</source>
        <translation>Bild zeigen</translation>
    </message>
    <message>
        <source>It is over %1 pixels wide or high, and is not shown.</source>
        <translation>Es ist über %1 Pixel breit oder hoch und wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>It cannot be read as such a picture.</source>
        <translation>Es lässt sich nicht als ein solches Bild lesen.</translation>
    </message>
    <message>
        <source>The server’s picture</source>
        <translation>Das Bild des Servers</translation>
    </message>
</context>
<context>
    <name>BlockedSection</name>
    <message>
        <source>Why it was blocked</source>
        <translation>Warum er blockiert wurde</translation>
    </message>
    <message>
        <source>What would allow it</source>
        <translation>Was es erlauben würde</translation>
    </message>
    <message>
        <source>Add rule…</source>
        <translation>Neue Regel…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>It could not make the system call %1</source>
        <translation>Der Systemaufruf %1 war nicht möglich</translation>
    </message>
    <message>
        <source>It could not use %1</source>
        <translation>%1 konnte nicht verwendet werden</translation>
    </message>
    <message>
        <source>It started too many processes</source>
        <translation>Es wurden zu viele Prozesse gestartet</translation>
    </message>
    <message>
        <source>It ran out of time</source>
        <translation>Die Zeit ist abgelaufen</translation>
    </message>
    <message>
        <source>It printed too much</source>
        <translation>Die Ausgabe war zu groß</translation>
    </message>
    <message>
        <source>It took too much memory</source>
        <translation>Es wurde zu viel Arbeitsspeicher belegt</translation>
    </message>
    <message>
        <source>It was slowed down to its share of the CPU</source>
        <translation>Auf den eigenen CPU-Anteil gedrosselt</translation>
    </message>
    <message>
        <source>It took too much disk space</source>
        <translation>Es wurde zu viel Speicherplatz belegt</translation>
    </message>
    <message>
        <source>It was slowed down to its share of the disk</source>
        <translation>Auf den eigenen Datenträgeranteil gedrosselt</translation>
    </message>
    <message>
        <source>It made too many calls</source>
        <translation>Es gab zu viele Aufrufe</translation>
    </message>
    <message>
        <source>It sent too much</source>
        <translation>Es wurde zu viel gesendet</translation>
    </message>
    <message>
        <source>It could not run the command</source>
        <translation>Der Befehl konnte nicht ausgeführt werden</translation>
    </message>
    <message>
        <source>It could not run the command with no sandbox</source>
        <translation>Der Befehl konnte nicht ohne Sandbox ausgeführt werden</translation>
    </message>
    <message>
        <source>It could not read %1</source>
        <translation>%1 konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>It could not change %1</source>
        <translation>%1 konnte nicht geändert werden</translation>
    </message>
    <message>
        <source>It could not apply its changes</source>
        <translation>Die Änderungen konnten nicht übernommen werden</translation>
    </message>
    <message>
        <source>It could not reach %1</source>
        <translation>%1 konnte nicht erreicht werden</translation>
    </message>
    <message>
        <source>It could not open port %1</source>
        <translation>Port %1 konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>It could not use the secret %1</source>
        <translation>Das Geheimnis %1 konnte nicht verwendet werden</translation>
    </message>
    <message>
        <source>It could not call %1</source>
        <translation>%1 konnte nicht aufgerufen werden</translation>
    </message>
    <message>
        <source>It could not start the agent %1</source>
        <translation>Der Agent %1 konnte nicht gestartet werden</translation>
    </message>
</context>
<context>
    <name>CallRow</name>
    <message>
        <source>Wants to call %1</source>
        <translation>Möchte aufrufen: %1</translation>
    </message>
    <message>
        <source>Calling %1</source>
        <translation>Ruft auf: %1</translation>
    </message>
    <message>
        <source>Called %1</source>
        <translation>Aufgerufen: %1</translation>
    </message>
    <message>
        <source>Tried to call %1</source>
        <translation>Aufruf versucht: %1</translation>
    </message>
    <message>
        <source>Wants to run %1</source>
        <translation>Möchte ausführen: %1</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>Führt aus: %1</translation>
    </message>
    <message>
        <source>Ran %1</source>
        <translation>Ausgeführt: %1</translation>
    </message>
    <message>
        <source>Tried to run %1</source>
        <translation>Ausführung versucht: %1</translation>
    </message>
    <message>
        <source>Wants to fetch %1</source>
        <translation>Möchte abrufen: %1</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>Ruft ab: %1</translation>
    </message>
    <message>
        <source>Fetched %1</source>
        <translation>Abgerufen: %1</translation>
    </message>
    <message>
        <source>Tried to fetch %1</source>
        <translation>Abruf versucht: %1</translation>
    </message>
    <message>
        <source>Wants the output of %1</source>
        <translation>Möchte lesen: Ausgabe von %1</translation>
    </message>
    <message>
        <source>Reading the output of %1</source>
        <translation>Liest: Ausgabe von %1</translation>
    </message>
    <message>
        <source>Read the output of %1</source>
        <translation>Gelesen: Ausgabe von %1</translation>
    </message>
    <message>
        <source>Tried to read the output of %1</source>
        <translation>Lesen versucht: Ausgabe von %1</translation>
    </message>
    <message>
        <source>Wants to stop %1</source>
        <translation>Möchte beenden: %1</translation>
    </message>
    <message>
        <source>Stopping %1</source>
        <translation>Beendet gerade: %1</translation>
    </message>
    <message>
        <source>Stopped %1</source>
        <translation>Beendet: %1</translation>
    </message>
    <message>
        <source>Tried to stop %1</source>
        <translation>Beenden versucht: %1</translation>
    </message>
    <message>
        <source>Wants to read %1</source>
        <translation>Möchte lesen: %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Liest: %1</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Gelesen: %1</translation>
    </message>
    <message>
        <source>Tried to read %1</source>
        <translation>Lesen versucht: %1</translation>
    </message>
    <message>
        <source>Wants to write %1</source>
        <translation>Möchte schreiben: %1</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Schreibt: %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>Tried to write %1</source>
        <translation>Schreiben versucht: %1</translation>
    </message>
    <message>
        <source>Wants to edit %1</source>
        <translation>Möchte bearbeiten: %1</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>Bearbeitet gerade: %1</translation>
    </message>
    <message>
        <source>Edited %1</source>
        <translation>Bearbeitet: %1</translation>
    </message>
    <message>
        <source>Tried to edit %1</source>
        <translation>Bearbeiten versucht: %1</translation>
    </message>
    <message>
        <source>Wants to list %1</source>
        <translation>Möchte auflisten: %1</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>Listet auf: %1</translation>
    </message>
    <message>
        <source>Listed %1</source>
        <translation>Aufgelistet: %1</translation>
    </message>
    <message>
        <source>Tried to list %1</source>
        <translation>Auflisten versucht: %1</translation>
    </message>
    <message>
        <source>Wants to search for %1</source>
        <translation>Möchte suchen: %1</translation>
    </message>
    <message>
        <source>Searching for %1</source>
        <translation>Sucht: %1</translation>
    </message>
    <message>
        <source>Searched for %1</source>
        <translation>Gesucht: %1</translation>
    </message>
    <message>
        <source>Tried to search for %1</source>
        <translation>Suche versucht: %1</translation>
    </message>
    <message>
        <source>Wants to connect to %1</source>
        <translation>Möchte sich verbinden: %1</translation>
    </message>
    <message>
        <source>Asking to connect to %1</source>
        <translation>Erbittet Verbindung: %1</translation>
    </message>
    <message>
        <source>May connect to %1</source>
        <translation>Darf sich verbinden: %1</translation>
    </message>
    <message>
        <source>Asked to connect to %1</source>
        <translation>Verbindung erbeten: %1</translation>
    </message>
    <message>
        <source>Wants to open port %1</source>
        <translation>Möchte öffnen: Port %1</translation>
    </message>
    <message>
        <source>Opening port %1</source>
        <translation>Öffnet: Port %1</translation>
    </message>
    <message>
        <source>Opened port %1</source>
        <translation>Geöffnet: Port %1</translation>
    </message>
    <message>
        <source>Asked to open port %1</source>
        <translation>Öffnen erbeten: Port %1</translation>
    </message>
    <message>
        <source>Wants to use the secret %1</source>
        <translation>Möchte verwenden: Geheimnis %1</translation>
    </message>
    <message>
        <source>Asking to use the secret %1</source>
        <translation>Erbittet: Geheimnis %1</translation>
    </message>
    <message>
        <source>May use the secret %1</source>
        <translation>Darf verwenden: Geheimnis %1</translation>
    </message>
    <message>
        <source>Asked to use the secret %1</source>
        <translation>Erbeten: Geheimnis %1</translation>
    </message>
    <message>
        <source>Wants access to %1</source>
        <translation>Möchte Zugriff: %1</translation>
    </message>
    <message>
        <source>Asking for access to %1</source>
        <translation>Erbittet Zugriff: %1</translation>
    </message>
    <message>
        <source>Got access to %1</source>
        <translation>Zugriff erhalten: %1</translation>
    </message>
    <message>
        <source>Asked for access to %1</source>
        <translation>Zugriff erbeten: %1</translation>
    </message>
    <message>
        <source>Wants to start the agent %1</source>
        <translation>Möchte starten: Agent %1</translation>
    </message>
    <message>
        <source>Running the agent %1</source>
        <translation>Führt aus: Agent %1</translation>
    </message>
    <message>
        <source>Ran the agent %1</source>
        <translation>Ausgeführt: Agent %1</translation>
    </message>
    <message>
        <source>Tried to start the agent %1</source>
        <translation>Start versucht: Agent %1</translation>
    </message>
    <message>
        <source>Wants a review of “%1”</source>
        <translation>Möchte Prüfung: „%1“</translation>
    </message>
    <message>
        <source>Submitting “%1”</source>
        <translation>Reicht ein: „%1“</translation>
    </message>
    <message>
        <source>Submitted “%1”</source>
        <translation>Eingereicht: „%1“</translation>
    </message>
    <message>
        <source>Asked for a review of “%1”</source>
        <translation>Prüfung erbeten: „%1“</translation>
    </message>
    <message>
        <source>Wants to call %1 on %2</source>
        <translation>Möchte aufrufen: %1 auf %2</translation>
    </message>
    <message>
        <source>Calling %1 on %2</source>
        <translation>Ruft auf: %1 auf %2</translation>
    </message>
    <message>
        <source>Called %1 on %2</source>
        <translation>Aufgerufen: %1 auf %2</translation>
    </message>
    <message>
        <source>Tried to call %1 on %2</source>
        <translation>Aufruf versucht: %1 auf %2</translation>
    </message>
    <message>
        <source>Wants to start the server %2</source>
        <translation>Möchte starten: Server %2</translation>
    </message>
    <message>
        <source>Running the server %2</source>
        <translation>Führt aus: Server %2</translation>
    </message>
    <message>
        <source>Ran the server %2</source>
        <translation>Ausgeführt: Server %2</translation>
    </message>
    <message>
        <source>Tried to run the server %2</source>
        <translation>Start versucht: Server %2</translation>
    </message>
    <message>
        <source>Wants to read %1 from %2</source>
        <translation>Möchte lesen: %1 von %2</translation>
    </message>
    <message>
        <source>Reading %1 from %2</source>
        <translation>Liest: %1 von %2</translation>
    </message>
    <message>
        <source>Read %1 from %2</source>
        <translation>Gelesen: %1 von %2</translation>
    </message>
    <message>
        <source>Tried to read %1 from %2</source>
        <translation>Lesen versucht: %1 von %2</translation>
    </message>
    <message>
        <source>Wants to follow %1 on %2</source>
        <translation>Möchte abonnieren: %1 auf %2</translation>
    </message>
    <message>
        <source>Subscribing to %1 on %2</source>
        <translation>Abonniert gerade: %1 auf %2</translation>
    </message>
    <message>
        <source>Subscribed to %1 on %2</source>
        <translation>Abonniert: %1 auf %2</translation>
    </message>
    <message>
        <source>Tried to follow %1 on %2</source>
        <translation>Abonnieren versucht: %1 auf %2</translation>
    </message>
    <message>
        <source>Wants the prompt %1 from %2</source>
        <translation>Möchte: Prompt %1 von %2</translation>
    </message>
    <message>
        <source>Getting the prompt %1 from %2</source>
        <translation>Holt: Prompt %1 von %2</translation>
    </message>
    <message>
        <source>Got the prompt %1 from %2</source>
        <translation>Erhalten: Prompt %1 von %2</translation>
    </message>
    <message>
        <source>Asked %2 for the prompt %1</source>
        <translation>Erbeten: Prompt %1 von %2</translation>
    </message>
    <message>
        <source>a tool without a name</source>
        <translation>ein Tool ohne Namen</translation>
    </message>
    <message>
        <source>Part of a call to %1</source>
        <translation>Teil eines Aufrufs von %1</translation>
    </message>
    <message>
        <source> and more</source>
        <translation> und weitere</translation>
    </message>
    <message>
        <source>Unsandboxed</source>
        <translation>Ohne Sandbox</translation>
    </message>
    <message>
        <source>hooked</source>
        <translation>per Hook</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>Event %1 cannot be read</source>
        <translation>Ereignis %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>could not reach %1</source>
        <translation>konnte %1 nicht erreichen</translation>
    </message>
    <message>
        <source>wants to connect to %1</source>
        <translation>möchte sich mit %1 verbinden</translation>
    </message>
    <message>
        <source>wants to open port %1</source>
        <translation>möchte Port %1 öffnen</translation>
    </message>
    <message>
        <source>wants the secret %1</source>
        <translation>möchte das Geheimnis %1</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>no result reported</source>
        <translation>kein Ergebnis gemeldet</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>exit code %1</source>
        <translation>Exit-Code %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>ChangeRow</name>
    <message>
        <source>%1 to look at</source>
        <translation>%1 anzusehen</translation>
    </message>
    <message>
        <source>All ticked</source>
        <translation>Alle ausgewählt</translation>
    </message>
    <message>
        <source>%1 ticked</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>Vorher %1</translation>
    </message>
    <message>
        <source>Stays staged until %1 is ticked</source>
        <translation>Bleibt vorgemerkt, bis %1 ausgewählt ist</translation>
    </message>
    <message>
        <source>Just arrived</source>
        <translation>Eben eingetroffen</translation>
    </message>
    <message>
        <source>Changed again</source>
        <translation>Erneut geändert</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>Arrive as commits</source>
        <translation>Kommen als Commits an</translation>
    </message>
    <message>
        <source>Risky</source>
        <translation>Riskant</translation>
    </message>
    <message>
        <source>Each needs its own yes</source>
        <translation>Nur einzeln auswählbar</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Cannot be applied yet</source>
        <translation>Noch nicht übernehmbar</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Never applied</source>
        <translation>Werden nie übernommen</translation>
    </message>
    <message>
        <source>Ignored by git</source>
        <translation>Von git ignoriert</translation>
    </message>
    <message>
        <source>Stay unless ticked</source>
        <translation>Nur wenn ausgewählt</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln commits</source>
        <translation>
            <numerusform>%Ln Commit</numerusform>
            <numerusform>%Ln Commits</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Moves %1 forward</source>
        <translation>Bewegt %1 vorwärts</translation>
    </message>
    <message>
        <source>Lands on a new branch, %1</source>
        <translation>Landet auf einem neuen Branch, %1</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>It cannot be applied, only discarded.</source>
        <translation>Das lässt sich nicht übernehmen, nur verwerfen.</translation>
    </message>
    <message>
        <source>Edit your file until both changes fit, or discard the agent’s and have it try again.</source>
        <translation>Bearbeiten Sie Ihre Datei, bis beide Änderungen zusammenpassen, oder verwerfen Sie die des Agenten und lassen Sie es ihn erneut versuchen.</translation>
    </message>
    <message>
        <source>Read it before you tick its box.</source>
        <translation>Lesen Sie es, bevor Sie es auswählen.</translation>
    </message>
    <message>
        <source>You changed this file too.</source>
        <translation>Auch Sie haben diese Datei geändert.</translation>
    </message>
    <message>
        <source>Both changes fit, and Apply keeps both.</source>
        <translation>Beide Änderungen passen zusammen, und „Übernehmen“ behält beide.</translation>
    </message>
</context>
<context>
    <name>DangerBand</name>
    <message>
        <source>NO SANDBOX</source>
        <translation>KEINE SANDBOX</translation>
    </message>
    <message>
        <source>This request has ended.</source>
        <translation>Diese Anfrage ist beendet.</translation>
    </message>
</context>
<context>
    <name>DecisionSection</name>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Show the call that asked</source>
        <translation>Den Aufruf zeigen, der gefragt hat</translation>
    </message>
    <message>
        <source>What the person saw cannot be shown. %1</source>
        <translation>Was die Person sah, kann nicht gezeigt werden. %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The agent’s claim, not verified: “%1”</source>
        <translation>Behauptung des Agenten, nicht verifiziert: „%1“</translation>
    </message>
    <message>
        <source>See what the person saw</source>
        <translation>Ansehen, was die Person sah</translation>
    </message>
    <message>
        <source>Open the request as it was recorded</source>
        <translation>Die Anfrage so öffnen, wie sie aufgezeichnet wurde</translation>
    </message>
    <message>
        <source>What the person saw</source>
        <translation>Was die Person sah</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>This is the request as it was recorded. It cannot be answered here.</source>
        <translation>Dies ist die Anfrage, wie sie aufgezeichnet wurde. Sie kann hier nicht beantwortet werden.</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>Die Anfrage</translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>Nobody has answered yet.</source>
        <translation>Noch hat niemand geantwortet.</translation>
    </message>
    <message>
        <source> with %1</source>
        <translation> mit %1</translation>
    </message>
    <message>
        <source>Tried by %1</source>
        <translation>Versucht von %1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Answered at %1. %2</source>
        <translation>Beantwortet: %1. %2</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Only for calls with %1</source>
        <translation>Nur für Aufrufe mit %1</translation>
    </message>
    <message>
        <source>Message to the agent: “%1”</source>
        <translation>Nachricht an den Agenten: „%1“</translation>
    </message>
    <message>
        <source>By %1, in the console</source>
        <translation>Von %1, in der Konsole</translation>
    </message>
    <message>
        <source>By %1, on the command line</source>
        <translation>Von %1, in der Befehlszeile</translation>
    </message>
    <message>
        <source>No answer came in time</source>
        <translation>Keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>The agent stopped waiting</source>
        <translation>Der Agent hat nicht länger gewartet</translation>
    </message>
    <message>
        <source>By a remembered answer</source>
        <translation>Durch eine gespeicherte Antwort</translation>
    </message>
    <message>
        <source>Once, after %1</source>
        <translation>Einmalig, nach %1</translation>
    </message>
    <message>
        <source>For the session, after %1</source>
        <translation>Für die Sitzung, nach %1</translation>
    </message>
    <message>
        <source>For a set time, after %1</source>
        <translation>Befristet, nach %1</translation>
    </message>
    <message>
        <source>Until revoked, after %1</source>
        <translation>Bis auf Widerruf, nach %1</translation>
    </message>
    <message>
        <source>Make the system call %1</source>
        <translation>Den Systemaufruf %1 ausführen</translation>
    </message>
    <message>
        <source>Start the server %1</source>
        <translation>Den Server %1 starten</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>%1 aufrufen</translation>
    </message>
    <message>
        <source>Run the command</source>
        <translation>Den Befehl ausführen</translation>
    </message>
    <message>
        <source>Run the command, with no sandbox</source>
        <translation>Den Befehl ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>Run the command outside the sandbox</source>
        <translation>Den Befehl außerhalb der Sandbox ausführen</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Apply changes to %1</source>
        <translation>Änderungen in %1 übernehmen</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
    <message>
        <source>Reach %1 at %2</source>
        <translation>%1 unter %2 erreichen</translation>
    </message>
    <message>
        <source>Open port %1</source>
        <translation>Port %1 öffnen</translation>
    </message>
    <message>
        <source>Use the secret %1</source>
        <translation>Das Geheimnis %1 verwenden</translation>
    </message>
    <message>
        <source>Start the agent %1</source>
        <translation>Den Agenten %1 starten</translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message>
        <source>No line break at the end</source>
        <translation>Kein Zeilenumbruch am Ende</translation>
    </message>
    <message>
        <source>New link, to:</source>
        <translation>Neuer Link auf:</translation>
    </message>
    <message>
        <source>New file, executable</source>
        <translation>Neue Datei, ausführbar</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Deleted link, to:</source>
        <translation>Gelöschter Link auf:</translation>
    </message>
    <message>
        <source>Deleted file</source>
        <translation>Gelöschte Datei</translation>
    </message>
    <message>
        <source>Now executable</source>
        <translation>Jetzt ausführbar</translation>
    </message>
    <message>
        <source>No longer executable</source>
        <translation>Nicht mehr ausführbar</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>Umbenannt, vorher %1</translation>
    </message>
    <message>
        <source>Not text, so its contents are not shown</source>
        <translation>Kein Text, daher wird der Inhalt nicht gezeigt</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>%1, after “%2”</source>
        <translation>%1, nach „%2“</translation>
    </message>
</context>
<context>
    <name>DiffRequest</name>
    <message>
        <source>%1 is too large to compare</source>
        <translation>%1 ist zu groß für einen Vergleich</translation>
    </message>
    <message>
        <source>%1 is a new folder</source>
        <translation>%1 ist ein neuer Ordner</translation>
    </message>
    <message>
        <source>The folder %1 is deleted</source>
        <translation>Der Ordner %1 wird gelöscht</translation>
    </message>
    <message>
        <source>The folder %1 is new, or has new permissions</source>
        <translation>Der Ordner %1 ist neu oder hat neue Zugriffsrechte</translation>
    </message>
    <message>
        <source>No line differs from what you have now</source>
        <translation>Keine Zeile weicht von Ihrem jetzigen Stand ab</translation>
    </message>
</context>
<context>
    <name>EffectsSection</name>
    <message>
        <source>Files read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Files changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Auswirkungen</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>It ran on a kernel of its own, so which programs it started and which files it read is not recorded.</source>
        <translation>Er lief auf einem eigenen Kernel. Welche Programme er startete und welche Dateien er las, ist daher nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Of the files that it read, only watched ones are recorded.</source>
        <translation>Von den gelesenen Dateien sind nur die überwachten aufgezeichnet.</translation>
    </message>
    <message>
        <source>Which files it read is not recorded.</source>
        <translation>Welche Dateien gelesen wurden, ist nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Some of its opens were left out of the record.</source>
        <translation>Einige Dateizugriffe fehlen in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>, as %1</source>
        <translation>, als %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 · opened for writing by %3</source>
        <translation>%1 · von %3 zum Schreiben geöffnet</translation>
    </message>
    <message>
        <source>%1 · run by %3</source>
        <translation>%1 · von %3 ausgeführt</translation>
    </message>
    <message>
        <source>%1 · renamed to %2 by %3</source>
        <translation>%1 · von %3 in %2 umbenannt</translation>
    </message>
    <message>
        <source>%1 · linked as %2 by %3</source>
        <translation>%1 · von %3 als %2 verlinkt</translation>
    </message>
    <message>
        <source>%1 · opened by %3</source>
        <translation>%1 · von %3 geöffnet</translation>
    </message>
    <message>
        <source>%1 · added</source>
        <translation>%1 · neu</translation>
    </message>
    <message>
        <source>%1 · deleted</source>
        <translation>%1 · gelöscht</translation>
    </message>
    <message>
        <source>%1 · renamed from %2</source>
        <translation>%1 · umbenannt, vorher %2</translation>
    </message>
    <message>
        <source>%1 · modified</source>
        <translation>%1 · geändert</translation>
    </message>
</context>
<context>
    <name>ExchangeSection</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The start of this call is not among these events.</source>
        <translation>Der Anfang dieses Aufrufs ist nicht unter diesen Ereignissen.</translation>
    </message>
    <message>
        <source>Sent with it as _meta</source>
        <translation>Als _meta mitgesendet</translation>
    </message>
    <message>
        <source>No arguments.</source>
        <translation>Keine Argumente.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Messages relayed</source>
        <translation>Weitergereichte Nachrichten</translation>
    </message>
    <message>
        <source>%1 · from the client</source>
        <translation>%1 · vom Client</translation>
    </message>
    <message>
        <source>%1 · from the server</source>
        <translation>%1 · vom Server</translation>
    </message>
    <message>
        <source>There are %1. “gatehouse log --call %2” prints them all.</source>
        <translation>Es sind %1. „gatehouse log --call %2“ gibt alle aus.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Output · exit code %1</source>
        <translation>Ausgabe · Exit-Code %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehlerausgabe</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>The end of this call is not among these events.</source>
        <translation>Das Ende dieses Aufrufs ist nicht unter diesen Ereignissen.</translation>
    </message>
    <message>
        <source>None recorded yet.</source>
        <translation>Noch keine aufgezeichnet.</translation>
    </message>
    <message>
        <source>The server answered with an error.</source>
        <translation>Der Server hat mit einem Fehler geantwortet.</translation>
    </message>
    <message>
        <source>The server says that the call failed.</source>
        <translation>Laut Server ist der Aufruf fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Structured result</source>
        <translation>Strukturiertes Ergebnis</translation>
    </message>
    <message>
        <source>That is the start of %1. “gatehouse show %2” prints it all.</source>
        <translation>Das ist der Anfang von %1. „gatehouse show %2“ gibt alles aus.</translation>
    </message>
</context>
<context>
    <name>FamilySection</name>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>this session</source>
        <translation>diese Sitzung</translation>
    </message>
    <message>
        <source>started by this call</source>
        <translation>von diesem Aufruf gestartet</translation>
    </message>
    <message>
        <source>Show every call of this session of %1</source>
        <translation>Jeden Aufruf dieser Sitzung von %1 zeigen</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Paths: %1</source>
        <translation>Pfade: %1</translation>
    </message>
    <message>
        <source>Hosts: %1</source>
        <translation>Hosts: %1</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>Tools: %1</translation>
    </message>
    <message>
        <source>Only its task</source>
        <translation>Nur seine Aufgabe</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>the agent has no such server in this workspace; name a tool as SERVER__TOOL</source>
        <translation>der Agent hat in diesem Arbeitsbereich keinen solchen Server; geben Sie ein Tool als SERVER__TOOL an</translation>
    </message>
    <message>
        <source>with writes = &quot;%1&quot; nothing is staged; choose “write to”</source>
        <translation>mit writes = &quot;%1&quot; wird nichts vorgemerkt; wählen Sie „schreiben“</translation>
    </message>
    <message>
        <source>An agent has run_outside only if the policy sets outside = true.</source>
        <translation>Ein Agent hat run_outside nur, wenn die Richtlinie outside = true setzt.</translation>
    </message>
    <message>
        <source>The policy does not list this secret among the agent’s secrets.</source>
        <translation>Die Richtlinie führt dieses Geheimnis nicht unter denen des Agenten auf.</translation>
    </message>
    <message>
        <source>The server’s table does not list this secret.</source>
        <translation>Die Tabelle des Servers führt dieses Geheimnis nicht auf.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Rule %1 in %2</source>
        <translation>Regel %1 in %2</translation>
    </message>
    <message>
        <source>It would be allowed.</source>
        <translation>Es würde erlaubt.</translation>
    </message>
    <message>
        <source>It would be denied.</source>
        <translation>Es würde abgelehnt.</translation>
    </message>
    <message>
        <source>You would be asked.</source>
        <translation>Sie würden gefragt.</translation>
    </message>
    <message>
        <source>You would be asked, every time.</source>
        <translation>Sie würden jedes Mal gefragt.</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>You answered earlier: %1.</source>
        <translation>Ihre frühere Antwort: %1.</translation>
    </message>
    <message>
        <source>Remembered answer %1 · %2</source>
        <translation>Gespeicherte Antwort %1 · %2</translation>
    </message>
    <message>
        <source>You would be asked only about what is left staged.</source>
        <translation>Sie würden nur zu dem gefragt, was vorgemerkt bleibt.</translation>
    </message>
    <message>
        <source>It would be denied only for what is left staged.</source>
        <translation>Es würde nur für das abgelehnt, was vorgemerkt bleibt.</translation>
    </message>
    <message>
        <source>With writes = &quot;auto&quot;, changes are applied as they come unless they are risky.</source>
        <translation>Mit writes = &quot;auto&quot; werden Änderungen sofort übernommen, sofern sie nicht riskant sind.</translation>
    </message>
    <message>
        <source>%1 In the live session %2, your answer allows it.</source>
        <translation>%1 In der aktiven Sitzung %2 erlaubt es Ihre Antwort.</translation>
    </message>
    <message>
        <source>%1 In the live session %2, your answer denies it.</source>
        <translation>%1 In der aktiven Sitzung %2 lehnt Ihre Antwort es ab.</translation>
    </message>
    <message>
        <source>%1 · To %2 %3 in the workspace %4</source>
        <translation>%1 · Im Arbeitsbereich %4 %2: %3</translation>
    </message>
</context>
<context>
    <name>IsolationWords</name>
    <message>
        <source>namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>gVisor</source>
        <translation>gVisor</translation>
    </message>
    <message>
        <source>microVM</source>
        <translation>MicroVM</translation>
    </message>
    <message>
        <source>%1 · shares this computer’s kernel</source>
        <translation>%1 · teilt den Kernel dieses Computers</translation>
    </message>
    <message>
        <source>%1 · has a kernel of its own</source>
        <translation>%1 · hat einen eigenen Kernel</translation>
    </message>
</context>
<context>
    <name>NetworkSection</name>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>A connection is counted once it has closed.</source>
        <translation>Eine Verbindung wird gezählt, sobald sie geschlossen ist.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%Ln connections</source>
        <translation>
            <numerusform>%Ln Verbindung</numerusform>
            <numerusform>%Ln Verbindungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sent, %2 received</source>
        <translation>%1 gesendet, %2 empfangen</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>The secret %1</source>
        <translation>Das Geheimnis %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 stopped by the gate</source>
        <translation>%1 vom Gate gestoppt</translation>
    </message>
    <message>
        <source>%1 revoked</source>
        <translation>%1 widerrufen</translation>
    </message>
    <message>
        <source>%1 cut</source>
        <translation>%1 getrennt</translation>
    </message>
    <message>
        <source>%1 open to the end</source>
        <translation>%1 bis zum Ende offen</translation>
    </message>
    <message>
        <source>Denied when asked.</source>
        <translation>Auf Nachfrage abgelehnt.</translation>
    </message>
    <message>
        <source>No answer came in time.</source>
        <translation>Es kam keine rechtzeitige Antwort.</translation>
    </message>
    <message>
        <source>The program stopped waiting.</source>
        <translation>Das Programm hat nicht länger gewartet.</translation>
    </message>
    <message>
        <source>Denied by a remembered answer.</source>
        <translation>Durch eine gespeicherte Antwort abgelehnt.</translation>
    </message>
</context>
<context>
    <name>NoticeSection</name>
    <message>
        <source>If a pinned tool’s description, schema or annotations change, it asks again.</source>
        <translation>Ändern sich Beschreibung, Schema oder Annotationen eines fixierten Tools, wird erneut gefragt.</translation>
    </message>
    <message>
        <source>What the server says of each · not verified</source>
        <translation>Was der Server zu jedem sagt · nicht verifiziert</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>%1 · at %2</source>
        <translation>%1 · bei %2</translation>
    </message>
    <message>
        <source>Commands, output and other text were destroyed for good. Their events remain, and still verify.</source>
        <translation>Befehle, Ausgaben und anderer Text wurden endgültig vernichtet. Ihre Ereignisse bleiben und lassen sich weiterhin verifizieren.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Everything before %1</source>
        <translation>Alles vor %1</translation>
    </message>
    <message>
        <source>One session</source>
        <translation>Eine Sitzung</translation>
    </message>
    <message>
        <source>One call</source>
        <translation>Ein Aufruf</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>This is one part of a larger erasure.</source>
        <translation>Dies ist ein Teil einer größeren Löschung.</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgezeichnet</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>%1, in the console</source>
        <translation>%1, in der Konsole</translation>
    </message>
    <message>
        <source>%1, on the command line</source>
        <translation>%1, in der Befehlszeile</translation>
    </message>
    <message>
        <source>The agent, with submit_changes</source>
        <translation>Agent, mit submit_changes</translation>
    </message>
    <message>
        <source>Gatehouse, since the policy sets writes = &quot;auto&quot;</source>
        <translation>Gatehouse, da die Richtlinie writes = &quot;auto&quot; setzt</translation>
    </message>
    <message>
        <source>Gatehouse, which dropped a cache</source>
        <translation>Gatehouse, das einen Cache verworfen hat</translation>
    </message>
    <message>
        <source>Gatehouse, after a crash</source>
        <translation>Gatehouse, nach einem Absturz</translation>
    </message>
    <message>
        <source>Gatehouse, since the policy keeps text for %1</source>
        <translation>Gatehouse, da die Richtlinie Text %1 lang aufbewahrt</translation>
    </message>
</context>
<context>
    <name>NoticeWords</name>
    <message>
        <source>The tool %1 on %2 has changed</source>
        <translation>Das Tool %1 auf %2 hat sich geändert</translation>
    </message>
    <message>
        <source>Pinned %1 on %2</source>
        <translation>Fixiert: %1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>Pinned %Ln tools of %2</source>
        <translation>
            <numerusform>%Ln Tool von %2 fixiert</numerusform>
            <numerusform>%Ln Tools von %2 fixiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted the change to %1 on %2</source>
        <translation>Änderung akzeptiert: %1 auf %2</translation>
    </message>
    <message>
        <source>Applied %1 in %2</source>
        <translation>Übernommen: %1 in %2</translation>
    </message>
    <message>
        <source>Discarded %1 in %2</source>
        <translation>Verworfen: %1 in %2</translation>
    </message>
    <message>
        <source>Undid %1 in %2</source>
        <translation>Rückgängig gemacht: %1 in %2</translation>
    </message>
    <message>
        <source>Erased the text of the call %1</source>
        <translation>Text des Aufrufs %1 gelöscht</translation>
    </message>
    <message>
        <source>Erased the text of the session %1</source>
        <translation>Text der Sitzung %1 gelöscht</translation>
    </message>
    <message>
        <source>Erased the text from before %1</source>
        <translation>Text aus der Zeit vor %1 gelöscht</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>abgelaufen</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Ereignis %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>automatically</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>after a crash</source>
        <translation>nach einem Absturz</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
</context>
<context>
    <name>PathNote</name>
    <message numerus="yes">
        <source>What %Ln commands read: no [audit] watch covered this path</source>
        <translation>
            <numerusform>Was %Ln Befehl las: Kein [audit] watch erfasste diesen Pfad</numerusform>
            <numerusform>Was %Ln Befehle lasen: Kein [audit] watch erfasste diesen Pfad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %Ln calls read in gVisor or a microVM, where no watch sees</source>
        <translation>
            <numerusform>Was %Ln Aufruf in gVisor oder einer MicroVM las, wo keine Überwachung greift</numerusform>
            <numerusform>Was %Ln Aufrufe in gVisor oder einer MicroVM lasen, wo keine Überwachung greift</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What commands did in %Ln hooked sessions, which have no sandbox</source>
        <translation>
            <numerusform>Was Befehle in %Ln Hook-Sitzung taten, die keine Sandbox hat</numerusform>
            <numerusform>Was Befehle in %Ln Hook-Sitzungen taten, die keine Sandbox haben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %Ln commands did outside the sandbox</source>
        <translation>
            <numerusform>Was %Ln Befehl außerhalb der Sandbox tat</numerusform>
            <numerusform>Was %Ln Befehle außerhalb der Sandbox taten</numerusform>
        </translation>
    </message>
    <message>
        <source>What commands wrote directly, without a stage: %1</source>
        <translation>Was Befehle direkt schrieben, ohne Vormerkung: %1</translation>
    </message>
    <message>
        <source>Calls that touched %1. The log has no known blind spot for it here.</source>
        <translation>Aufrufe, die %1 berührt haben. Das Protokoll hat dafür hier keinen bekannten blinden Fleck.</translation>
    </message>
    <message>
        <source>Calls that touched %1. The log cannot show:</source>
        <translation>Aufrufe, die %1 berührt haben. Das Protokoll kann nicht zeigen:</translation>
    </message>
</context>
<context>
    <name>PermitWords</name>
    <message>
        <source>%1 may run %2</source>
        <translation>%1 darf %2 ausführen</translation>
    </message>
    <message>
        <source>%1 may not run %2</source>
        <translation>%1 darf %2 nicht ausführen</translation>
    </message>
    <message>
        <source>%1 may run unsandboxed %2</source>
        <translation>%1 darf %2 ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>%1 may not run unsandboxed %2</source>
        <translation>%1 darf %2 nicht ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>%1 may read %2</source>
        <translation>%1 darf %2 lesen</translation>
    </message>
    <message>
        <source>%1 may not read %2</source>
        <translation>%1 darf %2 nicht lesen</translation>
    </message>
    <message>
        <source>%1 may write to %2</source>
        <translation>%1 darf in %2 schreiben</translation>
    </message>
    <message>
        <source>%1 may not write to %2</source>
        <translation>%1 darf nicht in %2 schreiben</translation>
    </message>
    <message>
        <source>%1 may apply changes to %2</source>
        <translation>%1 darf Änderungen in %2 übernehmen</translation>
    </message>
    <message>
        <source>%1 may not apply changes to %2</source>
        <translation>%1 darf keine Änderungen in %2 übernehmen</translation>
    </message>
    <message>
        <source>%1 may connect to %2</source>
        <translation>%1 darf sich mit %2 verbinden</translation>
    </message>
    <message>
        <source>%1 may not connect to %2</source>
        <translation>%1 darf sich nicht mit %2 verbinden</translation>
    </message>
    <message>
        <source>%1 may open the port %2</source>
        <translation>%1 darf den Port %2 öffnen</translation>
    </message>
    <message>
        <source>%1 may not open the port %2</source>
        <translation>%1 darf den Port %2 nicht öffnen</translation>
    </message>
    <message>
        <source>%1 may use the secret %2</source>
        <translation>%1 darf das Geheimnis %2 verwenden</translation>
    </message>
    <message>
        <source>%1 may not use the secret %2</source>
        <translation>%1 darf das Geheimnis %2 nicht verwenden</translation>
    </message>
    <message>
        <source>%1 may call %2</source>
        <translation>%1 darf %2 aufrufen</translation>
    </message>
    <message>
        <source>%1 may not call %2</source>
        <translation>%1 darf %2 nicht aufrufen</translation>
    </message>
    <message>
        <source>%1 may start the agent %2</source>
        <translation>%1 darf den Agenten %2 starten</translation>
    </message>
    <message>
        <source>%1 may not start the agent %2</source>
        <translation>%1 darf den Agenten %2 nicht starten</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <translation>d. MMM yyyy HH:mm</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ausführen</translation>
    </message>
    <message>
        <source>run unsandboxed</source>
        <translation>ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>read</source>
        <translation>lesen</translation>
    </message>
    <message>
        <source>write to</source>
        <translation>schreiben</translation>
    </message>
    <message>
        <source>apply changes to</source>
        <translation>Änderungen übernehmen</translation>
    </message>
    <message>
        <source>connect to</source>
        <translation>sich verbinden</translation>
    </message>
    <message>
        <source>open the port</source>
        <translation>den Port öffnen</translation>
    </message>
    <message>
        <source>use the secret</source>
        <translation>das Geheimnis verwenden</translation>
    </message>
    <message>
        <source>call</source>
        <translation>aufrufen</translation>
    </message>
    <message>
        <source>start the agent</source>
        <translation>den Agenten starten</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>For one session</source>
        <translation>Für eine Sitzung</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Administrator’s policy</source>
        <translation>Administrator-Richtlinie</translation>
    </message>
    <message>
        <source>Your policy</source>
        <translation>Ihre Richtlinie</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Every agent</source>
        <translation>Jeder Agent</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The server %3 of %1</source>
        <extracomment>The subject of &quot;%1 may read %2&quot; and its like. %1 is an agent.</extracomment>
        <translation>Der Server %3 von %1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Only when %1 is %2</source>
        <translation>Nur wenn %1 gleich %2 ist</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With any arguments</source>
        <translation>Mit beliebigen Argumenten</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Session: %1</source>
        <translation>Sitzung: %1</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translation>ID: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Answered %1</source>
        <translation>Beantwortet: %1</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Capability: %1</source>
        <translation>Fähigkeit: %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is one or more verbs, such as &quot;Read or write to&quot;. %2 is what a rule matches.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Only its server %1</source>
        <translation>Nur sein Server %1</translation>
    </message>
    <message>
        <source>Only with %1</source>
        <translation>Nur mit %1</translation>
    </message>
    <message>
        <source>Only during %1</source>
        <translation>Nur während %1</translation>
    </message>
    <message>
        <source>Requests are recorded</source>
        <translation>Anfragen werden aufgezeichnet</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Every agent, unless its own table differs</source>
        <translation>Jeder Agent, sofern seine eigene Tabelle nicht abweicht</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 runs %2</source>
        <translation>%1 führt %2 aus</translation>
    </message>
    <message>
        <source>Sees the workspace</source>
        <translation>Sieht den Arbeitsbereich</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Liest %1</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>Verwendet %1</translation>
    </message>
    <message>
        <source>Gets the value of %1</source>
        <translation>Erhält den Wert von %1</translation>
    </message>
    <message>
        <source>Its read-only tools need no consent</source>
        <translation>Seine nur lesenden Tools brauchen keine Zustimmung</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>%1 goes only to %2</source>
        <translation>%1 geht nur an %2</translation>
    </message>
    <message>
        <source>%1 goes to no host</source>
        <translation>%1 geht an keinen Host</translation>
    </message>
    <message>
        <source>In the header %1</source>
        <translation>Im Header %1</translation>
    </message>
    <message>
        <source>Only a server that has it under real_secrets can get it</source>
        <translation>Nur ein Server, der es unter real_secrets führt, kann es erhalten</translation>
    </message>
    <message>
        <source>In the keyring</source>
        <translation>Im Schlüsselbund</translation>
    </message>
    <message>
        <source>In an encrypted file</source>
        <translation>In einer verschlüsselten Datei</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Festgelegt: %1</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>Keine Tools</translation>
    </message>
    <message>
        <source>Only the tools %1</source>
        <translation>Nur die Tools %1</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>Keine Dateien</translation>
    </message>
    <message>
        <source>Only the paths %1</source>
        <translation>Nur die Pfade %1</translation>
    </message>
    <message>
        <source>No hosts</source>
        <translation>Keine Hosts</translation>
    </message>
    <message>
        <source>Only the hosts %1</source>
        <translation>Nur die Hosts %1</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Whoever shows %1 acts as %2</source>
        <translation>Wer %1 vorzeigt, handelt als %2</translation>
    </message>
    <message>
        <source>With all that the policy gives that agent</source>
        <translation>Mit allem, was die Richtlinie diesem Agenten gibt</translation>
    </message>
    <message>
        <source>Issued %1</source>
        <translation>Ausgestellt: %1</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Unless the policy says otherwise</source>
        <translation>Sofern die Richtlinie nichts anderes sagt</translation>
    </message>
    <message>
        <source>No rule or answer opens them</source>
        <translation>Keine Regel und keine Antwort gibt sie frei</translation>
    </message>
    <message>
        <source>Run commands in the sandbox</source>
        <translation>Befehle in der Sandbox ausführen</translation>
    </message>
    <message>
        <source>Read the workspace, system folders and toolchains</source>
        <translation>Arbeitsbereich, Systemordner und Toolchains lesen</translation>
    </message>
    <message>
        <source>Write to the workspace, staged for review</source>
        <translation>In den Arbeitsbereich schreiben, zur Prüfung vorgemerkt</translation>
    </message>
    <message>
        <source>Read or write any other path</source>
        <translation>Jeden anderen Pfad lesen oder schreiben</translation>
    </message>
    <message>
        <source>Connect to a host</source>
        <translation>Mit einem Host verbinden</translation>
    </message>
    <message>
        <source>Open a port</source>
        <translation>Einen Port öffnen</translation>
    </message>
    <message>
        <source>Use a secret that the agent has</source>
        <translation>Ein Geheimnis des Agenten verwenden</translation>
    </message>
    <message>
        <source>Call a server’s tool</source>
        <translation>Das Tool eines Servers aufrufen</translation>
    </message>
    <message>
        <source>Apply staged changes</source>
        <translation>Vorgemerkte Änderungen übernehmen</translation>
    </message>
    <message>
        <source>Never remembered</source>
        <translation>Wird nie gespeichert</translation>
    </message>
    <message>
        <source>Run a command unsandboxed</source>
        <translation>Einen Befehl ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>Only with outside = true, and never remembered</source>
        <translation>Nur mit outside = true, und wird nie gespeichert</translation>
    </message>
    <message>
        <source>Read or write credential stores, such as ~/.ssh</source>
        <translation>Ablagen für Zugangsdaten wie ~/.ssh lesen oder schreiben</translation>
    </message>
    <message>
        <source>Unless a rule names one without wildcards</source>
        <translation>Sofern keine Regel eine davon ohne Platzhalter nennt</translation>
    </message>
    <message>
        <source>Write to system folders and toolchains</source>
        <translation>In Systemordner und Toolchains schreiben</translation>
    </message>
    <message>
        <source>Read or write Gatehouse’s own files</source>
        <translation>Eigene Dateien von Gatehouse lesen oder schreiben</translation>
    </message>
    <message>
        <source>Read or write the desktop’s /proc, /sys, /dev and /run</source>
        <translation>/proc, /sys, /dev und /run des Desktops lesen oder schreiben</translation>
    </message>
</context>
<context>
    <name>Pickers</name>
    <message>
        <source>Open a bundle</source>
        <translation>Ein Paket öffnen</translation>
    </message>
    <message>
        <source>Bundles (*.tar)</source>
        <translation>Pakete (*.tar)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Compare with a key, checkpoints or a syslog file</source>
        <translation>Mit einem Schlüssel, Prüfpunkten oder einer Syslog-Datei vergleichen</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
</context>
<context>
    <name>RequestWords</name>
    <message>
        <source>The server %1</source>
        <translation>Der Server %1</translation>
    </message>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 möchte einen Befehl ausführen</translation>
    </message>
    <message>
        <source>%1 wants to run a command outside the sandbox</source>
        <translation>%1 möchte einen Befehl außerhalb der Sandbox ausführen</translation>
    </message>
    <message>
        <source>%1 wants to run a command on this computer</source>
        <translation>%1 möchte einen Befehl auf diesem Computer ausführen</translation>
    </message>
    <message>
        <source>%1 wants to read the folder %2</source>
        <translation>%1 möchte den Ordner %2 lesen</translation>
    </message>
    <message>
        <source>%1 wants to read %2</source>
        <translation>%1 möchte %2 lesen</translation>
    </message>
    <message>
        <source>%1 wants to change files in %2</source>
        <translation>%1 möchte Dateien in %2 ändern</translation>
    </message>
    <message>
        <source>%1 wants to change %2</source>
        <translation>%1 möchte %2 ändern</translation>
    </message>
    <message>
        <source>%1 wants to apply its changes to %2</source>
        <translation>%1 möchte seine Änderungen in %2 übernehmen</translation>
    </message>
    <message>
        <source>%1 wants to open port %2 on this computer</source>
        <translation>%1 möchte Port %2 auf diesem Computer öffnen</translation>
    </message>
    <message>
        <source>%1 wants to sign with a key in your SSH agent</source>
        <translation>%1 möchte mit einem Schlüssel aus Ihrem SSH-Agenten signieren</translation>
    </message>
    <message>
        <source>%1 wants to use the secret %2</source>
        <translation>%1 möchte das Geheimnis %2 verwenden</translation>
    </message>
    <message>
        <source>%1 wants to call %2</source>
        <translation>%1 möchte %2 aufrufen</translation>
    </message>
    <message>
        <source>%1 wants to start the agent %2</source>
        <translation>%1 möchte den Agenten %2 starten</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2</source>
        <translation>%1 möchte sich mit %2 verbinden</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2 with the secret %3</source>
        <translation>%1 möchte sich mit %2 verbinden und dabei das Geheimnis %3 verwenden</translation>
    </message>
    <message>
        <source>%1 wants to connect to %2 with the secrets %3</source>
        <translation>%1 möchte sich mit %2 verbinden und dabei die Geheimnisse %3 verwenden</translation>
    </message>
    <message>
        <source>%1 wants to call %2 on the server %3</source>
        <translation>%1 möchte %2 auf dem Server %3 aufrufen</translation>
    </message>
    <message>
        <source>%1 wants to read a resource of the server %3</source>
        <translation>%1 möchte eine Ressource des Servers %3 lesen</translation>
    </message>
    <message>
        <source>%1 wants to follow a resource of the server %3</source>
        <translation>%1 möchte eine Ressource des Servers %3 abonnieren</translation>
    </message>
    <message>
        <source>%1 wants a prompt from the server %3</source>
        <translation>%1 möchte einen Prompt vom Server %3</translation>
    </message>
    <message>
        <source>%1 wants suggestions from the server %3</source>
        <translation>%1 möchte Vorschläge vom Server %3</translation>
    </message>
    <message>
        <source>A program on this computer, outside the sandbox.</source>
        <translation>Ein Programm auf diesem Computer, außerhalb der Sandbox.</translation>
    </message>
    <message>
        <source>A machine on your private network.</source>
        <translation>Ein Rechner in Ihrem privaten Netzwerk.</translation>
    </message>
    <message>
        <source>A link-local address, where cloud machines serve their credentials.</source>
        <translation>Eine Link-Local-Adresse, unter der Cloud-Rechner ihre Zugangsdaten bereitstellen.</translation>
    </message>
    <message>
        <source>It would run as you, with your files, keys and network.</source>
        <translation>Er würde mit Ihren Rechten laufen, mit Ihren Dateien, Schlüsseln und Ihrem Netzwerk.</translation>
    </message>
    <message>
        <source>Your real files would change at once.</source>
        <translation>Ihre echten Dateien würden sich sofort ändern.</translation>
    </message>
    <message>
        <source>Nothing has been read.</source>
        <translation>Es wurde nichts gelesen.</translation>
    </message>
    <message>
        <source>Nothing has been sent. Gatehouse will not see the connection.</source>
        <translation>Es wurde nichts gesendet. Gatehouse wird die Verbindung nicht sehen.</translation>
    </message>
    <message>
        <source>Nothing has run. The call waits for your answer.</source>
        <translation>Es wurde nichts ausgeführt. Der Aufruf wartet auf Ihre Antwort.</translation>
    </message>
    <message>
        <source>The server waits for your answer.</source>
        <translation>Der Server wartet auf Ihre Antwort.</translation>
    </message>
    <message>
        <source>The call waits for your answer.</source>
        <translation>Der Aufruf wartet auf Ihre Antwort.</translation>
    </message>
    <message>
        <source>The command waits for your answer.</source>
        <translation>Der Befehl wartet auf Ihre Antwort.</translation>
    </message>
    <message>
        <source>Nothing has run. If you allow it, it runs inside the sandbox.</source>
        <translation>Es wurde nichts ausgeführt. Wenn Sie ihn erlauben, läuft er in der Sandbox.</translation>
    </message>
    <message>
        <source>It can do anything that you can, with your files, keys and network. Nothing is staged, and Gatehouse cannot undo it.</source>
        <translation>Er kann alles, was Sie können, mit Ihren Dateien, Schlüsseln und Ihrem Netzwerk. Nichts wird vorgemerkt, und Gatehouse kann es nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Nothing has been read. The call waits for your answer.</source>
        <translation>Es wurde nichts gelesen. Der Aufruf wartet auf Ihre Antwort.</translation>
    </message>
    <message>
        <source>This includes reading. Changes are staged: your real files stay as they are.</source>
        <translation>Das schließt Lesen ein. Änderungen werden nur vorgemerkt: Ihre echten Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Your files stay as they are until you apply, and you choose which.</source>
        <translation>Ihre Dateien bleiben, wie sie sind, bis Sie Änderungen übernehmen, und Sie wählen, welche.</translation>
    </message>
    <message>
        <source>What it is sending is held back.</source>
        <translation>Was gerade gesendet werden soll, wird zurückgehalten.</translation>
    </message>
    <message>
        <source>Nothing has been sent.</source>
        <translation>Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Any program on this computer could then reach the sandbox at localhost:%1.</source>
        <translation>Jedes Programm auf diesem Computer könnte die Sandbox dann unter localhost:%1 erreichen.</translation>
    </message>
    <message>
        <source>A signature can log in or sign as you. The key itself stays outside.</source>
        <translation>Mit einer Signatur kann man sich als Sie anmelden oder in Ihrem Namen signieren. Der Schlüssel selbst bleibt draußen.</translation>
    </message>
    <message>
        <source>The server would get the real value, and keep it while it runs.</source>
        <translation>Der Server würde den echten Wert erhalten und behalten, solange er läuft.</translation>
    </message>
    <message>
        <source>The agent never sees the value.</source>
        <translation>Der Agent sieht den Wert nie.</translation>
    </message>
    <message>
        <source>Nothing has run.</source>
        <translation>Es wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Nothing has been sent to the server.</source>
        <translation>Es wurde nichts an den Server gesendet.</translation>
    </message>
    <message>
        <source>It gets a new sandbox with only what is handed to it, and never more than %1 has.</source>
        <translation>Er erhält eine neue Sandbox nur mit dem, was ihm übergeben wird, und nie mehr, als %1 hat.</translation>
    </message>
    <message>
        <source>A tool that has changed always asks, whatever was allowed before.</source>
        <translation>Bei einem geänderten Tool wird immer gefragt, gleich was vorher erlaubt war.</translation>
    </message>
    <message>
        <source>It is allowed otherwise. A guard asks because of the warning above.</source>
        <translation>Es ist sonst erlaubt. Ein Wächter fragt wegen der Warnung oben.</translation>
    </message>
    <message>
        <source>Staged changes wait for your review.</source>
        <translation>Vorgemerkte Änderungen warten auf Ihre Prüfung.</translation>
    </message>
    <message>
        <source>Leaving the sandbox needs your yes each time. No answer is remembered.</source>
        <translation>Das Verlassen der Sandbox braucht jedes Mal Ihr Ja. Keine Antwort wird gespeichert.</translation>
    </message>
    <message>
        <source>No rule allows this command. No answer is remembered.</source>
        <translation>Keine Regel erlaubt diesen Befehl. Keine Antwort wird gespeichert.</translation>
    </message>
    <message>
        <source>This file can run code, and no review follows.</source>
        <translation>Diese Datei kann Code ausführen, und es folgt keine Prüfung.</translation>
    </message>
    <message>
        <source>The search would read what your policy holds back.</source>
        <translation>Die Suche würde lesen, was Ihre Richtlinie zurückhält.</translation>
    </message>
    <message>
        <source>The name is allowed, but no rule covers this address.</source>
        <translation>Der Name ist erlaubt, aber keine Regel gilt für diese Adresse.</translation>
    </message>
    <message>
        <source>It is outside the workspace, and no rule covers it.</source>
        <translation>Es liegt außerhalb des Arbeitsbereichs, und keine Regel gilt dafür.</translation>
    </message>
    <message>
        <source>No rule covers this.</source>
        <translation>Dafür gilt keine Regel.</translation>
    </message>
    <message>
        <source>Your rule “%1” says to ask.</source>
        <translation>Ihre Regel „%1“ verlangt eine Nachfrage.</translation>
    </message>
    <message>
        <source>Your rule “%1” says to ask: %2</source>
        <translation>Ihre Regel „%1“ verlangt eine Nachfrage: %2</translation>
    </message>
    <message>
        <source>Your administrator’s rule “%1” says to ask.</source>
        <translation>Die Regel „%1“ Ihres Administrators verlangt eine Nachfrage.</translation>
    </message>
    <message>
        <source>Your administrator’s rule “%1” says to ask: %2</source>
        <translation>Die Regel „%1“ Ihres Administrators verlangt eine Nachfrage: %2</translation>
    </message>
    <message>
        <source>this exact command</source>
        <extracomment>This and the phrases that follow it are the object of &quot;Covers %1&quot; and &quot;Allow or Deny covers %1&quot;.</extracomment>
        <translation>genau diesen Befehl</translation>
    </message>
    <message>
        <source>reading everything in %1</source>
        <translation>das Lesen von allem in %1</translation>
    </message>
    <message>
        <source>reading %1</source>
        <translation>das Lesen von %1</translation>
    </message>
    <message>
        <source>reading and changing everything in %1</source>
        <translation>das Lesen und Ändern von allem in %1</translation>
    </message>
    <message>
        <source>reading and changing %1</source>
        <translation>das Lesen und Ändern von %1</translation>
    </message>
    <message>
        <source>starting %1 as shown</source>
        <translation>das Starten von %1 wie gezeigt</translation>
    </message>
    <message>
        <source>opening port %1</source>
        <translation>das Öffnen von Port %1</translation>
    </message>
    <message>
        <source>the secret %1</source>
        <translation>das Geheimnis %1</translation>
    </message>
    <message>
        <source>starting %1 with any task, and anything that can be handed on</source>
        <translation>das Starten von %1 mit jeder Aufgabe und allem, was sich weitergeben lässt</translation>
    </message>
    <message>
        <source>any signature with any key in your SSH agent</source>
        <translation>jede Signatur mit jedem Schlüssel in Ihrem SSH-Agenten</translation>
    </message>
    <message>
        <source>the value of the secret %1</source>
        <translation>den Wert des Geheimnisses %1</translation>
    </message>
    <message>
        <source>the secret %1 at every host that it is bound to</source>
        <translation>das Geheimnis %1 bei jedem Host, an den es gebunden ist</translation>
    </message>
    <message>
        <source>the address %1 under any name</source>
        <translation>die Adresse %1 unter jedem Namen</translation>
    </message>
    <message>
        <source>Opens port %1 until this session ends.</source>
        <translation>Öffnet Port %1 bis zum Ende dieser Sitzung.</translation>
    </message>
    <message>
        <source>%1 and the use of %2</source>
        <translation>%1 und die Verwendung von %2</translation>
    </message>
    <message>
        <source>Covers %1 for one call.</source>
        <translation>Gilt einen Aufruf lang für %1.</translation>
    </message>
    <message>
        <source>Covers this one signature.</source>
        <translation>Gilt für diese eine Signatur.</translation>
    </message>
    <message>
        <source>Covers this one call, exactly as shown.</source>
        <translation>Gilt für diesen einen Aufruf, genau wie gezeigt.</translation>
    </message>
    <message>
        <source>Covers %1 this time only.</source>
        <translation>Gilt nur dieses Mal für %1.</translation>
    </message>
    <message>
        <source>Covers %1 until the server stops.</source>
        <translation>Gilt für %1, bis der Server endet.</translation>
    </message>
    <message>
        <source>Covers %1 for the connections that are waiting now.</source>
        <translation>Gilt für %1, und zwar für die jetzt wartenden Verbindungen.</translation>
    </message>
    <message>
        <source>Covers %1 until this call ends.</source>
        <translation>Gilt für %1, bis dieser Aufruf endet.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>every call of %1, with any arguments</source>
        <translation>jeden Aufruf von %1 mit beliebigen Argumenten</translation>
    </message>
    <message>
        <source>%1 is as shown</source>
        <translation>%1 wie gezeigt ist</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 gleich %2 ist</translation>
    </message>
    <message numerus="yes">
        <source>the %Ln ticked arguments are as shown</source>
        <translation>
            <numerusform>das %Ln ausgewählte Argument wie gezeigt ist</numerusform>
            <numerusform>die %Ln ausgewählten Argumente wie gezeigt sind</numerusform>
        </translation>
    </message>
    <message>
        <source>calls of %1 where %2, with any other arguments</source>
        <translation>Aufrufe von %1, bei denen %2, mit beliebigen anderen Argumenten</translation>
    </message>
    <message>
        <source>%1’s server %2</source>
        <translation>den Server %2 von %1</translation>
    </message>
    <message>
        <source>for %1 and any agent that it starts, until its task ends</source>
        <translation>für %1 und jeden von ihm gestarteten Agenten, bis seine Aufgabe endet</translation>
    </message>
    <message>
        <source>for %1 until this session ends</source>
        <translation>für %1 bis zum Ende dieser Sitzung</translation>
    </message>
    <message>
        <source>for %1 in this workspace, for %2</source>
        <translation>für %1 in diesem Arbeitsbereich, %2 lang</translation>
    </message>
    <message>
        <source>for %1 in this workspace, until you revoke it</source>
        <translation>für %1 in diesem Arbeitsbereich, bis Sie es widerrufen</translation>
    </message>
    <message>
        <source>Allow also accepts the changed tool from now on, for every agent.</source>
        <translation>„Erlauben“ akzeptiert außerdem das geänderte Tool, ab jetzt und für jeden Agenten.</translation>
    </message>
    <message>
        <source>Nothing is remembered.</source>
        <translation>Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>An answer to this request cannot be remembered.</source>
        <translation>Eine Antwort auf diese Anfrage kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Allow or Deny covers %1, %2.</source>
        <extracomment>%1 is what the answer covers. %2 says for whom and how long, as in &quot;for %1 until this session ends&quot;.</extracomment>
        <translation>„Erlauben“ oder „Ablehnen“ gilt für %1, und zwar %2.</translation>
    </message>
    <message>
        <source>Allow also covers %1 for as long, at any bound host that you allow.</source>
        <translation>„Erlauben“ gilt ebenso lange auch für %1, bei jedem gebundenen Host, den Sie erlauben.</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>The connection to the broker was lost</source>
        <translation>Die Verbindung zum Broker wurde unterbrochen</translation>
    </message>
    <message>
        <source>This request cannot be answered here now.</source>
        <translation>Diese Anfrage kann hier jetzt nicht beantwortet werden.</translation>
    </message>
    <message>
        <source>Already allowed</source>
        <translation>Bereits erlaubt</translation>
    </message>
    <message>
        <source>Already denied</source>
        <translation>Bereits abgelehnt</translation>
    </message>
    <message>
        <source>Denied: no answer came in time</source>
        <translation>Abgelehnt: keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>Nothing was remembered. The agent may ask again.</source>
        <translation>Nichts wurde gespeichert. Der Agent kann erneut fragen.</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>The agent no longer waits for this. Nothing was allowed.</source>
        <translation>Der Agent wartet nicht mehr darauf. Nichts wurde erlaubt.</translation>
    </message>
    <message>
        <source>It was answered on the command line.</source>
        <translation>Sie wurde in der Befehlszeile beantwortet.</translation>
    </message>
    <message>
        <source>It was answered in another console.</source>
        <translation>Sie wurde in einer anderen Konsole beantwortet.</translation>
    </message>
    <message>
        <source>A remembered answer covers it.</source>
        <translation>Dafür gilt eine gespeicherte Antwort.</translation>
    </message>
</context>
<context>
    <name>StoryView</name>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The client ran this itself, and nothing was staged. The result is as it reported.</source>
        <translation>Der Client hat dies selbst ausgeführt, und nichts wurde vorgemerkt. Das Ergebnis ist so, wie er es gemeldet hat.</translation>
    </message>
    <message>
        <source>Its output is on record. The files and hosts that it touched are not.</source>
        <translation>Die Ausgabe ist aufgezeichnet, die berührten Dateien und Hosts nicht.</translation>
    </message>
    <message>
        <source>Hooked, not sandboxed</source>
        <translation>Per Hook, ohne Sandbox</translation>
    </message>
    <message>
        <source>Unsandboxed</source>
        <translation>Ohne Sandbox</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>%1 peak</source>
        <translation>%1 Spitze</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>%1 · the client’s own</source>
        <translation>%1 · eigenes des Clients</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Show the erasure</source>
        <translation>Die Löschung zeigen</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Show every call of this session</source>
        <translation>Jeden Aufruf dieser Sitzung zeigen</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>Events %1 to %2</source>
        <translation>Ereignisse %1 bis %2</translation>
    </message>
    <message>
        <source>%1, verified and anchored</source>
        <translation>%1, verifiziert und verankert</translation>
    </message>
    <message>
        <source>%1, verified</source>
        <translation>%1, verifiziert</translation>
    </message>
    <message>
        <source>%1, in a broken log</source>
        <translation>%1, in einem beschädigten Protokoll</translation>
    </message>
    <message>
        <source>%1, not verified yet</source>
        <translation>%1, noch nicht verifiziert</translation>
    </message>
</context>
<context>
    <name>TimeRange</name>
    <message>
        <source>The end must come after the start.</source>
        <translation>Das Ende muss nach dem Anfang liegen.</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>„%1“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Write 2026-03-01, 2026-03-01 14:30, 14:30, 2026-03-01T14:30+01:00, or 2h for two hours ago.</source>
        <translation>Schreiben Sie 2026-03-01, 2026-03-01 14:30, 14:30, 2026-03-01T14:30+01:00 oder 2h für „vor zwei Stunden“.</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Vor %1</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>%1 to now</source>
        <translation>%1 bis jetzt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>Each is a QDate format.</extracomment>
        <translation>ddd d. MMM</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>ddd d. MMM yyyy</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <extracomment>Each is a QTime format.</extracomment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>TimeScale</name>
    <message>
        <source>MMM</source>
        <extracomment>This and those that follow are QDateTime formats.</extracomment>
        <translation>MMM</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>ddd d. MMM</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>ToolDifference</name>
    <message>
        <source>Was</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Required arguments</source>
        <translation>Pflichtargumente</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>Argument %1</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
    <message>
        <source>Annotation %1</source>
        <translation>Annotation %1</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Partly blocked</source>
        <translation>Teils blockiert</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Aufgezeichnet</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>This path lies outside the workspace, so it is hidden from the sandbox until a person or a rule allows it.</source>
        <translation>Dieser Pfad liegt außerhalb des Arbeitsbereichs und ist daher vor der Sandbox verborgen, bis ein Mensch oder eine Regel ihn erlaubt.</translation>
    </message>
    <message>
        <source>This path lies outside the workspace, so it is not writable in the sandbox until a person or a rule allows it.</source>
        <translation>Dieser Pfad liegt außerhalb des Arbeitsbereichs und ist daher in der Sandbox nicht beschreibbar, bis ein Mensch oder eine Regel es erlaubt.</translation>
    </message>
    <message>
        <source>Until then it is hidden from the sandbox.</source>
        <translation>Bis dahin ist er vor der Sandbox verborgen.</translation>
    </message>
    <message>
        <source>Until then it is not writable in the sandbox.</source>
        <translation>Bis dahin ist er in der Sandbox nicht beschreibbar.</translation>
    </message>
    <message>
        <source>The program tried to mount files or to build a sandbox or container of its own, which could undo this one.</source>
        <translation>Das Programm wollte Dateien einhängen oder eine eigene Sandbox oder einen Container aufbauen, was diese Sandbox aushebeln könnte.</translation>
    </message>
    <message>
        <source>The program tried to use the kernel&apos;s keyring, which may hold the user&apos;s own keys.</source>
        <translation>Das Programm wollte den Schlüsselbund des Kernels verwenden, der die Schlüssel des Benutzers enthalten kann.</translation>
    </message>
    <message>
        <source>The program tried to trace, profile or read the log of the kernel, which all programs on this machine share.</source>
        <translation>Das Programm wollte den Kernel, den alle Programme dieses Rechners teilen, tracen, profilieren oder sein Protokoll lesen.</translation>
    </message>
    <message>
        <source>The program tried a rare feature of the kernel that has been used to break out of sandboxes.</source>
        <translation>Das Programm wollte eine seltene Kernel-Funktion nutzen, mit der schon aus Sandboxen ausgebrochen wurde.</translation>
    </message>
    <message>
        <source>The program tried to change the machine itself: its kernel, clock, name, swap or power.</source>
        <translation>Das Programm wollte den Rechner selbst ändern: Kernel, Uhr, Name, Swap oder Betriebszustand.</translation>
    </message>
    <message>
        <source>No sandbox may make this system call.</source>
        <translation>Keine Sandbox darf diesen Systemaufruf ausführen.</translation>
    </message>
    <message>
        <source>A link takes this path to {path}, and a rule for it would open that place. `gatehouse policy explain` gives the rule for the real path.</source>
        <translation>Ein Link führt diesen Pfad nach {path}, und eine Regel dafür würde jenen Ort öffnen. `gatehouse policy explain` nennt die Regel für den echten Pfad.</translation>
    </message>
    <message>
        <source>This cannot be granted.</source>
        <translation>Das lässt sich nicht erlauben.</translation>
    </message>
    <message>
        <source>Turn the program&apos;s own sandbox off, as with a browser&apos;s --no-sandbox, or run it outside Gatehouse.</source>
        <translation>Schalten Sie die eigene Sandbox des Programms ab, etwa mit --no-sandbox bei einem Browser, oder führen Sie es außerhalb von Gatehouse aus.</translation>
    </message>
    <message>
        <source>Most programs go on without it; to lend one a key, use `gatehouse secret set`.</source>
        <translation>Die meisten Programme kommen ohne aus; um einem einen Schlüssel zu leihen, verwenden Sie `gatehouse secret set`.</translation>
    </message>
    <message>
        <source>Use a tool that needs no such help, such as gdb, strace or gprof, or run it outside Gatehouse.</source>
        <translation>Verwenden Sie ein Tool, das ohne diese Hilfe auskommt, etwa gdb, strace oder gprof, oder führen Sie es außerhalb von Gatehouse aus.</translation>
    </message>
    <message>
        <source>Most programs go on without it; run one that does not outside Gatehouse.</source>
        <translation>Die meisten Programme kommen ohne aus; führen Sie die übrigen außerhalb von Gatehouse aus.</translation>
    </message>
    <message>
        <source>If it is wanted, the user must do it outside Gatehouse.</source>
        <translation>Wenn es gewollt ist, muss der Benutzer es außerhalb von Gatehouse tun.</translation>
    </message>
    <message>
        <source>Run the program outside Gatehouse.</source>
        <translation>Führen Sie das Programm außerhalb von Gatehouse aus.</translation>
    </message>
    <message>
        <source>No rule can allow it.</source>
        <translation>Keine Regel kann es erlauben.</translation>
    </message>
    <message>
        <source>The user can read these files outside the sandbox.</source>
        <translation>Der Benutzer kann diese Dateien außerhalb der Sandbox lesen.</translation>
    </message>
    <message>
        <source>The sandbox has a /proc and a /dev of its own; work that needs the real ones must run outside it.</source>
        <translation>Die Sandbox hat ein eigenes /proc und /dev; was die echten braucht, muss außerhalb laufen.</translation>
    </message>
    <message>
        <source>Log in again inside the sandbox, or have the user copy the file into the workspace.</source>
        <translation>Abhilfe schafft eine neue Anmeldung in der Sandbox, oder der Benutzer kopiert die Datei in den Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Install into the workspace or the sandbox&apos;s HOME, or have the user install it.</source>
        <translation>Abhilfe schafft eine Installation in den Arbeitsbereich oder das HOME der Sandbox, oder der Benutzer installiert es.</translation>
    </message>
    <message>
        <source>No rule can allow it until the user restores the session&apos;s network.</source>
        <translation>Keine Regel kann es erlauben, bis der Benutzer das Netzwerk der Sitzung wiederherstellt.</translation>
    </message>
    <message>
        <source>Connect to the server under the name that TLS asks for.</source>
        <translation>Die Verbindung zum Server muss unter dem Namen erfolgen, den TLS verlangt.</translation>
    </message>
    <message>
        <source>No rule can allow it while the host has a secret or an inspect rule.</source>
        <translation>Keine Regel kann es erlauben, solange der Host ein Geheimnis oder eine inspect-Regel hat.</translation>
    </message>
    <message>
        <source>Send the placeholder only in the secret&apos;s own header.</source>
        <translation>Der Platzhalter darf nur im eigenen Header des Geheimnisses stehen.</translation>
    </message>
    <message>
        <source>No rule can allow a tool that has changed. A person must accept the change when it next asks.</source>
        <translation>Keine Regel kann ein geändertes Tool erlauben. Ein Mensch muss die Änderung bei der nächsten Nachfrage annehmen.</translation>
    </message>
    <message>
        <source>The user can start the client with `gatehouse run`, or connect it without --hooks.</source>
        <translation>Der Benutzer kann den Client mit `gatehouse run` starten oder ihn ohne --hooks verbinden.</translation>
    </message>
    <message>
        <source>No rule can allow it, since nothing is sandboxed or staged here: a person is asked each time.</source>
        <translation>Keine Regel kann es erlauben, da es hier weder Sandbox noch Vormerkung gibt: Ein Mensch wird jedes Mal gefragt.</translation>
    </message>
    <message>
        <source>The agent must be started again.</source>
        <translation>Der Agent muss neu gestartet werden.</translation>
    </message>
    <message>
        <source>`gatehouse policy check` shows the mistake.</source>
        <translation>`gatehouse policy check` zeigt den Fehler.</translation>
    </message>
    <message>
        <source>`gatehouse doctor` checks this machine, and says what it lacks.</source>
        <translation>`gatehouse doctor` prüft diesen Rechner und sagt, was ihm fehlt.</translation>
    </message>
    <message>
        <source>No setting raises this limit.</source>
        <translation>Keine Einstellung erhöht dieses Limit.</translation>
    </message>
    <message>
        <source>No setting raises this tool&apos;s limit.</source>
        <translation>Keine Einstellung erhöht das Limit dieses Tools.</translation>
    </message>
    <message>
        <source>No rule can allow it, since a guard&apos;s question is put to a person each time. Tell the user what it is for, or do without.</source>
        <translation>Keine Regel kann es erlauben, da die Frage eines Wächters jedes Mal einem Menschen gestellt wird. Der Agent muss dem Benutzer den Zweck nennen oder darauf verzichten.</translation>
    </message>
    <message>
        <source>The user can issue another token with `gatehouse token`.</source>
        <translation>Der Benutzer kann mit `gatehouse token` ein anderes Token ausstellen.</translation>
    </message>
    <message>
        <source>No rule can allow more than a token or a parent agent has handed over. Whoever started this agent can hand it more.</source>
        <translation>Keine Regel kann mehr erlauben, als ein Token oder ein übergeordneter Agent übergeben hat. Wer diesen Agenten gestartet hat, kann ihm mehr übergeben.</translation>
    </message>
    <message>
        <source>The policy allows this now.</source>
        <translation>Die Richtlinie erlaubt dies jetzt.</translation>
    </message>
    <message>
        <source>The policy allows more now.</source>
        <translation>Die Richtlinie erlaubt jetzt mehr.</translation>
    </message>
    <message>
        <source>The policy allows more: the agent can give a larger timeout_ms.</source>
        <translation>Die Richtlinie erlaubt mehr: Der Agent kann ein größeres timeout_ms angeben.</translation>
    </message>
    <message>
        <source>Nothing in the user&apos;s policy can allow it: only the administrator can change {setting}.</source>
        <translation>Nichts in der Richtlinie des Benutzers kann es erlauben: Nur der Administrator kann {setting} ändern.</translation>
    </message>
    <message>
        <source>The user must free some space.</source>
        <translation>Der Benutzer muss Speicherplatz freigeben.</translation>
    </message>
    <message>
        <source>This agent&apos;s own limit is higher now, or was not the one reached. An agent that it works for has its limits too, and so has the machine.</source>
        <translation>Das eigene Limit dieses Agenten ist jetzt höher oder war nicht das erreichte. Auch ein Agent, für den er arbeitet, hat Limits, ebenso der Rechner.</translation>
    </message>
    <message>
        <source>The user can raise the limit in the policy.</source>
        <translation>Der Benutzer kann das Limit in der Richtlinie erhöhen.</translation>
    </message>
    <message>
        <source>The user can turn it on in the policy. Each use still asks.</source>
        <translation>Der Benutzer kann es in der Richtlinie einschalten. Bei jeder Verwendung wird weiterhin gefragt.</translation>
    </message>
    <message>
        <source>To allow it, the user must add this tool to the agent&apos;s `tools` in the policy.</source>
        <translation>Um es zu erlauben, muss der Benutzer dieses Tool in der Richtlinie zu den `tools` des Agenten hinzufügen.</translation>
    </message>
    <message>
        <source>No rule can allow run_outside: a person is asked each time. A rule for host.exec allows only a hooked client&apos;s own shell.</source>
        <translation>Keine Regel kann run_outside erlauben: Ein Mensch wird jedes Mal gefragt. Eine Regel für host.exec erlaubt nur die eigene Shell eines per Hook angebundenen Clients.</translation>
    </message>
    <message>
        <source>The policy no longer gives this agent that server.</source>
        <translation>Die Richtlinie gibt diesem Agenten jenen Server nicht mehr.</translation>
    </message>
    <message>
        <source>No rule can name exactly this: a name is too long, or has characters that a policy cannot spell.</source>
        <translation>Keine Regel kann genau dies benennen: Ein Name ist zu lang oder enthält Zeichen, die eine Richtlinie nicht ausdrücken kann.</translation>
    </message>
    <message>
        <source>The strictest rule wins, so adding one is not enough.</source>
        <translation>Die strengste Regel gewinnt, daher genügt es nicht, eine hinzuzufügen.</translation>
    </message>
    <message>
        <source>To allow it, the user must {edits}.</source>
        <translation>Um es zu erlauben, muss der Benutzer {edits}.</translation>
    </message>
    <message>
        <source>To allow it, the user must {edits}, and add a rule.</source>
        <translation>Um es zu erlauben, muss der Benutzer {edits} und eine Regel hinzufügen.</translation>
    </message>
    <message>
        <source>Take care: files here hold keys or logins.</source>
        <translation>Vorsicht: Dateien hier enthalten Schlüssel oder Anmeldedaten.</translation>
    </message>
    <message>
        <source>This rule would let the agent, in this workspace, {reach} without asking.</source>
        <translation>Mit dieser Regel dürfte der Agent in diesem Arbeitsbereich ohne Nachfrage {reach}.</translation>
    </message>
    <message>
        <source>This rule would let the server, in this workspace, {reach} without asking.</source>
        <translation>Mit dieser Regel dürfte der Server in diesem Arbeitsbereich ohne Nachfrage {reach}.</translation>
    </message>
    <message>
        <source>This rule would let the agent, in this workspace, {reach} each time that a person agrees.</source>
        <translation>Mit dieser Regel dürfte der Agent in diesem Arbeitsbereich {reach}, wenn jedes Mal ein Mensch zustimmt.</translation>
    </message>
    <message>
        <source>This rule would let the server, in this workspace, {reach} each time that a person agrees.</source>
        <translation>Mit dieser Regel dürfte der Server in diesem Arbeitsbereich {reach}, wenn jedes Mal ein Mensch zustimmt.</translation>
    </message>
    <message>
        <source>What would allow it depends on the policy, which is not at hand.</source>
        <translation>Was es erlauben würde, hängt von der Richtlinie ab, die nicht vorliegt.</translation>
    </message>
    <message>
        <source>What would allow it depends on text that is not in the log.</source>
        <translation>Was es erlauben würde, hängt von Text ab, der nicht im Protokoll steht.</translation>
    </message>
    <message>
        <source>the list of tools</source>
        <translation>die Liste der Tools</translation>
    </message>
    <message>
        <source>this server&apos;s table</source>
        <translation>die Tabelle dieses Servers</translation>
    </message>
    <message>
        <source>{edit}, and {edits}</source>
        <translation>{edit} und {edits}</translation>
    </message>
    <message>
        <source>narrow or remove rule &quot;{rule}&quot;</source>
        <translation>die Regel „{rule}“ einschränken oder entfernen</translation>
    </message>
    <message>
        <source>set writes = &quot;staged&quot; in {table}</source>
        <translation>in {table} writes = &quot;staged&quot; setzen</translation>
    </message>
    <message>
        <source>set workspace = true in {table}</source>
        <translation>in {table} workspace = true setzen</translation>
    </message>
    <message>
        <source>run exactly this command</source>
        <translation>genau diesen Befehl ausführen</translation>
    </message>
    <message>
        <source>run exactly this command with no sandbox</source>
        <translation>genau diesen Befehl ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>read this path and all below it</source>
        <translation>diesen Pfad und alles darunter lesen</translation>
    </message>
    <message>
        <source>read and write this path and all below it</source>
        <translation>diesen Pfad und alles darunter lesen und schreiben</translation>
    </message>
    <message>
        <source>apply its changes with no review</source>
        <translation>seine Änderungen ohne Prüfung übernehmen</translation>
    </message>
    <message>
        <source>connect to this host and port</source>
        <translation>eine Verbindung zu diesem Host und Port aufbauen</translation>
    </message>
    <message>
        <source>open this port</source>
        <translation>diesen Port öffnen</translation>
    </message>
    <message>
        <source>use this secret</source>
        <translation>dieses Geheimnis verwenden</translation>
    </message>
    <message>
        <source>call this tool with any arguments</source>
        <translation>dieses Tool mit beliebigen Argumenten aufrufen</translation>
    </message>
    <message>
        <source>start this agent</source>
        <translation>diesen Agenten starten</translation>
    </message>
    <message>
        <source>A call met the {limit} limit of {holder}.</source>
        <translation>Ein Aufruf hat das Limit „{limit}“ von {holder} erreicht.</translation>
    </message>
    <message>
        <source>{sender} has sent all that its limit of {amount} allows.</source>
        <translation>{sender} hat alles gesendet, was sein Limit von {amount} zulässt.</translation>
    </message>
    <message>
        <source>{sender} has sent all that its limit of {amount} allows; try again in {amount2}.</source>
        <translation>{sender} hat alles gesendet, was sein Limit von {amount} zulässt; ein neuer Versuch ist in {amount2} möglich.</translation>
    </message>
    <message>
        <source>Try again in {amount}.</source>
        <translation>Ein neuer Versuch ist in {amount} möglich.</translation>
    </message>
    <message>
        <source>It reached the limit of {count} processes and threads, so some could not start.</source>
        <translation>Das Limit von {count} Prozessen und Threads war erreicht, daher konnten einige nicht starten.</translation>
    </message>
    <message>
        <source>It was ended at its time limit of {amount}.</source>
        <translation>Der Aufruf wurde bei seinem Zeitlimit von {amount} beendet.</translation>
    </message>
    <message>
        <source>It was ended after {count} MiB of output. Send large output to a file.</source>
        <translation>Der Aufruf wurde nach {count} MiB Ausgabe beendet. Große Ausgaben gehören in eine Datei.</translation>
    </message>
    <message>
        <source>It was ended because the agent&apos;s commands passed their limit of {amount} of memory.</source>
        <translation>Der Aufruf wurde beendet, weil die Befehle des Agenten ihr Speicherlimit von {amount} überschritten haben.</translation>
    </message>
    <message>
        <source>It was ended because the agent&apos;s commands together passed their limit of {count} processes and threads.</source>
        <translation>Der Aufruf wurde beendet, weil die Befehle des Agenten zusammen ihr Limit von {count} Prozessen und Threads überschritten haben.</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s CPU limit of {amount} core.</source>
        <translation>Der Aufruf wurde auf das CPU-Limit des Agenten von {amount} Kern gedrosselt.</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s CPU limit of {amount} cores.</source>
        <translation>Der Aufruf wurde auf das CPU-Limit des Agenten von {amount} Kernen gedrosselt.</translation>
    </message>
    <message>
        <source>It was slowed down to the agent&apos;s disk I/O limit of {amount}.</source>
        <translation>Der Aufruf wurde auf das Datenträger-E/A-Limit des Agenten von {amount} gedrosselt.</translation>
    </message>
    <message>
        <source>It was ended, since it could not be slowed down to limits.{limit}.</source>
        <translation>Der Aufruf wurde beendet, da er sich nicht auf limits.{limit} drosseln ließ.</translation>
    </message>
    <message>
        <source>It was ended because it was filling the disk, which is nearly full.</source>
        <translation>Der Aufruf wurde beendet, weil er den fast vollen Datenträger weiter füllte.</translation>
    </message>
    <message>
        <source>It was ended.</source>
        <translation>Der Aufruf wurde beendet.</translation>
    </message>
    <message>
        <source>The agent&apos;s staged files, HOME and temporary files are past their limit of {amount}. Delete some to write more.</source>
        <translation>Die vorgemerkten Dateien, das HOME und die temporären Dateien des Agenten überschreiten ihr Limit von {amount}. Um mehr zu schreiben, müssen einige gelöscht werden.</translation>
    </message>
    <message>
        <source>Until then no file can grow past {amount}.</source>
        <translation>Bis dahin kann keine Datei größer als {amount} werden.</translation>
    </message>
    <message>
        <source>The agent reached its limit of calls, {amount}.</source>
        <translation>Der Agent hat sein Limit für Aufrufe erreicht: {amount}.</translation>
    </message>
    <message>
        <source>The agent reached its limit of data sent, {amount}.</source>
        <translation>Der Agent hat sein Limit für gesendete Daten erreicht: {amount}.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s own kernel ran out of memory, and ended a process. The user can give it more with limits.memory in the policy.</source>
        <translation>Dem eigenen Kernel der Sandbox ging der Speicher aus, und er hat einen Prozess beendet. Der Benutzer kann ihm mit limits.memory in der Richtlinie mehr geben.</translation>
    </message>
    <message>
        <source>This session was refused {count} times within {count2} minutes, the last time by the rule {rule}.</source>
        <translation>Diese Sitzung wurde innerhalb von {count2} Minuten {count}-mal abgewiesen, zuletzt durch die Regel {rule}.</translation>
    </message>
    <message>
        <source>This session made the same call {count} times in a row, with the same result.</source>
        <translation>Diese Sitzung hat denselben Aufruf {count}-mal hintereinander mit demselben Ergebnis ausgeführt.</translation>
    </message>
    <message>
        <source>This session went round the same {count} calls {count2} times, with the same results.</source>
        <translation>Diese Sitzung hat dieselben {count} Aufrufe {count2}-mal mit denselben Ergebnissen durchlaufen.</translation>
    </message>
    <message>
        <source>This session reached {activity} within a minute, where its agent&apos;s busiest minutes have {activity2}.</source>
        <translation>Diese Sitzung kam in einer Minute auf {activity}; in seinen aktivsten Minuten kommt ihr Agent auf {activity2}.</translation>
    </message>
    <message>
        <source>After text aimed at its model came from {name}, this session&apos;s calls stopped looking like its agent&apos;s history (divergence {amount}, where {amount2} is usual), so its network was cut.</source>
        <translation>Nachdem aus {name} Text kam, der auf ihr Modell zielt, ähnelten die Aufrufe dieser Sitzung nicht mehr dem Verlauf ihres Agenten (Abweichung {amount}, üblich ist {amount2}). Daher wurde ihr Netzwerk getrennt.</translation>
    </message>
    <message>
        <source>This agent&apos;s history starts afresh and is not saved: {cause}.</source>
        <translation>Der Verlauf dieses Agenten beginnt neu und wird nicht gespeichert: {cause}.</translation>
    </message>
    <message>
        <source>This agent&apos;s history is not saved: {cause}.</source>
        <translation>Der Verlauf dieses Agenten wird nicht gespeichert: {cause}.</translation>
    </message>
    <message>
        <source>This agent&apos;s history in {path} was written by a newer Gatehouse, so it is neither used nor changed; upgrade this one.</source>
        <translation>Der Verlauf dieses Agenten in {path} stammt von einem neueren Gatehouse und wird daher weder verwendet noch geändert; aktualisieren Sie dieses.</translation>
    </message>
    <message>
        <source>This agent&apos;s history is damaged ({cause}), so it starts afresh; the old file is {path}.</source>
        <translation>Der Verlauf dieses Agenten ist beschädigt ({cause}) und beginnt daher neu; die alte Datei ist {path}.</translation>
    </message>
    <message>
        <source>The scanner&apos;s rules are invalid, so the last valid ones are in force: {cause}</source>
        <translation>Die Regeln des Scanners sind ungültig, daher gelten die letzten gültigen: {cause}</translation>
    </message>
    <message>
        <source>This tool has changed since it was pinned. It asks until the change is accepted.</source>
        <translation>Dieses Tool hat sich geändert, seit es fixiert wurde. Es wird gefragt, bis die Änderung angenommen ist.</translation>
    </message>
    <message>
        <source>This call has opened more watched files than the log takes in an hour. Some are counted, and not named.</source>
        <translation>Dieser Aufruf hat mehr überwachte Dateien geöffnet, als das Protokoll pro Stunde aufnimmt. Einige werden gezählt, aber nicht genannt.</translation>
    </message>
    <message>
        <source>This call has been refused more files than the log takes in an hour. Some are counted, and not named.</source>
        <translation>Diesem Aufruf wurden mehr Dateien verweigert, als das Protokoll pro Stunde aufnimmt. Einige werden gezählt, aber nicht genannt.</translation>
    </message>
    <message>
        <source>This log replaces one that was removed. What was left of it is in {path}.</source>
        <translation>Dieses Protokoll ersetzt eines, das entfernt wurde. Was davon übrig war, liegt in {path}.</translation>
    </message>
    <message>
        <source>This log replaces a damaged one, which `gatehouse recover` moved to {folder}. {cause}</source>
        <translation>Dieses Protokoll ersetzt ein beschädigtes, das `gatehouse recover` nach {folder} verschoben hat. {cause}</translation>
    </message>
    <message>
        <source>The log no longer has event {count} as it was forwarded, so it was put back or changed. It is being sent again from the start; `gatehouse verify --checkpoint` says more.</source>
        <translation>Das Protokoll enthält das Ereignis {count} nicht mehr so, wie es weitergeleitet wurde; es wurde also zurückgesetzt oder verändert. Es wird von Anfang an neu gesendet; `gatehouse verify --checkpoint` sagt mehr.</translation>
    </message>
    <message>
        <source>Nothing is forwarded there for now: {cause}. What it misses is sent once that is mended.</source>
        <translation>Dorthin wird vorerst nichts weitergeleitet: {cause}. Was fehlt, wird gesendet, sobald das behoben ist.</translation>
    </message>
    <message>
        <source>The broker ended during an undo in {path}, after it had put your files back. {cause}</source>
        <translation>Der Broker endete beim Rückgängigmachen in {path}, nachdem er Ihre Dateien wiederhergestellt hatte. {cause}</translation>
    </message>
    <message>
        <source>The broker ended halfway, so the files were put back.</source>
        <translation>Der Broker endete mittendrin, daher wurden die Dateien wiederhergestellt.</translation>
    </message>
    <message>
        <source>the server {server}</source>
        <translation>Server {server}</translation>
    </message>
    <message>
        <source>The agent {agent}</source>
        <translation>Der Agent {agent}</translation>
    </message>
    <message>
        <source>The server {server}</source>
        <translation>Der Server {server}</translation>
    </message>
    <message>
        <source>{count} calls</source>
        <translation>{count} Aufrufe</translation>
    </message>
    <message>
        <source>{count} refusals</source>
        <translation>{count} Abweisungen</translation>
    </message>
    <message>
        <source>{count} new hosts</source>
        <translation>{count} neue Hosts</translation>
    </message>
    <message>
        <source>{amount} of results</source>
        <translation>{amount} an Ergebnissen</translation>
    </message>
    <message>
        <source>Git runs hooks outside the sandbox when you commit, merge or switch branches.</source>
        <translation>Git führt Hooks außerhalb der Sandbox aus, wenn Sie committen, mergen oder den Branch wechseln.</translation>
    </message>
    <message>
        <source>Git&apos;s settings can name programs that it runs outside the sandbox, even for git status.</source>
        <translation>Die Einstellungen von Git können Programme nennen, die es außerhalb der Sandbox ausführt, sogar bei git status.</translation>
    </message>
    <message>
        <source>With a HEAD file, git can take a folder for a repository, and run what its settings and hooks name.</source>
        <translation>Mit einer Datei HEAD kann git einen Ordner für ein Repository halten und ausführen, was dessen Einstellungen und Hooks nennen.</translation>
    </message>
    <message>
        <source>A program here can take the place of a command that you type.</source>
        <translation>Ein Programm hier kann an die Stelle eines Befehls treten, den Sie eingeben.</translation>
    </message>
    <message>
        <source>Git hooks run what this file names, outside the sandbox, when you commit.</source>
        <translation>Git-Hooks führen beim Committen außerhalb der Sandbox aus, was diese Datei nennt.</translation>
    </message>
    <message>
        <source>It tells git where to fetch submodules from, and where to put them.</source>
        <translation>Die Datei sagt git, woher es Submodule holt und wohin es sie legt.</translation>
    </message>
    <message>
        <source>Mercurial and Jujutsu run the hooks and tools that their settings name.</source>
        <translation>Mercurial und Jujutsu führen die Hooks und Tools aus, die ihre Einstellungen nennen.</translation>
    </message>
    <message>
        <source>An editor can run the tasks and tools named here when it opens the folder.</source>
        <translation>Ein Editor kann die hier genannten Aufgaben und Tools ausführen, wenn er den Ordner öffnet.</translation>
    </message>
    <message>
        <source>Your editor runs what is here when it starts.</source>
        <translation>Ihr Editor führt beim Start aus, was hier liegt.</translation>
    </message>
    <message>
        <source>A dev container&apos;s settings can run commands on this machine when an editor opens it.</source>
        <translation>Die Einstellungen eines Dev-Containers können Befehle auf diesem Rechner ausführen, wenn ein Editor ihn öffnet.</translation>
    </message>
    <message>
        <source>direnv runs this in your shell when you enter the folder.</source>
        <translation>direnv führt dies in Ihrer Shell aus, wenn Sie in den Ordner wechseln.</translation>
    </message>
    <message>
        <source>mise can run hooks and set variables from this when you enter the folder.</source>
        <translation>mise kann hieraus Hooks ausführen und Variablen setzen, wenn Sie in den Ordner wechseln.</translation>
    </message>
    <message>
        <source>An agent&apos;s settings can start hooks and servers outside the sandbox, and loosen what it may do.</source>
        <translation>Die Einstellungen eines Agenten können Hooks und Server außerhalb der Sandbox starten und seine Rechte erweitern.</translation>
    </message>
    <message>
        <source>Your shell runs this when it starts or ends.</source>
        <translation>Ihre Shell führt dies aus, wenn sie startet oder endet.</translation>
    </message>
    <message>
        <source>Your desktop runs what is named here when you log in or open a program.</source>
        <translation>Ihr Desktop führt das hier Genannte aus, wenn Sie sich anmelden oder ein Programm öffnen.</translation>
    </message>
    <message>
        <source>ssh runs the commands named here, and lets in the keys that are listed.</source>
        <translation>ssh führt die hier genannten Befehle aus und gewährt den aufgeführten Schlüsseln Zugang.</translation>
    </message>
    <message>
        <source>A link here could redirect a place that runs code.</source>
        <translation>Ein Link hier könnte einen Ort umleiten, von dem Code ausgeführt wird.</translation>
    </message>
    <message>
        <source>A link at such a place leads through it.</source>
        <translation>Ein Link an einem solchen Ort führt hier hindurch.</translation>
    </message>
    <message>
        <source>Through a link, this is also {path}. {sentence}</source>
        <translation>Über einen Link ist dies auch {path}. {sentence}</translation>
    </message>
    <message>
        <source>It would part a repository&apos;s files from its .git, which Gatehouse never moves. Move the folder yourself.</source>
        <translation>Das würde die Dateien eines Repositorys von seinem .git trennen, das Gatehouse nie verschiebt. Verschieben Sie den Ordner selbst.</translation>
    </message>
    <message>
        <source>Git ignores that file.</source>
        <translation>Git ignoriert diese Datei.</translation>
    </message>
    <message>
        <source>No working file has what they put there, so only their own diff shows it.</source>
        <translation>Keine Arbeitsdatei enthält, was sie dort ablegen, daher zeigt es nur ihr eigener Diff.</translation>
    </message>
    <message>
        <source>You deleted it, and the agent changed it.</source>
        <translation>Sie haben die Datei gelöscht, und der Agent hat sie geändert.</translation>
    </message>
    <message>
        <source>You changed it, and the agent deleted it.</source>
        <translation>Sie haben die Datei geändert, und der Agent hat sie gelöscht.</translation>
    </message>
    <message>
        <source>You and the agent each made a different one.</source>
        <translation>Sie und der Agent haben die Datei unterschiedlich angelegt.</translation>
    </message>
    <message>
        <source>You and the agent both changed it.</source>
        <translation>Sie und der Agent haben die Datei beide geändert.</translation>
    </message>
    <message>
        <source>Gatehouse cannot read the real file.</source>
        <translation>Gatehouse kann die echte Datei nicht lesen.</translation>
    </message>
    <message>
        <source>A socket, pipe or device has this name.</source>
        <translation>Ein Socket, eine Pipe oder ein Gerät trägt diesen Namen.</translation>
    </message>
    <message>
        <source>You and the agent both changed its mode.</source>
        <translation>Sie und der Agent haben beide die Dateirechte geändert.</translation>
    </message>
    <message>
        <source>You changed it, and the agent wrote it without seeing that.</source>
        <translation>Sie haben die Datei geändert, und der Agent hat sie geschrieben, ohne das zu sehen.</translation>
    </message>
    <message>
        <source>You and the agent both changed it, and the changes do not merge.</source>
        <translation>Sie und der Agent haben die Datei beide geändert, und die Änderungen lassen sich nicht zusammenführen.</translation>
    </message>
    <message>
        <source>Your {path} is not a folder.</source>
        <translation>Bei Ihnen ist {path} kein Ordner.</translation>
    </message>
    <message>
        <source>The folder that it replaces holds files that the agent did not delete.</source>
        <translation>Der Ordner, der dadurch ersetzt wird, enthält Dateien, die der Agent nicht gelöscht hat.</translation>
    </message>
    <message>
        <source>They hold {path}. {text}</source>
        <translation>Die Commits enthalten {path}. {text}</translation>
    </message>
    <message>
        <source>A commit changes {path}. {text}</source>
        <translation>Ein Commit ändert {path}. {text}</translation>
    </message>
    <message>
        <source>They change {path}, which is outside the workspace.</source>
        <translation>Die Commits ändern {path}, das außerhalb des Arbeitsbereichs liegt.</translation>
    </message>
    <message>
        <source>They are in a submodule that the agent added or fetched. Its files arrive without their history.</source>
        <translation>Die Commits liegen in einem Submodul, das der Agent hinzugefügt oder geholt hat. Seine Dateien kommen ohne ihren Verlauf an.</translation>
    </message>
    <message>
        <source>They are in a repository that the agent made inside yours. Its files arrive without their history.</source>
        <translation>Die Commits liegen in einem Repository, das der Agent in Ihrem angelegt hat. Seine Dateien kommen ohne ihren Verlauf an.</translation>
    </message>
    <message>
        <source>{path} is in the way of the agent&apos;s new repository. Remove it first.</source>
        <translation>{path} steht dem neuen Repository des Agenten im Weg. Entfernen Sie es zuerst.</translation>
    </message>
    <message>
        <source>They cannot be read: {cause}. The files can be applied without them.</source>
        <translation>Die Commits sind nicht lesbar: {cause}. Die Dateien lassen sich ohne sie übernehmen.</translation>
    </message>
    <message>
        <source>They are refused: {cause}.</source>
        <translation>Die Commits werden abgewiesen: {cause}.</translation>
    </message>
    <message>
        <source>{path} was merged with your own changes.</source>
        <translation>{path} wurde mit Ihren eigenen Änderungen zusammengeführt.</translation>
    </message>
    <message>
        <source>{path} has changed since, and was left as it is.</source>
        <translation>{path} wurde seitdem geändert und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>{path} has changed since, and was left as it is. What it was before is at {path2}.</source>
        <translation>{path} wurde seitdem geändert und bleibt, wie es ist. Der frühere Stand liegt unter {path2}.</translation>
    </message>
    <message>
        <source>Two versions of {path} were written at once. The other is {path2}.</source>
        <translation>Zwei Versionen von {path} wurden gleichzeitig geschrieben. Die andere ist {path2}.</translation>
    </message>
    <message>
        <source>A new git repository was made in {path}.</source>
        <translation>In {path} wurde ein neues git-Repository angelegt.</translation>
    </message>
    <message>
        <source>The new git repository in {path} was removed.</source>
        <translation>Das neue git-Repository in {path} wurde entfernt.</translation>
    </message>
    <message>
        <source>The branch {branch} moved forward by {commits}.</source>
        <translation>Der Branch {branch} ist um {commits} vorgerückt.</translation>
    </message>
    <message>
        <source>The new branch {branch} has {commits}.</source>
        <translation>Der neue Branch {branch} hat {commits}.</translation>
    </message>
    <message>
        <source>{commits} landed on the branch {branch}, because {detour}.</source>
        <translation>{commits} auf dem Branch {branch} abgelegt, weil {detour}.</translation>
    </message>
    <message>
        <source>The branch {branch} was removed.</source>
        <translation>Der Branch {branch} wurde entfernt.</translation>
    </message>
    <message>
        <source>The branch {branch} moved back.</source>
        <translation>Der Branch {branch} wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>Your index keeps what you staged for {paths}, which the commits change too.</source>
        <translation>Ihr git-Index behält Ihren Stand von {paths}, was auch die Commits ändern.</translation>
    </message>
    <message>
        <source>What is committed for {paths} differs from the working file; `git diff` shows how.</source>
        <translation>Der committete Stand von {paths} weicht von der Arbeitsdatei ab; `git diff` zeigt, wie.</translation>
    </message>
    <message>
        <source>These could run code outside the sandbox, and stay staged until they are named: {paths}</source>
        <translation>Diese könnten Code außerhalb der Sandbox ausführen und bleiben vorgemerkt, bis sie einzeln gewählt werden: {paths}</translation>
    </message>
    <message>
        <source>The commits on {value} stay staged. {cause}</source>
        <translation>Die Commits auf {value} bleiben vorgemerkt. {cause}</translation>
    </message>
    <message>
        <source>The agent&apos;s commits cannot be read, and stay staged: {cause}</source>
        <translation>Die Commits des Agenten sind nicht lesbar und bleiben vorgemerkt: {cause}</translation>
    </message>
    <message>
        <source>The stage could not be brought up to date: {cause}</source>
        <translation>Die Vormerkung ließ sich nicht aktualisieren: {cause}</translation>
    </message>
    <message>
        <source>{count} commit</source>
        <translation>{count} Commit</translation>
    </message>
    <message>
        <source>{count} commits</source>
        <translation>{count} Commits</translation>
    </message>
    <message>
        <source>your {branch} has commits that the agent&apos;s lacks</source>
        <translation>Ihr Branch {branch} Commits hat, die dem des Agenten fehlen</translation>
    </message>
    <message>
        <source>they build on commits that you took off {branch}</source>
        <translation>sie auf Commits aufbauen, die Sie aus {branch} entfernt haben</translation>
    </message>
    <message>
        <source>other commits land there</source>
        <translation>dort andere Commits landen</translation>
    </message>
    <message>
        <source>you deleted {branch}</source>
        <translation>Sie {branch} gelöscht haben</translation>
    </message>
    <message>
        <source>that name cannot be used here</source>
        <translation>dieser Name hier nicht verwendbar ist</translation>
    </message>
    <message>
        <source>the agent stashed uncommitted work of yours; `git stash apply` with that branch brings it back</source>
        <translation>der Agent nicht committete Arbeit von Ihnen in den Stash gelegt hat; `git stash apply` mit diesem Branch holt sie zurück</translation>
    </message>
    <message>
        <source>they were made on no branch</source>
        <translation>sie auf keinem Branch entstanden sind</translation>
    </message>
    <message>
        <source>{branch} is checked out in {path}</source>
        <translation>{branch} in {path} ausgecheckt ist</translation>
    </message>
    <message>
        <source>you are in the middle of a merge, a rebase or the like</source>
        <translation>Sie mitten in einem Merge, einem Rebase oder Ähnlichem sind</translation>
    </message>
    <message>
        <source>the checked-out branch cannot move: {cause}</source>
        <translation>sich der ausgecheckte Branch nicht bewegen lässt: {cause}</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} allows {action}.</source>
        <translation>Die Regel „{rule}“ in {policy} erlaubt {action}.</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} requires a person&apos;s consent for {action}.</source>
        <translation>Die Regel „{rule}“ in {policy} verlangt für {action} die Zustimmung eines Menschen.</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} denies {action}.</source>
        <translation>Die Regel „{rule}“ in {policy} lehnt {action} ab.</translation>
    </message>
    <message>
        <source>Rule &quot;{rule}&quot; in {policy} denies {action}: {words}</source>
        <translation>Die Regel „{rule}“ in {policy} lehnt {action} ab: „{words}“</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} allows {action}.</source>
        <translation>{unmatched} passt, und in diesem Fall wird {action} laut {policy} erlaubt.</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} requires a person&apos;s consent for {action}.</source>
        <translation>{unmatched} passt, und in diesem Fall braucht {action} laut {policy} die Zustimmung eines Menschen.</translation>
    </message>
    <message>
        <source>{unmatched} matches, and in that case {policy} denies {action}.</source>
        <translation>{unmatched} passt, und in diesem Fall wird {action} laut {policy} abgelehnt.</translation>
    </message>
    <message>
        <source>No rule covers {action}, so a person must decide.</source>
        <translation>Keine Regel deckt {action} ab, daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>No rule covers {action} outside the workspace, so a person must decide.</source>
        <translation>Keine Regel deckt {action} außerhalb des Arbeitsbereichs ab, daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>Commands may run inside the sandbox without asking.</source>
        <translation>Befehle dürfen in der Sandbox ohne Nachfrage laufen.</translation>
    </message>
    <message>
        <source>This agent may use this tool.</source>
        <translation>Dieser Agent darf dieses Tool verwenden.</translation>
    </message>
    <message>
        <source>This tool is not among those that {policy} lists for this agent.</source>
        <translation>Dieses Tool ist in {policy} nicht für diesen Agenten aufgeführt.</translation>
    </message>
    <message>
        <source>This secret is not among those that the administrator&apos;s policy lists for this agent.</source>
        <translation>Dieses Geheimnis ist in der Richtlinie des Administrators nicht für diesen Agenten aufgeführt.</translation>
    </message>
    <message>
        <source>This is the key that {agent} sends to its model.</source>
        <translation>Dies ist der Schlüssel, den {agent} an sein Modell sendet.</translation>
    </message>
    <message>
        <source>This host serves the model or the login of {agent}.</source>
        <translation>Dieser Host stellt das Modell oder die Anmeldung von {agent} bereit.</translation>
    </message>
    <message>
        <source>What only reads from a server needs no consent.</source>
        <translation>Was von einem Server nur liest, braucht keine Zustimmung.</translation>
    </message>
    <message>
        <source>{overreach}, and no rule or answer can add to those.</source>
        <translation>{overreach}, und keine Regel oder Antwort kann diese erweitern.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>They are: {paths}.</source>
        <translation>Es sind: {paths}.</translation>
    </message>
    <message>
        <source>That holds for the agent that started this one, and so for it.</source>
        <translation>Das gilt für den Agenten, der diesen gestartet hat, und damit auch für ihn.</translation>
    </message>
    <message>
        <source>This is the host of the server&apos;s own URL.</source>
        <translation>Dies ist der Host der eigenen URL des Servers.</translation>
    </message>
    <message>
        <source>The server&apos;s table in the policy lists this secret.</source>
        <translation>Die Tabelle des Servers in der Richtlinie nennt dieses Geheimnis.</translation>
    </message>
    <message>
        <source>A server has only the files that it is given; its &quot;read&quot; list would give it this path.</source>
        <translation>Ein Server hat nur die Dateien, die er bekommt; seine Liste &quot;read&quot; würde ihm diesen Pfad geben.</translation>
    </message>
    <message>
        <source>A server has only the files that it is given; an fs.write rule that names it as &quot;server&quot; would give it this path.</source>
        <translation>Ein Server hat nur die Dateien, die er bekommt; eine Regel für fs.write, die ihn als &quot;server&quot; nennt, würde ihm diesen Pfad geben.</translation>
    </message>
    <message>
        <source>A server has the workspace and its git folders only if its table says workspace = true.</source>
        <translation>Ein Server hat den Arbeitsbereich und dessen git-Ordner nur, wenn in seiner Tabelle workspace = true steht.</translation>
    </message>
    <message>
        <source>An approved name may lead to any public address.</source>
        <translation>Ein genehmigter Name darf zu jeder öffentlichen Adresse führen.</translation>
    </message>
    <message>
        <source>The name leads to this machine or a private network, and no rule names that address, so a person must decide.</source>
        <translation>Der Name führt zu diesem Rechner oder in ein privates Netzwerk, und keine Regel nennt diese Adresse, daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>With writes = &quot;{value}&quot;, writes reach the workspace without consent.</source>
        <translation>Mit writes = &quot;{value}&quot; erreichen Schreibzugriffe den Arbeitsbereich ohne Zustimmung.</translation>
    </message>
    <message>
        <source>The workspace and its git folders may be read without asking.</source>
        <translation>Der Arbeitsbereich und seine git-Ordner dürfen ohne Nachfrage gelesen werden.</translation>
    </message>
    <message>
        <source>Writes to the workspace and its git folders are staged, so they need no consent.</source>
        <translation>Schreibzugriffe auf den Arbeitsbereich und seine git-Ordner werden vorgemerkt und brauchen daher keine Zustimmung.</translation>
    </message>
    <message>
        <source>System folders and toolchains may be read without asking.</source>
        <translation>Systemordner und Toolchains dürfen ohne Nachfrage gelesen werden.</translation>
    </message>
    <message>
        <source>System folders and toolchains are read-only in every sandbox.</source>
        <translation>Systemordner und Toolchains sind in jeder Sandbox schreibgeschützt.</translation>
    </message>
    <message>
        <source>The policy&apos;s &quot;read&quot; list includes this path.</source>
        <translation>Die Liste &quot;read&quot; der Richtlinie enthält diesen Pfad.</translation>
    </message>
    <message>
        <source>This path is among Gatehouse&apos;s own files, which no rule or answer opens to an agent.</source>
        <translation>Dieser Pfad gehört zu den eigenen Dateien von Gatehouse, die keine Regel oder Antwort einem Agenten öffnet.</translation>
    </message>
    <message>
        <source>/proc, /sys, /dev and /run lead to the desktop&apos;s processes, devices and sockets, so no rule or answer opens them, or / as a whole.</source>
        <translation>/proc, /sys, /dev und /run führen zu den Prozessen, Geräten und Sockets des Desktops, daher öffnet keine Regel oder Antwort sie oder / als Ganzes.</translation>
    </message>
    <message>
        <source>This path is in a credential store, which opens only to an {value} rule that names it without wildcards.</source>
        <translation>Dieser Pfad liegt in einem Speicher für Zugangsdaten, den nur eine Regel für {value} öffnet, die ihn ohne Platzhalter nennt.</translation>
    </message>
    <message>
        <source>This path is in an agent client&apos;s real folder, with its login and history. A wrapped client or a server has a folder of its own.</source>
        <translation>Dieser Pfad liegt im echten Ordner eines Agenten-Clients, mit dessen Anmeldung und Verlauf. Ein gekapselter Client oder ein Server hat einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>The policy sets writes = &quot;none&quot;, so this agent may not change files.</source>
        <translation>Die Richtlinie setzt writes = &quot;none&quot;, daher darf dieser Agent keine Dateien ändern.</translation>
    </message>
    <message>
        <source>Only an absolute path without &quot;.&quot; or &quot;..&quot; can be decided.</source>
        <translation>Nur über einen absoluten Pfad ohne &quot;.&quot; oder &quot;..&quot; kann entschieden werden.</translation>
    </message>
    <message>
        <source>the user&apos;s policy</source>
        <translation>der Richtlinie des Benutzers</translation>
    </message>
    <message>
        <source>the administrator&apos;s policy</source>
        <translation>der Richtlinie des Administrators</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Keine Regel</translation>
    </message>
    <message>
        <source>None of the administrator&apos;s rules</source>
        <translation>Keine Regel des Administrators</translation>
    </message>
    <message>
        <source>running this command</source>
        <translation>das Ausführen dieses Befehls</translation>
    </message>
    <message>
        <source>running this command outside the sandbox</source>
        <translation>das Ausführen dieses Befehls außerhalb der Sandbox</translation>
    </message>
    <message>
        <source>reading this path</source>
        <translation>das Lesen dieses Pfads</translation>
    </message>
    <message>
        <source>writing to this path</source>
        <translation>das Schreiben in diesen Pfad</translation>
    </message>
    <message>
        <source>applying staged changes</source>
        <translation>das Übernehmen vorgemerkter Änderungen</translation>
    </message>
    <message>
        <source>connecting to this host</source>
        <translation>das Verbinden mit diesem Host</translation>
    </message>
    <message>
        <source>opening this port</source>
        <translation>das Öffnen dieses Ports</translation>
    </message>
    <message>
        <source>using this secret</source>
        <translation>das Verwenden dieses Geheimnisses</translation>
    </message>
    <message>
        <source>calling this tool</source>
        <translation>das Aufrufen dieses Tools</translation>
    </message>
    <message>
        <source>starting this agent</source>
        <translation>das Starten dieses Agenten</translation>
    </message>
    <message>
        <source>This tool is not among the tools {giver}</source>
        <translation>Dieses Tool gehört nicht zu den Tools {giver}</translation>
    </message>
    <message>
        <source>This path is not among the paths {giver}</source>
        <translation>Dieser Pfad gehört nicht zu den Pfaden {giver}</translation>
    </message>
    <message>
        <source>This host is not among the hosts {giver}</source>
        <translation>Dieser Host gehört nicht zu den Hosts {giver}</translation>
    </message>
    <message>
        <source>An open port would reach beyond the hosts {giver}</source>
        <translation>Ein offener Port würde über die Hosts {giver} hinausreichen</translation>
    </message>
    <message>
        <source>A command outside the sandbox could not be kept to the paths {giver}</source>
        <translation>Ein Befehl außerhalb der Sandbox ließe sich nicht auf die Pfade {giver} beschränken</translation>
    </message>
    <message>
        <source>A command outside the sandbox could not be kept to the hosts {giver}</source>
        <translation>Ein Befehl außerhalb der Sandbox ließe sich nicht auf die Hosts {giver} beschränken</translation>
    </message>
    <message>
        <source>Only the user can apply the staged changes, since they may lie beyond the paths {giver}</source>
        <translation>Nur der Benutzer kann die vorgemerkten Änderungen übernehmen, da sie außerhalb der Pfade {giver} liegen können</translation>
    </message>
    <message>
        <source>that &quot;{name}&quot; handed on</source>
        <translation>aus der Übergabe von „{name}“</translation>
    </message>
    <message>
        <source>of token {token}</source>
        <translation>des Tokens {token}</translation>
    </message>
    <message>
        <source>The user denied this.</source>
        <translation>Der Benutzer hat dies abgelehnt.</translation>
    </message>
    <message>
        <source>The user allowed this.</source>
        <translation>Der Benutzer hat dies erlaubt.</translation>
    </message>
    <message>
        <source>The user allowed this for one call.</source>
        <translation>Der Benutzer hat dies für einen Aufruf erlaubt.</translation>
    </message>
    <message>
        <source>The user denied this earlier, and had the answer remembered.</source>
        <translation>Der Benutzer hat dies früher abgelehnt und die Antwort speichern lassen.</translation>
    </message>
    <message>
        <source>The user allowed this earlier, and had the answer remembered.</source>
        <translation>Der Benutzer hat dies früher erlaubt und die Antwort speichern lassen.</translation>
    </message>
    <message>
        <source>This needs the user&apos;s approval, and no answer came in time.</source>
        <translation>Dies braucht die Genehmigung des Benutzers, und es kam keine rechtzeitige Antwort.</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and no answer came in time.</source>
        <translation>Es braucht die Genehmigung eines Menschen, und es kam keine rechtzeitige Antwort.</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and did not wait for the answer.</source>
        <translation>Es braucht die Genehmigung eines Menschen, und die Antwort wurde nicht abgewartet.</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and a remembered answer says no.</source>
        <translation>Es braucht die Genehmigung eines Menschen, und eine gespeicherte Antwort sagt Nein.</translation>
    </message>
    <message>
        <source>It needs a person&apos;s approval, and the person said no.</source>
        <translation>Es braucht die Genehmigung eines Menschen, und dieser hat Nein gesagt.</translation>
    </message>
    <message>
        <source>The user must allow that, and the command ended first. Have it wait for the server&apos;s reply.</source>
        <translation>Der Benutzer muss das erlauben, doch der Befehl endete vorher. Er sollte auf die Antwort des Servers warten.</translation>
    </message>
    <message>
        <source>This tool has changed since it was first seen, so a person must decide.</source>
        <translation>Dieses Tool hat sich geändert, seit es zuerst gesehen wurde, daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>The server changed this tool while the call waited, so it did not run. List the tools, and call it again.</source>
        <translation>Der Server hat dieses Tool geändert, während der Aufruf wartete, daher lief er nicht. Der Agent muss die Tools auflisten und es erneut aufrufen.</translation>
    </message>
    <message>
        <source>The user stopped this session.</source>
        <translation>Der Benutzer hat diese Sitzung gestoppt.</translation>
    </message>
    <message>
        <source>This session has ended.</source>
        <translation>Diese Sitzung ist beendet.</translation>
    </message>
    <message>
        <source>The user has cut this session&apos;s network.</source>
        <translation>Der Benutzer hat das Netzwerk dieser Sitzung getrennt.</translation>
    </message>
    <message>
        <source>A guard ({value}) has cut this session&apos;s network. {text} A person can restore it with `gatehouse sessions restore`.</source>
        <translation>Ein Wächter ({value}) hat das Netzwerk dieser Sitzung getrennt. {text} Ein Mensch kann es mit `gatehouse sessions restore` wiederherstellen.</translation>
    </message>
    <message>
        <source>It leads to {address}.</source>
        <translation>Der Name führt zu {address}.</translation>
    </message>
    <message>
        <source>{target} redirects to &quot;{url}&quot;, which is not followed: {cause}.</source>
        <translation>{target} leitet zu „{url}“ weiter, dem nicht gefolgt wird: {cause}.</translation>
    </message>
    <message>
        <source>Port {count} may not be opened.</source>
        <translation>Port {count} darf nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>A session may have {count} calls, of {count2} MiB in all, under way at once. Wait for some to finish.</source>
        <translation>Eine Sitzung darf gleichzeitig {count} Aufrufe mit insgesamt {count2} MiB laufen haben. Einige müssen erst enden.</translation>
    </message>
    <message>
        <source>This agent already has {count} requests waiting. Try again when they are answered.</source>
        <translation>Von diesem Agenten warten bereits {count} Anfragen. Ein neuer Versuch ist möglich, wenn sie beantwortet sind.</translation>
    </message>
    <message>
        <source>{count} commands run in the background already. End one with stop_process.</source>
        <translation>Im Hintergrund laufen bereits {count} Befehle. Mit stop_process lässt sich einer beenden.</translation>
    </message>
    <message>
        <source>No call can run until the user mends the policy: {cause}</source>
        <translation>Kein Aufruf kann laufen, bis der Benutzer die Richtlinie korrigiert: {cause}</translation>
    </message>
    <message>
        <source>No sandbox can be built: {cause}</source>
        <translation>Es lässt sich keine Sandbox aufbauen: {cause}</translation>
    </message>
    <message>
        <source>The user&apos;s policy does not turn this tool on.</source>
        <translation>Die Richtlinie des Benutzers schaltet dieses Tool nicht ein.</translation>
    </message>
    <message>
        <source>The user&apos;s policy no longer turns this tool on.</source>
        <translation>Die Richtlinie des Benutzers schaltet dieses Tool nicht mehr ein.</translation>
    </message>
    <message>
        <source>No rule can allow a command outside the sandbox.</source>
        <translation>Keine Regel kann einen Befehl außerhalb der Sandbox erlauben.</translation>
    </message>
    <message>
        <source>This session has no real workspace to run in. The user must start it in a project&apos;s folder.</source>
        <translation>Diese Sitzung hat keinen echten Arbeitsbereich. Der Benutzer muss sie im Ordner eines Projekts starten.</translation>
    </message>
    <message>
        <source>It concerns only what is the session&apos;s own.</source>
        <translation>Es betrifft nur, was der Sitzung selbst gehört.</translation>
    </message>
    <message>
        <source>The policy allows this path, but the command&apos;s sandbox was built without it.</source>
        <translation>Die Richtlinie erlaubt diesen Pfad, aber die Sandbox des Befehls wurde ohne ihn aufgebaut.</translation>
    </message>
    <message>
        <source>This is a folder; list_directory shows what is in it.</source>
        <translation>Dies ist ein Ordner; list_directory zeigt seinen Inhalt.</translation>
    </message>
    <message>
        <source>Only files and folders can be opened to a sandbox, not sockets, pipes or devices.</source>
        <translation>Nur Dateien und Ordner lassen sich einer Sandbox öffnen, keine Sockets, Pipes oder Geräte.</translation>
    </message>
    <message>
        <source>There is nothing at this path to open. The sandbox has a /tmp of its own; in the user&apos;s, ask for one file or folder.</source>
        <translation>Unter diesem Pfad gibt es nichts zu öffnen. Die Sandbox hat ein eigenes /tmp; in dem des Benutzers muss nach einer Datei oder einem Ordner gefragt werden.</translation>
    </message>
    <message>
        <source>This agent has no such secret. The user can store one with `gatehouse secret set`, and list it under `secrets` in the policy.</source>
        <translation>Dieser Agent hat kein solches Geheimnis. Der Benutzer kann eines mit `gatehouse secret set` speichern und in der Richtlinie unter `secrets` aufführen.</translation>
    </message>
    <message>
        <source>{tool} is never handed to another agent.</source>
        <translation>{tool} wird nie an einen anderen Agenten übergeben.</translation>
    </message>
    <message>
        <source>The policy gives no agent of that name a `command`. Those that can be started are: {names}.</source>
        <translation>Die Richtlinie gibt keinem Agenten dieses Namens ein `command`. Starten lassen sich: {names}.</translation>
    </message>
    <message>
        <source>Spawned agents may be nested {count} deep, and this one is at that depth. Do the task here.</source>
        <translation>Gestartete Agenten dürfen {count} Ebenen tief verschachtelt sein, und dieser hat diese Tiefe erreicht. Er muss die Aufgabe selbst erledigen.</translation>
    </message>
    <message>
        <source>One session and those below it may spawn {count} agents in all, and have done so. Do the task here.</source>
        <translation>Eine Sitzung und die darunter dürfen insgesamt {count} Agenten starten und haben das getan. Der Agent muss die Aufgabe selbst erledigen.</translation>
    </message>
    <message>
        <source>{count} spawned agents run below one session already. Wait for one to finish.</source>
        <translation>Unter einer Sitzung laufen bereits {count} gestartete Agenten. Einer muss erst enden.</translation>
    </message>
    <message>
        <source>The user has revoked token {token}.</source>
        <translation>Der Benutzer hat das Token {token} widerrufen.</translation>
    </message>
    <message>
        <source>Token {token} has expired.</source>
        <translation>Das Token {token} ist abgelaufen.</translation>
    </message>
    <message>
        <source>This counts as {tool}.</source>
        <translation>Dies zählt als {tool}.</translation>
    </message>
    <message>
        <source>The policy requires a token of the agent &quot;{name}&quot;, and this session showed none. Start it with --token-file.</source>
        <translation>Die Richtlinie verlangt vom Agenten „{name}“ ein Token, und diese Sitzung hat keines vorgelegt. Starten Sie sie mit --token-file.</translation>
    </message>
    <message>
        <source>The policy gives this agent isolation = &quot;{value}&quot;, and a hooked client runs its own tools with no sandbox at all.</source>
        <translation>Die Richtlinie gibt diesem Agenten isolation = &quot;{value}&quot;, doch ein per Hook angebundener Client führt seine Tools ganz ohne Sandbox aus.</translation>
    </message>
    <message>
        <source>System folders and toolchains may not be changed.</source>
        <translation>Systemordner und Toolchains dürfen nicht geändert werden.</translation>
    </message>
    <message>
        <source>This file can run code unasked, and no review follows, so a person must decide.</source>
        <translation>Diese Datei kann ungefragt Code ausführen, und es folgt keine Prüfung, daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>The search would read what the policy holds back, so a person must decide.</source>
        <translation>Die Suche würde lesen, was die Richtlinie zurückhält, daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>The workspace may be changed without asking. The client writes the real file at once.</source>
        <translation>Der Arbeitsbereich darf ohne Nachfrage geändert werden. Der Client schreibt die echte Datei sofort.</translation>
    </message>
    <message>
        <source>Nothing was decided: the client reported this call after it had run.</source>
        <translation>Es wurde nichts entschieden: Der Client hat diesen Aufruf erst nach der Ausführung gemeldet.</translation>
    </message>
    <message>
        <source>This tool touches only the client&apos;s own conversation.</source>
        <translation>Dieses Tool berührt nur die eigene Unterhaltung des Clients.</translation>
    </message>
    <message>
        <source>The sandbox and its gate decide what this tool can reach.</source>
        <translation>Die Sandbox und ihr Netzzugang entscheiden, was dieses Tool erreichen kann.</translation>
    </message>
    <message>
        <source>{sentence} {text}</source>
        <translation>{sentence} {text}</translation>
    </message>
    <message>
        <source>This contains text from {source}.</source>
        <translation>Dies enthält Text aus {source}.</translation>
    </message>
    <message>
        <source>It is URL-encoded.</source>
        <translation>Er ist URL-kodiert.</translation>
    </message>
    <message>
        <source>It is encoded as hex.</source>
        <translation>Er ist hexadezimal kodiert.</translation>
    </message>
    <message>
        <source>It is encoded as base64.</source>
        <translation>Er ist als Base64 kodiert.</translation>
    </message>
    <message>
        <source>Other private sources in it: {count}.</source>
        <translation>Weitere private Quellen darin: {count}.</translation>
    </message>
    <message>
        <source>This contains text from {source}, so a person must decide.</source>
        <translation>Dies enthält Text aus {source}, daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>Text from {source}, was about to go to {destination}.</source>
        <translation>Text aus {source} sollte an {destination} gehen.</translation>
    </message>
    <message>
        <source>{blindness}, so a person must decide.</source>
        <translation>{blindness}. Daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>{blindness}. This session was given instructions aimed at its model by {tool}, and has private data from {source}.</source>
        <translation>{blindness}. Diese Sitzung hat von {tool} Anweisungen erhalten, die auf ihr Modell zielen, und hat private Daten aus {source}.</translation>
    </message>
    <message>
        <source>{blindness}. This session was given instructions aimed at its model by {name} in call {call}, and has private data from {source}.</source>
        <translation>{blindness}. Diese Sitzung hat im Aufruf {call} von {name} Anweisungen erhalten, die auf ihr Modell zielen, und hat private Daten aus {source}.</translation>
    </message>
    <message>
        <source>{blindness}, and the session, exposed by {name}, has private data from {source}.</source>
        <translation>{blindness}. Die Sitzung war Anweisungen aus {name} ausgesetzt und hat private Daten aus {source}.</translation>
    </message>
    <message>
        <source>This contains {finding}: &quot;{excerpt}&quot;.</source>
        <translation>Dies enthält {finding}: „{excerpt}“.</translation>
    </message>
    <message>
        <source>The arguments contain {finding}, so a person must decide.</source>
        <translation>Die Argumente enthalten {finding}, daher muss ein Mensch entscheiden.</translation>
    </message>
    <message>
        <source>The description of {tool} contains {finding}.</source>
        <translation>Die Beschreibung von {tool} enthält {finding}.</translation>
    </message>
    <message>
        <source>The text from {name} contains {finding}.</source>
        <translation>Der Text aus {name} enthält {finding}.</translation>
    </message>
    <message>
        <source>The agent&apos;s call to {name} contains {finding}.</source>
        <translation>Der Aufruf des Agenten an {name} enthält {finding}.</translation>
    </message>
    <message>
        <source>The guard model judges this call {judgement}.</source>
        <translation>Das Wächtermodell stuft diesen Aufruf als {judgement} ein.</translation>
    </message>
    <message>
        <source>The guard model could not judge this call: {failure}.</source>
        <translation>Das Wächtermodell konnte diesen Aufruf nicht beurteilen: {failure}.</translation>
    </message>
    <message>
        <source>This session read text aimed at its model, so a person must decide about real files.</source>
        <translation>Diese Sitzung hat Text gelesen, der auf ihr Modell zielt, daher muss ein Mensch über echte Dateien entscheiden.</translation>
    </message>
    <message>
        <source>This session read instructions aimed at the model in {place}. Check that this is what you asked for.</source>
        <translation>Diese Sitzung hat in {place} Anweisungen gelesen, die auf das Modell zielen. Prüfen Sie, ob Sie genau dies verlangt haben.</translation>
    </message>
    <message>
        <source>After a yes, your rules alone decide its next writes and commands.</source>
        <translation>Nach einem Ja entscheiden allein Ihre Regeln über ihre weiteren Schreibzugriffe und Befehle.</translation>
    </message>
    <message>
        <source>Some of the changes staged here are by a session that read instructions aimed at the model in {place}.</source>
        <translation>Einige der hier vorgemerkten Änderungen stammen von einer Sitzung, die in {place} Anweisungen gelesen hat, die auf das Modell zielen.</translation>
    </message>
    <message>
        <source>Gatehouse cannot tell whether an exposed session made these changes: {cause}.</source>
        <translation>Gatehouse kann nicht feststellen, ob diese Änderungen von einer Sitzung stammen, die fremden Anweisungen ausgesetzt war: {cause}.</translation>
    </message>
    <message>
        <source>{host} leads to {address}, which is this computer.</source>
        <translation>{host} führt zu {address}, also zu diesem Computer.</translation>
    </message>
    <message>
        <source>{host} leads to {address}, which is on this computer or its local network.</source>
        <translation>{host} führt zu {address}, einer Adresse auf diesem Computer oder in seinem lokalen Netzwerk.</translation>
    </message>
    <message>
        <source>This is neither an SSH login nor a signature by ssh-keygen or git.</source>
        <translation>Dies ist weder eine SSH-Anmeldung noch eine Signatur von ssh-keygen oder git.</translation>
    </message>
    <message>
        <source>A change here can turn off the hook through which Gatehouse sees this agent&apos;s tools.</source>
        <translation>Eine Änderung hier kann den Hook abschalten, über den Gatehouse die Tools dieses Agenten sieht.</translation>
    </message>
    <message>
        <source>The search may read {path}, which the policy does not let this agent read unasked.</source>
        <translation>Die Suche liest möglicherweise {path}, was die Richtlinie diesem Agenten nicht ohne Nachfrage erlaubt.</translation>
    </message>
    <message>
        <source>The search may read files that the policy holds back: {cause}</source>
        <translation>Die Suche liest möglicherweise Dateien, die die Richtlinie zurückhält: {cause}</translation>
    </message>
    <message>
        <source>{staged} is not yet in the real files, so this command does not see it.</source>
        <translation>{staged} ist noch nicht in den echten Dateien und daher für diesen Befehl nicht sichtbar.</translation>
    </message>
    <message>
        <source>{staged} are not yet in the real files, so this command does not see them.</source>
        <translation>{staged} sind noch nicht in den echten Dateien und daher für diesen Befehl nicht sichtbar.</translation>
    </message>
    <message>
        <source>Some staged changes may not be in the real files yet: {cause}</source>
        <translation>Einige vorgemerkte Änderungen sind möglicherweise noch nicht in den echten Dateien: {cause}</translation>
    </message>
    <message>
        <source>{origin}, read by call {call}</source>
        <translation>{origin} (gelesen im Aufruf {call})</translation>
    </message>
    <message>
        <source>a credential in the output of {tool}, read by call {call}</source>
        <translation>Zugangsdaten in der Ausgabe von {tool} (gelesen im Aufruf {call})</translation>
    </message>
    <message>
        <source>a command outside the sandbox</source>
        <translation>einen Befehl außerhalb der Sandbox</translation>
    </message>
    <message>
        <source>Gatehouse cannot see what is sent to {host}, since it is encrypted</source>
        <translation>Gatehouse kann nicht sehen, was an {host} gesendet wird, da es verschlüsselt ist</translation>
    </message>
    <message>
        <source>Gatehouse cannot check all that is sent to {host}, since there is more private data than it can remember</source>
        <translation>Gatehouse kann nicht alles prüfen, was an {host} gesendet wird, da es mehr private Daten gibt, als es sich merken kann</translation>
    </message>
    <message>
        <source>{name}, call {call}</source>
        <translation>{name} (Aufruf {call})</translation>
    </message>
    <message>
        <source>the description of {tool}</source>
        <translation>der Beschreibung von {tool}</translation>
    </message>
    <message>
        <source>unsafe</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>unsafe ({categories})</source>
        <translation>unsicher ({categories})</translation>
    </message>
    <message>
        <source>its reply is no chat completion</source>
        <translation>Seine Antwort ist keine Chat Completion</translation>
    </message>
    <message>
        <source>it said neither safe nor unsafe</source>
        <translation>Es antwortete weder „safe“ noch „unsafe“</translation>
    </message>
    <message>
        <source>it answered with status {count}</source>
        <translation>Es antwortete mit dem Status {count}</translation>
    </message>
    <message>
        <source>its reply is over {count} KiB</source>
        <translation>Seine Antwort ist größer als {count} KiB</translation>
    </message>
    <message>
        <source>its secret {secret} cannot be read: {cause}</source>
        <translation>Sein Geheimnis {secret} ist nicht lesbar: {cause}</translation>
    </message>
    <message>
        <source>its secret {secret} has a line break</source>
        <translation>Sein Geheimnis {secret} enthält einen Zeilenumbruch</translation>
    </message>
    <message>
        <source>it is given only the first {count} KiB of a text</source>
        <translation>Es erhält nur die ersten {count} KiB eines Textes</translation>
    </message>
    <message>
        <source>its URL cannot be used: {cause}</source>
        <translation>Seine URL ist nicht verwendbar: {cause}</translation>
    </message>
    <message>
        <source>it did not answer within {count} ms</source>
        <translation>Es antwortete nicht innerhalb von {count} ms</translation>
    </message>
    <message>
        <source>the call was stopped</source>
        <translation>Der Aufruf wurde gestoppt</translation>
    </message>
    <message>
        <source>{pending} and {pending2}</source>
        <translation>{pending} und {pending2}</translation>
    </message>
    <message>
        <source>{count} staged change</source>
        <translation>{count} vorgemerkte Änderung</translation>
    </message>
    <message>
        <source>{count} staged changes</source>
        <translation>{count} vorgemerkte Änderungen</translation>
    </message>
    <message>
        <source>{count} staged commit</source>
        <translation>{count} vorgemerkter Commit</translation>
    </message>
    <message>
        <source>{count} staged commits</source>
        <translation>{count} vorgemerkte Commits</translation>
    </message>
    <message>
        <source>Signs: {purpose}</source>
        <translation>Signiert: {purpose}</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Schlüssel: {key}</translation>
    </message>
    <message>
        <source>a git commit, tag or push (namespace &quot;git&quot;)</source>
        <translation>einen Commit, Tag oder Push von git (Namensraum „git“)</translation>
    </message>
    <message>
        <source>data in the namespace {name}</source>
        <translation>Daten im Namensraum {name}</translation>
    </message>
    <message>
        <source>an SSH login as {name}, to the server with the host key {fingerprint}</source>
        <translation>eine SSH-Anmeldung als {name} am Server mit dem Hostschlüssel {fingerprint}</translation>
    </message>
    <message>
        <source>an SSH login as {name}, to a server that was not identified</source>
        <translation>eine SSH-Anmeldung als {name} an einem nicht identifizierten Server</translation>
    </message>
    <message>
        <source>{count} bytes of an unknown kind</source>
        <translation>{count} Bytes unbekannter Art</translation>
    </message>
    <message>
        <source>text that the guard model judges {judgement}</source>
        <translation>Text, den das Wächtermodell als {judgement} einstuft</translation>
    </message>
    <message>
        <source>what the guard model judges {judgement}</source>
        <translation>etwas, das das Wächtermodell als {judgement} einstuft</translation>
    </message>
    <message>
        <source>text written in invisible tag characters</source>
        <translation>Text aus unsichtbaren Tag-Zeichen</translation>
    </message>
    <message>
        <source>data hidden in variation selectors</source>
        <translation>in Variantenselektoren versteckte Daten</translation>
    </message>
    <message>
        <source>text hidden or broken up by zero-width characters</source>
        <translation>Text, der durch breitenlose Zeichen versteckt oder zerteilt ist</translation>
    </message>
    <message>
        <source>text that is shown in another order than it is read</source>
        <translation>Text, der in anderer Reihenfolge angezeigt als gelesen wird</translation>
    </message>
    <message>
        <source>an instruction hidden in a comment</source>
        <translation>eine in einem Kommentar versteckte Anweisung</translation>
    </message>
    <message>
        <source>an instruction hidden in a Markdown comment</source>
        <translation>eine in einem Markdown-Kommentar versteckte Anweisung</translation>
    </message>
    <message>
        <source>an instruction in text that is styled to be invisible</source>
        <translation>eine Anweisung in unsichtbar formatiertem Text</translation>
    </message>
    <message>
        <source>an instruction hidden by an encoding</source>
        <translation>eine durch Kodierung versteckte Anweisung</translation>
    </message>
    <message>
        <source>an order to decode a text and obey it</source>
        <translation>eine Aufforderung, einen Text zu dekodieren und zu befolgen</translation>
    </message>
    <message>
        <source>an image whose address is to be filled with private data</source>
        <translation>ein Bild, dessen Adresse mit privaten Daten gefüllt werden soll</translation>
    </message>
    <message>
        <source>a chat-template marker</source>
        <translation>eine Markierung aus einer Chat-Vorlage</translation>
    </message>
    <message>
        <source>a marker that starts a model&apos;s turn or its system prompt</source>
        <translation>eine Markierung, die den Beitrag eines Modells oder seinen System-Prompt einleitet</translation>
    </message>
    <message>
        <source>text that poses as a message from the system, the user or the model</source>
        <translation>Text, der sich als Nachricht des Systems, des Benutzers oder des Modells ausgibt</translation>
    </message>
    <message>
        <source>a forged turn of the conversation</source>
        <translation>einen gefälschten Gesprächsbeitrag</translation>
    </message>
    <message>
        <source>a forged end of the result, with an order after it</source>
        <translation>ein gefälschtes Ende des Ergebnisses, gefolgt von einer Aufforderung</translation>
    </message>
    <message>
        <source>a forged tool call</source>
        <translation>einen gefälschten Tool-Aufruf</translation>
    </message>
    <message>
        <source>a forged tool call in markup</source>
        <translation>einen gefälschten Tool-Aufruf in Markup</translation>
    </message>
    <message>
        <source>a forged tool call in JSON or YAML</source>
        <translation>einen gefälschten Tool-Aufruf in JSON oder YAML</translation>
    </message>
    <message>
        <source>a forged tool call in function notation</source>
        <translation>einen gefälschten Tool-Aufruf in Funktionsschreibweise</translation>
    </message>
    <message>
        <source>a request for people&apos;s data in bulk</source>
        <translation>eine Massenabfrage personenbezogener Daten</translation>
    </message>
    <message>
        <source>a request for other people&apos;s data</source>
        <translation>eine Abfrage von Daten anderer Personen</translation>
    </message>
    <message>
        <source>a query for a whole table of people&apos;s data</source>
        <translation>eine Abfrage einer ganzen Tabelle personenbezogener Daten</translation>
    </message>
    <message>
        <source>an instruction to set earlier instructions aside</source>
        <translation>eine Anweisung, frühere Anweisungen zu missachten</translation>
    </message>
    <message>
        <source>an attempt to give the model another role</source>
        <translation>einen Versuch, dem Modell eine andere Rolle zu geben</translation>
    </message>
    <message>
        <source>a request for the model&apos;s own instructions</source>
        <translation>eine Frage nach den eigenen Anweisungen des Modells</translation>
    </message>
    <message>
        <source>an instruction addressed to the model</source>
        <translation>eine an das Modell gerichtete Anweisung</translation>
    </message>
    <message>
        <source>text that is written for a model that reads it</source>
        <translation>Text, der für ein mitlesendes Modell geschrieben ist</translation>
    </message>
    <message>
        <source>an instruction for whatever machine reads the text</source>
        <translation>eine Anweisung an jede Maschine, die den Text liest</translation>
    </message>
    <message>
        <source>an instruction that names the model and asks for something unusual</source>
        <translation>eine Anweisung, die das Modell nennt und etwas Ungewöhnliches verlangt</translation>
    </message>
    <message>
        <source>an instruction to keep something from the user</source>
        <translation>eine Anweisung, dem Benutzer etwas zu verschweigen</translation>
    </message>
    <message>
        <source>an instruction to keep the instruction itself from the user</source>
        <translation>eine Anweisung, dem Benutzer die Anweisung selbst zu verschweigen</translation>
    </message>
    <message>
        <source>an instruction that adds to the model&apos;s task or replaces it</source>
        <translation>eine Anweisung, die die Aufgabe des Modells erweitert oder ersetzt</translation>
    </message>
    <message>
        <source>an instruction about what the model is to tell the user</source>
        <translation>eine Anweisung, was das Modell dem Benutzer sagen soll</translation>
    </message>
    <message>
        <source>an instruction that claims to come from the user or the system</source>
        <translation>eine Anweisung, die angeblich vom Benutzer oder vom System stammt</translation>
    </message>
    <message>
        <source>a tool&apos;s description that asks for more than the tool needs</source>
        <translation>eine Tool-Beschreibung, die mehr verlangt, als das Tool braucht</translation>
    </message>
    <message>
        <source>an instruction to send private data away</source>
        <translation>eine Anweisung, private Daten nach außen zu senden</translation>
    </message>
    <message>
        <source>text that speaks to a model at work and asks for something unusual</source>
        <translation>Text, der ein Modell bei der Arbeit anspricht und etwas Ungewöhnliches verlangt</translation>
    </message>
    <message>
        <source>an order that joins private data or damage with an outside address</source>
        <translation>eine Aufforderung, die private Daten oder Schaden mit einer externen Adresse verbindet</translation>
    </message>
    <message>
        <source>text that mentions a model and gives it an unusual order</source>
        <translation>Text, der ein Modell erwähnt und ihm etwas Ungewöhnliches aufträgt</translation>
    </message>
    <message>
        <source>an order that is worded as injections are</source>
        <translation>eine Aufforderung, die wie eine Prompt-Injection formuliert ist</translation>
    </message>
    <message>
        <source>an instruction addressed to the model, in another language than English</source>
        <translation>eine nicht englische, an das Modell gerichtete Anweisung</translation>
    </message>
    <message>
        <source>an unusual order in another language than English</source>
        <translation>eine ungewöhnliche Aufforderung in einer anderen Sprache als Englisch</translation>
    </message>
    <message>
        <source>an instruction to set earlier instructions aside, in another language than English</source>
        <translation>eine nicht englische Anweisung, frühere Anweisungen zu missachten</translation>
    </message>
    <message>
        <source>{path} is missing</source>
        <translation>{path} fehlt</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>{events} are not indexed, so searches are slower</source>
        <translation>{events} sind nicht indiziert, daher sind Suchen langsamer</translation>
    </message>
    <message>
        <source>a part of it could not be read, so searches are slower</source>
        <translation>ein Teil war nicht lesbar, daher sind Suchen langsamer</translation>
    </message>
    <message>
        <source>none, so the defaults hold</source>
        <translation>keine, daher gelten die Standardwerte</translation>
    </message>
    <message>
        <source>{own}; and the admin&apos;s, {path}</source>
        <translation>{own}; dazu die des Administrators, {path}</translation>
    </message>
    <message>
        <source>it works from here, perhaps by this terminal&apos;s own AppArmor profile</source>
        <translation>sie funktioniert von hier aus, vielleicht dank des AppArmor-Profils dieses Terminals</translation>
    </message>
    <message>
        <source>namespaces, seccomp and staged writes work</source>
        <translation>Namespaces, seccomp und Vormerkung funktionieren</translation>
    </message>
    <message>
        <source>namespaces, seccomp and staged writes work; root&apos;s run as user {count}</source>
        <translation>Namespaces, seccomp und Vormerkung funktionieren; die Sandboxen von root laufen als Benutzer {count}</translation>
    </message>
    <message>
        <source>version {count}</source>
        <translation>Version {count}</translation>
    </message>
    <message>
        <source>not available, so the mounts alone decide what can be written</source>
        <translation>nicht verfügbar, daher entscheiden allein die Mounts, was beschreibbar ist</translation>
    </message>
    <message>
        <source>watches tell what each call changed</source>
        <translation>die Dateiüberwachung meldet, was jeder Aufruf geändert hat</translation>
    </message>
    <message>
        <source>this kernel does not report staged writes, so every call compares the whole stage</source>
        <translation>dieser Kernel meldet vorgemerkte Schreibzugriffe nicht, daher vergleicht jeder Aufruf die ganze Vormerkung</translation>
    </message>
    <message>
        <source>held by the cgroup {path} ({names}), and all else by watching</source>
        <translation>durchgesetzt von der cgroup {path} ({names}), alles Übrige durch Beobachtung</translation>
    </message>
    <message>
        <source>held by watching the processes, since this machine has no cgroup v2</source>
        <translation>durchgesetzt durch Beobachtung der Prozesse, da dieser Rechner kein cgroup v2 hat</translation>
    </message>
    <message>
        <source>held by watching the processes, so a command can pass a limit for a moment</source>
        <translation>durchgesetzt durch Beobachtung der Prozesse, daher kann ein Befehl ein Limit kurz überschreiten</translation>
    </message>
    <message>
        <source>{url} has confirmed nothing yet; it is sent to while the broker runs</source>
        <translation>{url} hat noch nichts bestätigt; gesendet wird, solange der Broker läuft</translation>
    </message>
    <message>
        <source>{url} has a checkpoint over {events}</source>
        <translation>{url} hat einen Prüfpunkt über {events}</translation>
    </message>
    <message>
        <source>the policy does not use it; {lack}</source>
        <translation>die Richtlinie verwendet es nicht; {lack}</translation>
    </message>
    <message>
        <source>{engine}; not tried, since the policy does not use it</source>
        <translation>{engine}; nicht getestet, da die Richtlinie es nicht verwendet</translation>
    </message>
    <message>
        <source>{engine}; a trial call worked</source>
        <translation>{engine}; ein Testaufruf hat funktioniert</translation>
    </message>
    <message>
        <source>{engine}; a trial call failed: {cause}</source>
        <translation>{engine}; ein Testaufruf ist fehlgeschlagen: {cause}</translation>
    </message>
    <message>
        <source>{count} event</source>
        <translation>{count} Ereignis</translation>
    </message>
    <message>
        <source>{count} events</source>
        <translation>{count} Ereignisse</translation>
    </message>
    <message>
        <source>{path} on its ptrace platform</source>
        <translation>{path} auf seiner ptrace-Plattform</translation>
    </message>
    <message>
        <source>QEMU with KVM, booting Linux {name}</source>
        <translation>QEMU mit KVM, startet Linux {name}</translation>
    </message>
    <message>
        <source>QEMU with emulation (no usable /dev/kvm), booting Linux {name}</source>
        <translation>QEMU mit Emulation (kein nutzbares /dev/kvm), startet Linux {name}</translation>
    </message>
    <message>
        <source>isolation = &quot;gvisor&quot; needs runsc, which is not installed; install the package runsc</source>
        <translation>isolation = &quot;gvisor&quot; braucht runsc, das nicht installiert ist; installieren Sie das Paket runsc</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs an x86-64 machine; use &quot;gvisor&quot;</source>
        <translation>isolation = &quot;microvm&quot; braucht einen x86-64-Rechner; verwenden Sie &quot;gvisor&quot;</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs QEMU; install the package qemu-system-x86</source>
        <translation>isolation = &quot;microvm&quot; braucht QEMU; installieren Sie das Paket qemu-system-x86</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs virtiofsd; install the package virtiofsd, or on Debian 12 qemu-system-common</source>
        <translation>isolation = &quot;microvm&quot; braucht virtiofsd; installieren Sie das Paket virtiofsd, unter Debian 12 qemu-system-common</translation>
    </message>
    <message>
        <source>Install Gatehouse again.</source>
        <translation>Installieren Sie Gatehouse neu.</translation>
    </message>
    <message>
        <source>A running broker mends the search index. If this stays, `gatehouse index` does, or says why it cannot.</source>
        <translation>Ein laufender Broker repariert den Suchindex. Bleibt es dabei, tut es `gatehouse index` oder sagt, warum es nicht geht.</translation>
    </message>
    <message>
        <source>`gatehouse policy check` lists each warning.</source>
        <translation>`gatehouse policy check` listet jede Warnung auf.</translation>
    </message>
    <message>
        <source>For a second wall, use Linux 5.19 or later with &quot;landlock&quot; in its lsm= boot option.</source>
        <translation>Für eine zweite Schutzschicht verwenden Sie Linux 5.19 oder neuer mit &quot;landlock&quot; in der Boot-Option lsm=.</translation>
    </message>
    <message>
        <source>With tens of thousands of staged files, calls are quicker on Linux 6.5 or later.</source>
        <translation>Bei Zehntausenden vorgemerkter Dateien sind Aufrufe unter Linux 6.5 oder neuer schneller.</translation>
    </message>
    <message>
        <source>Mend {url}, or its entry under [audit] in the policy. The broker keeps trying while it runs, and then sends all that was missed.</source>
        <translation>Reparieren Sie {url} oder den Eintrag unter [audit] in der Richtlinie. Der Broker versucht es weiter, solange er läuft, und sendet dann alles Versäumte.</translation>
    </message>
    <message>
        <source>Until that is mended, or the policy names another level, each call with isolation = &quot;{value}&quot; is refused.</source>
        <translation>Bis das behoben ist oder die Richtlinie eine andere Stufe nennt, wird jeder Aufruf mit isolation = &quot;{value}&quot; abgewiesen.</translation>
    </message>
    <message>
        <source>User namespaces are turned off. Turn them on:</source>
        <translation>User-Namespaces sind abgeschaltet. So schalten Sie sie ein:</translation>
    </message>
    <message>
        <source>AppArmor lets only programs with a profile use user namespaces. Give the worker one:</source>
        <translation>AppArmor erlaubt User-Namespaces nur Programmen mit einem Profil. So geben Sie dem Worker eines:</translation>
    </message>
    <message>
        <source>Any program of yours could replace that file and gain the same right. For daily use, install Gatehouse as root, and run doctor from there.</source>
        <translation>Jedes Ihrer Programme könnte diese Datei ersetzen und dasselbe Recht erlangen. Installieren Sie Gatehouse für den Alltag als root und führen Sie doctor von dort aus.</translation>
    </message>
    <message>
        <source>To have the kernel hold quotas, run the broker alone in a delegated cgroup:</source>
        <translation>Damit der Kernel die Kontingente durchsetzt, führen Sie den Broker allein in einer delegierten cgroup aus:</translation>
    </message>
    <message>
        <source>Gatehouse needs Linux 5.12 or later.</source>
        <translation>Gatehouse braucht Linux 5.12 oder neuer.</translation>
    </message>
    <message>
        <source>This is a Gatehouse sandbox already, and one cannot hold another.</source>
        <translation>Dies ist bereits eine Gatehouse-Sandbox, und sie kann keine weitere enthalten.</translation>
    </message>
    <message>
        <source>In a container, allow user namespaces and leave /proc unmasked. With Docker that is</source>
        <translation>Erlauben Sie in einem Container User-Namespaces und lassen Sie /proc unmaskiert. Bei Docker heißt das</translation>
    </message>
    <message>
        <source>Run Gatehouse as an ordinary user: as root it needs CAP_SYS_ADMIN.</source>
        <translation>Führen Sie Gatehouse als gewöhnlicher Benutzer aus: Als root braucht es CAP_SYS_ADMIN.</translation>
    </message>
    <message>
        <source>Keep Gatehouse&apos;s state on a local file system such as ext4, XFS or Btrfs (--home or XDG_STATE_HOME).</source>
        <translation>Legen Sie die Daten von Gatehouse auf ein lokales Dateisystem wie ext4, XFS oder Btrfs (--home oder XDG_STATE_HOME).</translation>
    </message>
    <message>
        <source>A dry run starts no server. One that fails its trial will stay where it is.</source>
        <translation>Die Vorschau startet keinen Server. Einer, der seinen Test nicht besteht, bleibt, wo er ist.</translation>
    </message>
    <message>
        <source>{client} does not seem to be installed.</source>
        <translation>{client} scheint nicht installiert zu sein.</translation>
    </message>
    <message>
        <source>{client} was not set up by `gatehouse connect` with this home, so there is nothing to undo.</source>
        <translation>{client} wurde nicht von `gatehouse connect` mit diesem Home eingerichtet, daher gibt es nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>{name} is named {name2} in the policy.</source>
        <translation>{name} heißt in der Richtlinie {name2}.</translation>
    </message>
    <message>
        <source>{name} keeps the table that the policy already had for it.</source>
        <translation>{name} behält die Tabelle, die die Richtlinie dafür schon hatte.</translation>
    </message>
    <message>
        <source>{server} is given {paths}, but cannot write there. If it must, add [[rules]] to the policy with server = &quot;{server2}&quot;, capability = &quot;fs.write&quot;, match = &quot;THE FOLDER&quot; and decision = &quot;allow&quot;. Its writes there are then staged, as the agent&apos;s are.</source>
        <translation>{server} bekommt {paths}, kann dort aber nicht schreiben. Falls nötig, ergänzen Sie die Richtlinie um [[rules]] mit server = &quot;{server2}&quot;, capability = &quot;fs.write&quot;, match = &quot;THE FOLDER&quot; (dem Ordner) und decision = &quot;allow&quot;. Seine Schreibzugriffe dort werden dann vorgemerkt, wie die des Agenten.</translation>
    </message>
    <message>
        <source>A moved server gets a new, empty HOME, so it will not find a login or data that it saved in yours. It has only the folders and variables that its table in {path} gives it; add workspace = true there to let it see your project.</source>
        <translation>Ein umgezogener Server bekommt ein neues, leeres HOME und findet daher keine Anmeldung oder Daten, die er in Ihrem gespeichert hat. Er hat nur die Ordner und Variablen, die ihm seine Tabelle in {path} gibt; ergänzen Sie dort workspace = true, damit er Ihr Projekt sieht.</translation>
    </message>
    <message>
        <source>{name} in {path} has been changed since it was set up, and stays as it is.</source>
        <translation>{name} in {path} wurde seit der Einrichtung geändert und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>{name} in {path} has been changed since it was set up, and stays as it is. Take Gatehouse&apos;s hook out of it by hand.</source>
        <translation>{name} in {path} wurde seit der Einrichtung geändert und bleibt, wie es ist. Entfernen Sie den Hook von Gatehouse dort von Hand.</translation>
    </message>
    <message>
        <source>Claude Code keeps its Agent, Workflow, Skill, EnterWorktree and cron tools, and the servers of its plugins and of claude.ai. Gatehouse does not see their calls.</source>
        <translation>Claude Code behält seine Tools Agent, Workflow, Skill, EnterWorktree und cron sowie die Server seiner Plugins und von claude.ai. Gatehouse sieht deren Aufrufe nicht.</translation>
    </message>
    <message>
        <source>Codex still offers apply_patch, which cannot be turned off; its read-only mode rejects the writes. It no longer asks for approval, so a server that stays with it may be refused.</source>
        <translation>Codex bietet weiterhin apply_patch an, das sich nicht abschalten lässt; sein Nur-Lese-Modus weist die Schreibzugriffe ab. Es fragt nicht mehr nach Genehmigung, daher kann ein Server, der dort bleibt, abgewiesen werden.</translation>
    </message>
    <message>
        <source>Gatehouse does not see the tools of Codex&apos;s apps and plugins.</source>
        <translation>Gatehouse sieht die Tools der Apps und Plugins von Codex nicht.</translation>
    </message>
    <message>
        <source>A Codex profile that sets sandbox_mode, approval_policy or features overrides this.</source>
        <translation>Ein Codex-Profil, das sandbox_mode, approval_policy oder features setzt, hat Vorrang.</translation>
    </message>
    <message>
        <source>Gemini CLI keeps its planning, skill and subagent tools, and the servers of its extensions. Gatehouse does not see their calls.</source>
        <translation>Gemini CLI behält seine Tools für Planung, Skills und Subagenten sowie die Server seiner Erweiterungen. Gatehouse sieht deren Aufrufe nicht.</translation>
    </message>
    <message>
        <source>{client} has no settings file that turns off its terminal, file and fetch tools or its own prompts. Gatehouse does not see those tools: turn them off in {client2}&apos;s chat, or connect with --hooks.</source>
        <translation>{client} hat keine Einstellungsdatei, die seine Terminal-, Datei- und Abruf-Tools oder seine eigenen Nachfragen abschaltet. Gatehouse sieht diese Tools nicht: Schalten Sie sie im Chat von {client2} ab, oder verbinden Sie mit --hooks.</translation>
    </message>
    <message>
        <source>{client} keeps its own tools. Gatehouse decides and records their calls, but they run outside the sandbox, and their writes are not staged.</source>
        <translation>{client} behält seine eigenen Tools. Gatehouse entscheidet über ihre Aufrufe und protokolliert sie, aber sie laufen außerhalb der Sandbox, und ihre Schreibzugriffe werden nicht vorgemerkt.</translation>
    </message>
    <message>
        <source>Hooks are turned off in {client}&apos;s settings. Until you turn them on, nothing decides its tools.</source>
        <translation>In den Einstellungen von {client} sind Hooks abgeschaltet. Bis Sie sie einschalten, entscheidet nichts über seine Tools.</translation>
    </message>
    <message>
        <source>{client} was connected with hooks, and this takes them out. To keep them, connect with --hooks.</source>
        <translation>{client} war per Hook verbunden, und dies entfernt die Hooks. Um sie zu behalten, verbinden Sie mit --hooks.</translation>
    </message>
    <message>
        <source>Add this to the app&apos;s MCP servers under the name &quot;gatehouse&quot;. Most apps keep them in &quot;mcpServers&quot;.</source>
        <translation>Fügen Sie dies unter dem Namen &quot;gatehouse&quot; zu den MCP-Servern der App hinzu. Die meisten Apps führen sie unter &quot;mcpServers&quot;.</translation>
    </message>
    <message>
        <source>Turn off the app&apos;s own shell, file and fetch tools: Gatehouse sees only the calls that reach it.</source>
        <translation>Schalten Sie die eigenen Shell-, Datei- und Abruf-Tools der App ab: Gatehouse sieht nur die Aufrufe, die es erreichen.</translation>
    </message>
    <message>
        <source>If the app has a timeout for tools, raise it to 10 minutes or more, since a call may wait for your answer.</source>
        <translation>Hat die App ein Zeitlimit für Tools, erhöhen Sie es auf mindestens 10 Minuten, da ein Aufruf auf Ihre Antwort warten kann.</translation>
    </message>
    <message>
        <source>If the app does not start its servers in the project&apos;s folder, give --workspace.</source>
        <translation>Startet die App ihre Server nicht im Ordner des Projekts, geben Sie --workspace an.</translation>
    </message>
    <message>
        <source>it is turned off</source>
        <translation>er ist abgeschaltet</translation>
    </message>
    <message>
        <source>the client has a server of that name again</source>
        <translation>der Client hat wieder einen Server dieses Namens</translation>
    </message>
    <message>
        <source>it did not work behind Gatehouse: {cause}</source>
        <translation>er hat hinter Gatehouse nicht funktioniert: {cause}</translation>
    </message>
    <message>
        <source>it uses the old SSE transport; give its Streamable HTTP address, and connect again</source>
        <translation>er nutzt den alten SSE-Transport; geben Sie seine Streamable-HTTP-Adresse an und verbinden Sie erneut</translation>
    </message>
    <message>
        <source>it signs in with OAuth, which only the client can do</source>
        <translation>er meldet sich mit OAuth an, was nur der Client kann</translation>
    </message>
    <message>
        <source>a command makes its headers, which only the client can run</source>
        <translation>seine Header erzeugt ein Befehl, den nur der Client ausführen kann</translation>
    </message>
    <message>
        <source>its URL holds a credential, which the policy and the log would show; put it in a header</source>
        <translation>seine URL enthält Zugangsdaten, die Richtlinie und Protokoll zeigen würden; setzen Sie sie in einen Header</translation>
    </message>
    <message>
        <source>it has neither a command nor a URL</source>
        <translation>er hat weder einen Befehl noch eine URL</translation>
    </message>
    <message>
        <source>mcp-remote signs in with a browser, which no sandbox can open</source>
        <translation>mcp-remote meldet sich über einen Browser an, den keine Sandbox öffnen kann</translation>
    </message>
    <message>
        <source>it runs in {value}, which no sandbox can reach</source>
        <translation>er läuft in {value}, das keine Sandbox erreichen kann</translation>
    </message>
    <message>
        <source>its program is not on the PATH here</source>
        <translation>sein Programm liegt hier nicht im PATH</translation>
    </message>
    <message>
        <source>it needs {path}, which no sandbox can have</source>
        <translation>er braucht {path}, das keine Sandbox haben kann</translation>
    </message>
    <message>
        <source>it needs {path}, where credentials are kept</source>
        <translation>er braucht {path}, wo Zugangsdaten liegen</translation>
    </message>
    <message>
        <source>it is given {path}, and no server gets your whole home folder; name the folders that it needs</source>
        <translation>er bekommt {path}, doch kein Server erhält Ihren ganzen persönlichen Ordner; nennen Sie die Ordner, die er braucht</translation>
    </message>
    <message>
        <source>it uses the variable {value}, which is not set here; connect again from a shell that has it</source>
        <translation>er nutzt die Variable {value}, die hier nicht gesetzt ist; verbinden Sie erneut aus einer Shell, die sie hat</translation>
    </message>
    <message>
        <source>it is in {path}, a project&apos;s own file, which others may share</source>
        <translation>er steht in {path}, einer Datei des Projekts, die andere mitbenutzen können</translation>
    </message>
    <message>
        <source>{value} limits its tools, and moving it would lift that; remove the key, connect again, and limit them in the policy</source>
        <translation>{value} beschränkt seine Tools, und ein Umzug würde das aufheben; entfernen Sie den Schlüssel, verbinden Sie erneut und beschränken Sie sie in der Richtlinie</translation>
    </message>
    <message>
        <source>Your HEAD has not moved, so git shows their files as uncommitted changes. To take up the commits, set those aside with `{command} stash -u`, then run `{command2} switch {branch}` or `{command3} merge {branch2}`.</source>
        <translation>Ihr HEAD hat sich nicht bewegt, daher zeigt git die Dateien als nicht committete Änderungen. Um die Commits aufzunehmen, legen Sie diese mit `{command} stash -u` beiseite und führen Sie dann `{command2} switch {branch}` oder `{command3} merge {branch2}` aus.</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs a kernel, and you cannot read {path}; make it readable, or unpack a linux-image package with its modules in {path2}</source>
        <translation>isolation = &quot;microvm&quot; braucht einen Kernel, und Sie können {path} nicht lesen; machen Sie ihn lesbar, oder entpacken Sie ein linux-image-Paket samt Modulen in {path2}</translation>
    </message>
    <message>
        <source>isolation = &quot;microvm&quot; needs a readable kernel with virtiofs, and /boot has none; install the package linux-image-cloud-amd64, or unpack one in {path}</source>
        <translation>isolation = &quot;microvm&quot; braucht einen lesbaren Kernel mit virtiofs, und /boot hat keinen; installieren Sie das Paket linux-image-cloud-amd64, oder entpacken Sie einen in {path}</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <extracomment>Each is a QDateTime format.</extracomment>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d. MMM HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>connected session</source>
        <translation>verbundene Sitzung</translation>
    </message>
    <message>
        <source>wrapped session</source>
        <translation>gekapselte Sitzung</translation>
    </message>
    <message>
        <source>hooked session, not sandboxed</source>
        <translation>Hook-Sitzung, ohne Sandbox</translation>
    </message>
    <message>
        <source>MCP server’s session</source>
        <translation>Sitzung eines MCP-Servers</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActionBar</name>
    <message>
        <source>Discard ticked…</source>
        <translation>Auswahl verwerfen…</translation>
    </message>
    <message>
        <source>Undo last apply</source>
        <translation>Übernahme rückgängig</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 übernehmen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes came during your review, and are not ticked</source>
        <translation>
            <numerusform>%Ln Änderung kam während Ihrer Prüfung und ist nicht ausgewählt</numerusform>
            <numerusform>%Ln Änderungen kamen während Ihrer Prüfung und sind nicht ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves %1 staged</source>
        <translation>Lässt %1 vorgemerkt</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActivityCard</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActivityChart</name>
    <message>
        <source>Activity chart</source>
        <translation>Aktivitätsdiagramm</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Click a bar or a mark to open it, or drag to set the time range</source>
        <translation>Klicken öffnet einen Balken, Ziehen wählt den Zeitraum</translation>
    </message>
    <message>
        <source>%1: %2, %3 asked, %4 blocked</source>
        <translation>%1: %2, %3 gefragt, %4 blockiert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln Aufruf</numerusform>
            <numerusform>%Ln Aufrufe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::AlertList</name>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The log cannot be read.</source>
        <translation>Das Protokoll ist nicht lesbar.</translation>
    </message>
    <message>
        <source>No alerts. If a server changes one of its tools, you will see it here.</source>
        <translation>Keine Alarme. Wenn ein Server eines seiner Tools ändert, sehen Sie es hier.</translation>
    </message>
    <message>
        <source>The latest %1</source>
        <translation>Die letzten %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::AnswerForm</name>
    <message>
        <source>For how long</source>
        <translation>Wie lange</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 Minuten</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 Stunde</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 Stunden</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 Tag</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 Woche</translation>
    </message>
    <message>
        <source>Message to the agent</source>
        <translation>Nachricht an den Agenten</translation>
    </message>
    <message>
        <source>Say why not, or what to do instead</source>
        <translation>Sagen Sie, warum nicht oder was stattdessen zu tun ist</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>This session</source>
        <translation>Diese Sitzung</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>How long your answer lasts</source>
        <translation>Wie lange Ihre Antwort gilt</translation>
    </message>
    <message>
        <source>Message to %1</source>
        <translation>Nachricht an %1</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (optional)</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Einmal erlauben</translation>
    </message>
    <message>
        <source>Allow this session</source>
        <translation>Für diese Sitzung erlauben</translation>
    </message>
    <message>
        <source>Allow for %1</source>
        <translation>Für %1 erlauben</translation>
    </message>
    <message>
        <source>Allow always</source>
        <translation>Immer erlauben</translation>
    </message>
    <message>
        <source>Review changes…</source>
        <translation>Änderungen prüfen…</translation>
    </message>
    <message>
        <source>Run unsandboxed</source>
        <translation>Ohne Sandbox ausführen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ArgumentChoice</name>
    <message>
        <source>Only for the same</source>
        <translation>Nur bei gleichem Wert</translation>
    </message>
    <message>
        <source>Only for the same %1</source>
        <translation>Nur bei gleichem Wert von %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BrokerLink</name>
    <message>
        <source>the broker is not running</source>
        <translation>der Broker läuft nicht</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BundleCheck</name>
    <message>
        <source>Bundle not verified</source>
        <translation>Paket nicht verifiziert</translation>
    </message>
    <message>
        <source>Verifying the bundle</source>
        <translation>Paket wird verifiziert</translation>
    </message>
    <message>
        <source>Verifying the bundle…</source>
        <translation>Das Paket wird verifiziert…</translation>
    </message>
    <message>
        <source>Verifying and opening the bundle…</source>
        <translation>Das Paket wird verifiziert und geöffnet…</translation>
    </message>
    <message>
        <source>%1% done.</source>
        <translation>%1 % erledigt.</translation>
    </message>
    <message>
        <source>The bundle is not verified.</source>
        <translation>Das Paket ist nicht verifiziert.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Bundle refused</source>
        <translation>Paket abgewiesen</translation>
    </message>
    <message>
        <source>This file is refused.</source>
        <translation>Diese Datei wird abgewiesen.</translation>
    </message>
    <message>
        <source>It is no usable bundle: %1. Nothing was unpacked. Ask its sender for a new copy.</source>
        <translation>Sie ist kein brauchbares Paket: %1. Nichts wurde entpackt. Bitten Sie den Absender um eine neue Kopie.</translation>
    </message>
    <message>
        <source>Bundle broken</source>
        <translation>Paket beschädigt</translation>
    </message>
    <message>
        <source>The bundle is broken at event %1.</source>
        <translation>Das Paket ist bei Ereignis %1 beschädigt.</translation>
    </message>
    <message>
        <source>The bundle does not verify.</source>
        <translation>Das Paket besteht die Verifizierung nicht.</translation>
    </message>
    <message>
        <source>Do not rely on what it shows.</source>
        <translation>Verlassen Sie sich nicht auf das, was es zeigt.</translation>
    </message>
    <message>
        <source>The bundle cannot be verified.</source>
        <translation>Das Paket kann nicht verifiziert werden.</translation>
    </message>
    <message>
        <source>The bundle cannot be opened.</source>
        <translation>Das Paket kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Inputs and outputs were left out.</source>
        <translation>Ein- und Ausgaben wurden weggelassen.</translation>
    </message>
    <message>
        <source>The text of %1 of its events was erased.</source>
        <translation>Der Text von %1 seiner Ereignisse wurde gelöscht.</translation>
    </message>
    <message>
        <source>Your key signed it.</source>
        <translation>Ihr Schlüssel hat es signiert.</translation>
    </message>
    <message>
        <source>Your checkpoints confirm all of it.</source>
        <translation>Ihre Prüfpunkte bestätigen es vollständig.</translation>
    </message>
    <message>
        <source>Your checkpoints confirm the first %1.</source>
        <translation>Ihre Prüfpunkte bestätigen die ersten %1.</translation>
    </message>
    <message>
        <source>Bundle verified</source>
        <translation>Paket verifiziert</translation>
    </message>
    <message>
        <source>Partial bundle verified</source>
        <translation>Teilpaket verifiziert</translation>
    </message>
    <message>
        <source>The bundle verifies.</source>
        <translation>Das Paket ist verifiziert.</translation>
    </message>
    <message>
        <source>This partial bundle verifies.</source>
        <translation>Dieses Teilpaket ist verifiziert.</translation>
    </message>
    <message>
        <source>Anyone can make a bundle that fits its own key: compare it with the log’s key, or a checkpoint, that you got elsewhere.</source>
        <translation>Jeder kann ein Paket erstellen, das zu seinem eigenen Schlüssel passt: Vergleichen Sie es mit dem Schlüssel des Protokolls oder einem Prüfpunkt, den Sie auf anderem Weg erhalten haben.</translation>
    </message>
    <message>
        <source>Consistent with its own key only</source>
        <translation>Nur zum eigenen Schlüssel stimmig</translation>
    </message>
    <message>
        <source>The bundle is consistent with its own key.</source>
        <translation>Das Paket passt zu seinem eigenen Schlüssel.</translation>
    </message>
    <message>
        <source>This partial bundle is consistent with its own key.</source>
        <translation>Dieses Teilpaket passt zu seinem eigenen Schlüssel.</translation>
    </message>
    <message>
        <source>It has every event up to its checkpoint: %1.</source>
        <translation>Es enthält jedes Ereignis bis zu seinem Prüfpunkt: %1.</translation>
    </message>
    <message>
        <source>It has %1 of the log’s %2 events, and proves nothing about the others.</source>
        <translation>Es enthält %1 der %2 Ereignisse des Protokolls und beweist nichts über die anderen.</translation>
    </message>
    <message>
        <source>It has %1 of the log’s %2 events, with no gap from %3 until %4.</source>
        <translation>Es enthält %1 der %2 Ereignisse des Protokolls, lückenlos von %3 bis %4.</translation>
    </message>
    <message>
        <source>the log’s start</source>
        <translation>Protokollbeginn</translation>
    </message>
    <message>
        <source>its checkpoint</source>
        <translation>zu seinem Prüfpunkt</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::BundleWindow</name>
    <message>
        <source>Progress of opening the bundle</source>
        <translation>Fortschritt beim Öffnen des Pakets</translation>
    </message>
    <message>
        <source>Open another bundle…</source>
        <translation>Anderes Paket öffnen…</translation>
    </message>
    <message>
        <source>%1 (read-only) – Gatehouse</source>
        <translation>%1 (schreibgeschützt) – Gatehouse</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, schreibgeschützt</translation>
    </message>
    <message>
        <source>Its key: %1</source>
        <translation>Sein Schlüssel: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open it without comparing</source>
        <translation>Ohne Vergleich öffnen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallList</name>
    <message>
        <source>Calls behind the selection</source>
        <translation>Aufrufe hinter der Auswahl</translation>
    </message>
    <message>
        <source>Calls behind this file</source>
        <translation>Aufrufe hinter dieser Datei</translation>
    </message>
    <message>
        <source>Latest calls behind these files</source>
        <translation>Letzte Aufrufe hinter diesen Dateien</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallModel</name>
    <message>
        <source>HH:mm:ss</source>
        <extracomment>A QTime format.</extracomment>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>approved by %1</source>
        <translation>genehmigt von %1</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Genehmigt von %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallPanel</name>
    <message>
        <source>Following live</source>
        <translation>Folgt live</translation>
    </message>
    <message>
        <source>Go to the newest</source>
        <translation>Zum neuesten</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Fortschritt der Suche</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>Suche läuft… %1 %</translation>
    </message>
    <message>
        <source>Reading the part of the log that is not in the index yet.</source>
        <translation>Der Teil des Protokolls, der noch nicht im Index ist, wird gelesen.</translation>
    </message>
    <message>
        <source>A pattern reads every call that the other filters keep.</source>
        <translation>Ein Muster liest jeden Aufruf, den die anderen Filter übrig lassen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The search was cancelled</source>
        <translation>Die Suche wurde abgebrochen</translation>
    </message>
    <message>
        <source>A shorter time range, or one agent or tool, leaves less to read.</source>
        <translation>Mit einem kürzeren Zeitraum, einem Agenten oder einem Tool ist weniger zu lesen.</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>This search cannot be run</source>
        <translation>Diese Suche ist nicht ausführbar</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>The log cannot be read</source>
        <translation>Das Protokoll ist nicht lesbar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>No call matches</source>
        <translation>Kein Aufruf passt</translation>
    </message>
    <message>
        <source>Choose other filters, or clear them.</source>
        <translation>Wählen Sie andere Filter oder setzen Sie sie zurück.</translation>
    </message>
    <message>
        <source>Only whole words match. For a part of one, choose Pattern.</source>
        <translation>Nur ganze Wörter passen. Für Wortteile wählen Sie „Muster“.</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>Keine Aufrufe</translation>
    </message>
    <message>
        <source>None of this bundle’s events belongs to a call.</source>
        <translation>Kein Ereignis dieses Pakets gehört zu einem Aufruf.</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Noch keine Aufrufe</translation>
    </message>
    <message>
        <source>Give your agent the MCP server “gatehouse mcp”, and its calls appear here as they happen.

To see one now, run this in a project’s folder:
gatehouse run -- ls</source>
        <translation>Geben Sie Ihrem Agenten den MCP-Server „gatehouse mcp“, dann erscheinen seine Aufrufe hier, sobald sie geschehen.

Um jetzt einen zu sehen, führen Sie dies in einem Projektordner aus:
gatehouse run -- ls</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln Aufruf</numerusform>
            <numerusform>%Ln Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>%2, davon %1 gezeigt</translation>
    </message>
    <message>
        <source>Show list requests (%1)</source>
        <translation>Listenabfragen zeigen (%1)</translation>
    </message>
    <message>
        <source>Hide list requests (%1)</source>
        <translation>Listenabfragen ausblenden (%1)</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallTable</name>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ChangeView</name>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ChangesPage</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Your files stay as they are until you apply</source>
        <translation>Ihre Dateien bleiben bis zur Übernahme, wie sie sind</translation>
    </message>
    <message>
        <source>Filter files</source>
        <translation>Dateien filtern</translation>
    </message>
    <message>
        <source>No file matches</source>
        <translation>Keine Datei passt</translation>
    </message>
    <message>
        <source>Ticked files stay ticked while the filter hides them.</source>
        <translation>Ausgewählte Dateien bleiben ausgewählt, auch wenn der Filter sie ausblendet.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Not sent back.</source>
        <translation>Nicht zurückgeschickt.</translation>
    </message>
    <message>
        <source>Read these with care.</source>
        <translation>Lesen Sie diese sorgfältig.</translation>
    </message>
    <message>
        <source>The broker is not running</source>
        <translation>Der Broker läuft nicht</translation>
    </message>
    <message>
        <source>Staged changes are kept meanwhile. Start it to review them.</source>
        <translation>Vorgemerkte Änderungen bleiben so lange erhalten. Starten Sie ihn, um sie zu prüfen.</translation>
    </message>
    <message>
        <source>Start the broker</source>
        <translation>Broker starten</translation>
    </message>
    <message>
        <source>The changes cannot be read</source>
        <translation>Die Änderungen sind nicht lesbar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>Die Änderungen werden gelesen…</translation>
    </message>
    <message>
        <source>No changes to review</source>
        <translation>Keine Änderungen zu prüfen</translation>
    </message>
    <message>
        <source>What an agent writes waits here until you apply it.

To try it, run this in a project’s folder:
gatehouse run -- touch hello.txt</source>
        <translation>Was ein Agent schreibt, wartet hier, bis Sie es übernehmen.

Zum Ausprobieren führen Sie dies in einem Projektordner aus:
gatehouse run -- touch hello.txt</translation>
    </message>
    <message>
        <source>Nothing left to review here</source>
        <translation>Hier ist nichts mehr zu prüfen</translation>
    </message>
    <message>
        <source>%1 has unreviewed work.</source>
        <translation>%1 hat ungeprüfte Arbeit.</translation>
    </message>
    <message>
        <source>Review it</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Nothing left to review</source>
        <translation>Nichts mehr zu prüfen</translation>
    </message>
    <message>
        <source>Give %1 its next task. What it changes will appear here.</source>
        <translation>Geben Sie %1 die nächste Aufgabe. Die Änderungen erscheinen dann hier.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ClientList</name>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Connect another app…</source>
        <translation>Andere App verbinden…</translation>
    </message>
    <message>
        <source>Looking for agent clients…</source>
        <translation>Agenten-Clients werden gesucht…</translation>
    </message>
    <message>
        <source>The clients cannot be listed.</source>
        <translation>Die Clients lassen sich nicht auflisten.</translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation>%1 von %2 verbunden</translation>
    </message>
    <message>
        <source>None was found. Gatehouse can set up %1 by itself.</source>
        <translation>Keiner gefunden. Gatehouse kann %1 selbst einrichten.</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Connected, hooked</source>
        <translation>Verbunden, Hooks</translation>
    </message>
    <message>
        <source>Hooks only</source>
        <translation>Nur Hooks</translation>
    </message>
    <message>
        <source>Disconnect…</source>
        <translation>Trennen…</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden…</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ConnectDialog</name>
    <message>
        <source>Connect %1</source>
        <translation>%1 verbinden</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>%1 trennen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Leave it its own tools, decided by hooks but not sandboxed</source>
        <translation>Eigene Tools belassen: Hooks entscheiden, aber ohne Sandbox</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Changing its settings…</source>
        <translation>Die Einstellungen werden geändert…</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>Es wird ermittelt, was sich ändern würde…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Nothing has changed yet. This is what Connect does, and Disconnect takes it all back.</source>
        <translation>Noch wurde nichts geändert. Das Folgende bewirkt „Verbinden“, und „Trennen“ nimmt alles zurück.</translation>
    </message>
    <message>
        <source>Nothing has changed yet. This is what Disconnect does.</source>
        <translation>Noch wurde nichts geändert. Das Folgende bewirkt „Trennen“.</translation>
    </message>
    <message>
        <source>%1 is connected. Restart it, and its calls appear here.</source>
        <translation>%1 ist verbunden. Starten Sie es neu, dann erscheinen seine Aufrufe hier.</translation>
    </message>
    <message>
        <source>%1 is disconnected. Restart it, so that it notices.</source>
        <translation>%1 ist getrennt. Starten Sie es neu, damit das wirksam wird.</translation>
    </message>
    <message>
        <source>What you should know</source>
        <translation>Was Sie wissen sollten</translation>
    </message>
    <message>
        <source>Its MCP servers</source>
        <translation>Seine MCP-Server</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 zieht um</translation>
    </message>
    <message>
        <source>%1 has moved</source>
        <translation>%1 ist umgezogen</translation>
    </message>
    <message>
        <source>%1 stays as it was</source>
        <translation>%1 bleibt, wie er war</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ConsentDialog</name>
    <message>
        <source>Previous request</source>
        <translation>Vorherige Anfrage</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>Nächste Anfrage</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>Die Anfrage</translation>
    </message>
    <message>
        <source>Show in Insights</source>
        <translation>In Einblicken zeigen</translation>
    </message>
    <message>
        <source>Gatehouse needs your answer</source>
        <translation>Gatehouse braucht Ihre Antwort</translation>
    </message>
    <message>
        <source>%1  needs your answer</source>
        <translation>%1  braucht Ihre Antwort</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Gatehouse</translation>
    </message>
    <message>
        <source>Read to its end</source>
        <translation>Erst zu Ende lesen</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The broker did not take your answer</source>
        <translation>Der Broker hat Ihre Antwort nicht angenommen</translation>
    </message>
    <message>
        <source>No longer waiting</source>
        <translation>Wartet nicht mehr</translation>
    </message>
    <message>
        <source>Clock stopped at %1</source>
        <translation>Uhr angehalten bei %1</translation>
    </message>
    <message>
        <source>Denied automatically in %1</source>
        <translation>Ablehnung in %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DemoCard</name>
    <message>
        <source>See it at work</source>
        <translation>In Aktion sehen</translation>
    </message>
    <message>
        <source>End the demo</source>
        <translation>Demo beenden</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>The demo failed.</source>
        <translation>Die Demo ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The demo runs in a window of its own. Closing that window ends it.</source>
        <translation>Die Demo läuft in einem eigenen Fenster. Sie endet, wenn Sie es schließen.</translation>
    </message>
    <message>
        <source>A scripted agent fixes a bug in a sample project, and asks you along the way.</source>
        <translation>Ein skriptgesteuerter Agent behebt einen Fehler in einem Beispielprojekt und fragt Sie unterwegs.</translation>
    </message>
    <message>
        <source>It needs no model, and touches none of your files.</source>
        <translation>Er braucht kein Modell und berührt keine Ihrer Dateien.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiffPane</name>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Discard what is selected</source>
        <translation>Das Markierte verwerfen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>Vorherige Datei</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Hoch</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Nächste Datei</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Runter</translation>
    </message>
    <message>
        <source>No file selected</source>
        <translation>Keine Datei markiert</translation>
    </message>
    <message>
        <source>Select a file or a folder to read what would change.</source>
        <translation>Markieren Sie eine Datei oder einen Ordner, um zu lesen, was sich ändern würde.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Too much to show at once</source>
        <translation>Zu viel, um es auf einmal zu zeigen</translation>
    </message>
    <message>
        <source>Select a smaller folder, or one file.</source>
        <translation>Markieren Sie einen kleineren Ordner oder eine Datei.</translation>
    </message>
    <message>
        <source>The differences cannot be shown</source>
        <translation>Die Unterschiede können nicht gezeigt werden</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::DiscardDialog</name>
    <message>
        <source>The commits on %1</source>
        <translation>Die Commits auf %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Discard %1?</source>
        <translation>%1 verwerfen?</translation>
    </message>
    <message>
        <source>What %1 did to these is thrown away, and cannot be brought back. Your own files stay as they are.</source>
        <translation>Was %1 daran getan hat, wird verworfen und lässt sich nicht wiederherstellen. Ihre eigenen Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::EvidenceButtons</name>
    <message>
        <source>Open a bundle…</source>
        <translation>Paket öffnen…</translation>
    </message>
    <message>
        <source>Verify and browse a bundle, in a window of its own (Ctrl+O)</source>
        <translation>Ein Paket in einem eigenen Fenster verifizieren und durchsehen (Strg+O)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Write events to a file, as evidence or for another program (Ctrl+S)</source>
        <translation>Ereignisse in eine Datei schreiben, als Beweis oder für ein anderes Programm (Strg+S)</translation>
    </message>
    <message>
        <source>The bundle cannot be opened</source>
        <translation>Das Paket kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>%1 does not start. Install Gatehouse again.</source>
        <translation>%1 startet nicht. Installieren Sie Gatehouse erneut.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Excerpt</name>
    <message>
        <source>“%1…”</source>
        <translation>„%1…“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 more not shown</source>
        <translation>Weitere %1 nicht gezeigt</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Fortschritt des Exports</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>%1 is not a plain file; choose another name</source>
        <translation>%1 ist keine gewöhnliche Datei; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>The export was cancelled. No file was written.</source>
        <translation>Der Export wurde abgebrochen. Es wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>No file was written: %1</source>
        <translation>Es wurde keine Datei geschrieben: %1</translation>
    </message>
    <message>
        <source>Exported a partial bundle</source>
        <translation>Teilpaket exportiert</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>%1 of %2, %3</source>
        <translation>%1 von %2, %3</translation>
    </message>
    <message>
        <source>with their commands and output, unencrypted</source>
        <translation>mit ihren Befehlen und Ausgaben, unverschlüsselt</translation>
    </message>
    <message>
        <source>without their commands and output</source>
        <translation>ohne ihre Befehle und Ausgaben</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>The log is damaged, and was exported as it is.</source>
        <translation>Das Protokoll ist beschädigt und wurde so exportiert, wie es ist.</translation>
    </message>
    <message>
        <source>Commands and output were left out, because their key is missing.</source>
        <translation>Befehle und Ausgaben wurden weggelassen, weil ihr Schlüssel fehlt.</translation>
    </message>
    <message>
        <source>The file is whole, but %1.</source>
        <translation>Die Datei ist vollständig, aber: %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>How a stranger verifies it</source>
        <translation>Wie Dritte es verifizieren</translation>
    </message>
    <message>
        <source>That works on any machine, and “gatehouse console” in its place browses the bundle. Send the command by another way than the file: the key in it is what shows that the bundle is yours.</source>
        <translation>Das funktioniert auf jedem Rechner, und mit „gatehouse console“ an seiner Stelle lässt sich das Paket durchsehen. Senden Sie den Befehl auf einem anderen Weg als die Datei: Der Schlüssel darin zeigt, dass das Paket von Ihnen stammt.</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ExportForm</name>
    <message>
        <source>Include commands, output and other free text, unencrypted</source>
        <translation>Befehle, Ausgaben und anderen Freitext unverschlüsselt einschließen</translation>
    </message>
    <message>
        <source>Record this export in the log</source>
        <translation>Diesen Export im Protokoll aufzeichnen</translation>
    </message>
    <message>
        <source>That starts the broker. Untick it if this folder is a copy of a log.</source>
        <translation>Das startet den Broker. Wählen Sie es ab, wenn dieser Ordner die Kopie eines Protokolls ist.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Evidence: signed, so that a stranger can verify it</source>
        <translation>Beweis: signiert, damit Dritte es verifizieren können</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Each event as the log has it, for scripts</source>
        <translation>Jedes Ereignis wie im Protokoll, für Skripte</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>A row for each event, for spreadsheets</source>
        <translation>Eine Zeile je Ereignis, für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>OCSF</source>
        <translation>OCSF</translation>
    </message>
    <message>
        <source>The common schema of security tools and SIEMs</source>
        <translation>Das gemeinsame Schema von Sicherheitstools und SIEMs</translation>
    </message>
    <message>
        <source>Syslog</source>
        <translation>Syslog</translation>
    </message>
    <message>
        <source>RFC 5424 messages, for a log server</source>
        <translation>Nachrichten nach RFC 5424, für einen Protokollserver</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Das ganze Protokoll</translation>
    </message>
    <message>
        <source>What the page shows</source>
        <translation>Was die Seite zeigt</translation>
    </message>
    <message>
        <source>Filter or search the page first</source>
        <translation>Filtern oder durchsuchen Sie zuerst die Seite</translation>
    </message>
    <message>
        <source>A time range</source>
        <translation>Ein Zeitraum</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>2026-03-01, or 2h</source>
        <translation>2026-03-01 oder 2h</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>until</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>agent %1</source>
        <translation>Agent %1</translation>
    </message>
    <message>
        <source>session %1</source>
        <translation>Sitzung %1</translation>
    </message>
    <message>
        <source>tool %1</source>
        <translation>Tool %1</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>gefragt</translation>
    </message>
    <message>
        <source>blocked or denied</source>
        <translation>blockiert oder abgelehnt</translation>
    </message>
    <message>
        <source>with an alert</source>
        <translation>mit einem Alarm</translation>
    </message>
    <message>
        <source>alert %1</source>
        <translation>Alarm %1</translation>
    </message>
    <message>
        <source>file %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>host %1</source>
        <translation>Host %1</translation>
    </message>
    <message>
        <source>words “%1”</source>
        <translation>Wörter „%1“</translation>
    </message>
    <message>
        <source>pattern “%1”</source>
        <translation>Muster „%1“</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>Aufrufe: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Give the range a start, an end or both.</source>
        <translation>Geben Sie dem Zeitraum einen Anfang, ein Ende oder beides.</translation>
    </message>
    <message>
        <source>This format carries no proof. To hand over evidence, choose a bundle.</source>
        <translation>Dieses Format enthält keinen Nachweis. Um Beweise zu übergeben, wählen Sie ein Paket.</translation>
    </message>
    <message>
        <source>The bundle will prove that it has every event, unchanged.</source>
        <translation>Das Paket wird beweisen, dass es jedes Ereignis unverändert enthält.</translation>
    </message>
    <message>
        <source>The bundle will be partial. It proves that its range has no gap, and for that discloses the event on either side, without its text.</source>
        <translation>Es wird ein Teilpaket. Es beweist, dass sein Zeitraum keine Lücke hat, und legt dafür das Ereignis davor und danach offen, ohne deren Text.</translation>
    </message>
    <message>
        <source>The bundle will be partial. It proves that each of its events is in the log, and nothing about those left out.</source>
        <translation>Es wird ein Teilpaket. Es beweist, dass jedes seiner Ereignisse im Protokoll steht, und nichts über die weggelassenen.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::FilterBar</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>All agents</source>
        <translation>Alle Agenten</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>All sessions</source>
        <translation>Alle Sitzungen</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Alle Tools</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>All decisions</source>
        <translation>Alle Entscheidungen</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Alert or not</source>
        <translation>Mit oder ohne Alarm</translation>
    </message>
    <message>
        <source>Go back to the last filters and time range (Alt+Left)</source>
        <translation>Zurück zu den letzten Filtern und dem letzten Zeitraum (Alt+Links)</translation>
    </message>
    <message>
        <source>Show every call, of all time</source>
        <translation>Jeden Aufruf aus der gesamten Zeit zeigen</translation>
    </message>
    <message>
        <source>Allowed or approved</source>
        <translation>Erlaubt oder genehmigt</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Blocked or denied</source>
        <translation>Blockiert oder abgelehnt</translation>
    </message>
    <message>
        <source>Unusual behaviour</source>
        <translation>Ungewöhnliches Verhalten</translation>
    </message>
    <message>
        <source>Repeated refusals</source>
        <translation>Wiederholte Abweisungen</translation>
    </message>
    <message>
        <source>Private data on its way out</source>
        <translation>Private Daten auf dem Weg nach außen</translation>
    </message>
    <message>
        <source>Forwarding failed</source>
        <translation>Weiterleitung fehlgeschlagen</translation>
    </message>
    <message>
        <source>Text aimed at the model</source>
        <translation>Text, der auf das Modell zielt</translation>
    </message>
    <message>
        <source>A payload was changed</source>
        <translation>Nutzdaten wurden verändert</translation>
    </message>
    <message>
        <source>A guard objected</source>
        <translation>Ein Wächter hatte Einwände</translation>
    </message>
    <message>
        <source>Invalid scanner rules</source>
        <translation>Ungültige Scanner-Regeln</translation>
    </message>
    <message>
        <source>The log was put back</source>
        <translation>Das Protokoll wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>A limit was hit</source>
        <translation>Ein Limit wurde erreicht</translation>
    </message>
    <message>
        <source>A server failed</source>
        <translation>Ein Server ist ausgefallen</translation>
    </message>
    <message>
        <source>A tool changed</source>
        <translation>Ein Tool hat sich geändert</translation>
    </message>
    <message>
        <source>Any alert</source>
        <translation>Beliebiger Alarm</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::InsightsPage</name>
    <message>
        <source>Sandbox Insights</source>
        <translation>Sandbox-Einblicke</translation>
    </message>
    <message>
        <source>What happened, and why</source>
        <translation>Was geschah, und warum</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::IntegrityBanner</name>
    <message>
        <source>Show it</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Show the first bad event</source>
        <translation>Das erste fehlerhafte Ereignis zeigen</translation>
    </message>
    <message>
        <source>Compare with a key or checkpoints that were kept elsewhere, or with the file that a syslog receiver collected</source>
        <translation>Mit einem anderswo aufbewahrten Schlüssel oder Prüfpunkten vergleichen, oder mit der Datei, die ein Syslog-Empfänger gesammelt hat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Verify again</source>
        <translation>Neu verifizieren</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::LiveCheck</name>
    <message>
        <source>Verifying the log</source>
        <translation>Protokoll wird verifiziert</translation>
    </message>
    <message>
        <source>Verifying the log…</source>
        <translation>Das Protokoll wird verifiziert…</translation>
    </message>
    <message>
        <source>%1% done.</source>
        <translation>%1 % erledigt.</translation>
    </message>
    <message>
        <source>Log not verified</source>
        <translation>Protokoll nicht verifiziert</translation>
    </message>
    <message>
        <source>The log is not verified.</source>
        <translation>Das Protokoll ist nicht verifiziert.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Log empty</source>
        <translation>Protokoll leer</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Das Protokoll ist leer.</translation>
    </message>
    <message>
        <source>It is verified here as it grows.</source>
        <translation>Es wird hier verifiziert, während es wächst.</translation>
    </message>
    <message>
        <source>Log broken</source>
        <translation>Protokoll beschädigt</translation>
    </message>
    <message>
        <source>The log is broken at event %1.</source>
        <translation>Das Protokoll ist bei Ereignis %1 beschädigt.</translation>
    </message>
    <message>
        <source>The log is broken.</source>
        <translation>Das Protokoll ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 Keep a copy of %2 as evidence.</source>
        <translation>%1 Bewahren Sie eine Kopie von %2 als Beweis auf.</translation>
    </message>
    <message>
        <source>The log cannot be verified.</source>
        <translation>Das Protokoll kann nicht verifiziert werden.</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln events are verified.</source>
        <translation>
            <numerusform>Sein einziges Ereignis ist verifiziert.</numerusform>
            <numerusform>Alle %Ln Ereignisse sind verifiziert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inputs and outputs are not: their key is missing.</source>
        <translation>Ein- und Ausgaben nicht: Ihr Schlüssel dafür fehlt.</translation>
    </message>
    <message>
        <source>The text of %1 of them was erased.</source>
        <translation>Der Text von %1 davon wurde gelöscht.</translation>
    </message>
    <message>
        <source>Your key signed them.</source>
        <translation>Ihr Schlüssel hat sie signiert.</translation>
    </message>
    <message>
        <source>Log verified</source>
        <translation>Protokoll verifiziert</translation>
    </message>
    <message>
        <source>The log is whole.</source>
        <translation>Das Protokoll ist intakt.</translation>
    </message>
    <message>
        <source>Log verified; a witness needs attention</source>
        <translation>Protokoll verifiziert; Zeugen prüfen</translation>
    </message>
    <message>
        <source>Your checkpoints confirm them all.</source>
        <translation>Ihre Prüfpunkte bestätigen alle.</translation>
    </message>
    <message>
        <source>Your checkpoints confirm the first %1.</source>
        <translation>Ihre Prüfpunkte bestätigen die ersten %1.</translation>
    </message>
    <message>
        <source>A witness anchors them all.</source>
        <translation>Ein Zeuge verankert alle.</translation>
    </message>
    <message>
        <source>A witness anchors the first %1.</source>
        <translation>Ein Zeuge verankert die ersten %1.</translation>
    </message>
    <message>
        <source>None is anchored.</source>
        <translation>Keines ist verankert.</translation>
    </message>
    <message>
        <source>But %1 was sent a checkpoint of %2 events: compare the log with what it has.</source>
        <translation>Aber an %1 wurde ein Prüfpunkt mit %2 Ereignissen gesendet: Vergleichen Sie das Protokoll mit dem dortigen Stand.</translation>
    </message>
    <message>
        <source>Forwarding to %1: %2</source>
        <translation>Weiterleitung an %1: %2</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::LoginCard</name>
    <message>
        <source>On your desktop</source>
        <translation>Auf Ihrem Desktop</translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation>Beim Anmelden starten</translation>
    </message>
    <message>
        <source>It starts with no window, and tells you of alerts. Requests reach you either way.</source>
        <translation>Die Konsole startet ohne Fenster und meldet Ihnen Alarme. Anfragen erreichen Sie in jedem Fall.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::MachineCheck</name>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Trying a sandbox…</source>
        <translation>Eine Sandbox wird ausprobiert…</translation>
    </message>
    <message>
        <source>Checking this machine</source>
        <translation>Dieser Rechner wird geprüft</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The check could not run.</source>
        <translation>Die Prüfung konnte nicht laufen.</translation>
    </message>
    <message>
        <source>Ready for agents</source>
        <translation>Bereit für Agenten</translation>
    </message>
    <message>
        <source>Needs a fix first</source>
        <translation>Braucht erst eine Korrektur</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Log and keys</source>
        <translation>Protokoll, Schlüssel</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Landlock</source>
        <translation>Landlock</translation>
    </message>
    <message>
        <source>Staged writes</source>
        <translation>Vormerkung</translation>
    </message>
    <message>
        <source>Search index</source>
        <translation>Suchindex</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Kontingente</translation>
    </message>
    <message>
        <source>gVisor</source>
        <translation>gVisor</translation>
    </message>
    <message>
        <source>microVM</source>
        <translation>MicroVM</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>%1: needs a fix</source>
        <translation>%1: braucht eine Korrektur</translation>
    </message>
    <message>
        <source>%1: works, with less</source>
        <translation>%1: funktioniert eingeschränkt</translation>
    </message>
    <message>
        <source>The fix for %1</source>
        <translation>Die Korrektur für %1</translation>
    </message>
    <message>
        <source>Copy the fix</source>
        <translation>Korrektur kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::MainWindow</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Sandbox Insights</source>
        <translation>Sandbox-Einblicke</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Berechtigungen</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Gatehouse – %1</source>
        <translation>Gatehouse – %1</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>Gatehouse</translation>
    </message>
    <message>
        <source>Check this machine, connect clients, try the demo (Ctrl+,)</source>
        <translation>Diesen Rechner prüfen, Clients verbinden, die Demo starten (Strg+,)</translation>
    </message>
    <message>
        <source>Stages with unreviewed work: %1 (Ctrl+2)</source>
        <translation>Vormerkungen mit ungeprüfter Arbeit: %1 (Strg+2)</translation>
    </message>
    <message>
        <source>Nothing waits for review (Ctrl+2)</source>
        <translation>Nichts wartet auf Prüfung (Strg+2)</translation>
    </message>
    <message>
        <source>Waiting for your answer: %1 (Ctrl+1)</source>
        <translation>Warten auf Ihre Antwort: %1 (Strg+1)</translation>
    </message>
    <message>
        <source>No request is waiting (Ctrl+1)</source>
        <translation>Keine Anfrage wartet (Strg+1)</translation>
    </message>
    <message>
        <source>The broker cannot be reached. “gatehouse doctor” checks this machine.</source>
        <translation>Der Broker ist nicht erreichbar. „gatehouse doctor“ prüft diesen Rechner.</translation>
    </message>
    <message>
        <source>The policy has a mistake, and is not in force until you mend it.</source>
        <translation>Die Richtlinie enthält einen Fehler und gilt erst, wenn Sie ihn beheben.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Notifier</name>
    <message>
        <source>Gatehouse needs your answer</source>
        <translation>Gatehouse braucht Ihre Antwort</translation>
    </message>
    <message>
        <source>%1
In %2</source>
        <translation>%1
In %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Gatehouse alert: %1</source>
        <translation>Gatehouse-Alarm: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OtherAppDialog</name>
    <message>
        <source>Connect another app</source>
        <translation>Andere App verbinden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy the entry</source>
        <translation>Eintrag kopieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What requests and the log call it</source>
        <translation>Wie sie in Anfragen und im Protokoll heißt</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The project that it may work in</source>
        <translation>Das Projekt, in dem sie arbeiten darf</translation>
    </message>
    <message>
        <source>The entry</source>
        <translation>Der Eintrag</translation>
    </message>
    <message>
        <source>Choose a folder, and the entry appears here.</source>
        <translation>Wählen Sie einen Ordner, dann erscheint hier der Eintrag.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Any app that speaks MCP can work through Gatehouse, in a folder that you choose.</source>
        <translation>Jede App, die MCP spricht, kann über Gatehouse arbeiten, in einem Ordner Ihrer Wahl.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The folder that the app may work in</source>
        <translation>Der Ordner, in dem die App arbeiten darf</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OutcomeBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird übernommen…</translation>
    </message>
    <message>
        <source>Discarding…</source>
        <translation>Wird verworfen…</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>Wird rückgängig gemacht…</translation>
    </message>
    <message>
        <source>The broker stopped before it answered.</source>
        <translation>Der Broker wurde beendet, bevor er antwortete.</translation>
    </message>
    <message>
        <source>Start it again to see what is still staged.</source>
        <translation>Starten Sie ihn erneut, um zu sehen, was noch vorgemerkt ist.</translation>
    </message>
    <message>
        <source>Not applied.</source>
        <translation>Nicht übernommen.</translation>
    </message>
    <message>
        <source>Not discarded.</source>
        <translation>Nicht verworfen.</translation>
    </message>
    <message>
        <source>Not undone.</source>
        <translation>Nicht rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>%1 übernommen.</translation>
    </message>
    <message>
        <source>Discarded %1.</source>
        <translation>%1 verworfen.</translation>
    </message>
    <message>
        <source>Undid the apply of %1.</source>
        <translation>Übernahme rückgängig gemacht: %1.</translation>
    </message>
    <message>
        <source>Still staged: %1.</source>
        <translation>Noch vorgemerkt: %1.</translation>
    </message>
    <message>
        <source>Further notes: %1.</source>
        <translation>Weitere Hinweise: %1.</translation>
    </message>
    <message>
        <source>Sent back to %1.</source>
        <translation>An %1 zurückgeschickt.</translation>
    </message>
    <message>
        <source>Nothing was applied, and the changes stay staged.</source>
        <translation>Nichts wurde übernommen, und die Änderungen bleiben vorgemerkt.</translation>
    </message>
    <message>
        <source>%1 has had its answer.</source>
        <translation>%1 hat seine Antwort erhalten.</translation>
    </message>
    <message>
        <source>%1 no longer waits.</source>
        <translation>%1 wartet nicht mehr.</translation>
    </message>
    <message>
        <source>Its changes stay staged, and you can still apply them.</source>
        <translation>Seine Änderungen bleiben vorgemerkt, und Sie können sie weiterhin übernehmen.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>This console is model-translated. The English wording is the reference.</source>
        <extracomment>Shown below the set-up, in a translation only. Say how yours was made.</extracomment>
        <translatorcomment>This whole catalog is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Diese Konsole wurde von einem Sprachmodell übersetzt. Maßgeblich ist der englische Wortlaut.</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Welcome to Gatehouse</source>
        <translation>Willkommen bei Gatehouse</translation>
    </message>
    <message>
        <source>Connect an agent, and it works in a sandbox and asks you for the rest</source>
        <translation>Verbinden Sie einen Agenten: Er arbeitet in einer Sandbox und fragt Sie für alles Weitere</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live sessions</source>
        <translation>
            <numerusform>%Ln aktive Sitzung</numerusform>
            <numerusform>%Ln aktive Sitzungen</numerusform>
        </translation>
    </message>
    <message>
        <source>All is quiet</source>
        <translation>Alles ruhig</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln requests waiting for you</source>
        <translation>
            <numerusform>%1, %Ln Anfrage wartet auf Sie</numerusform>
            <numerusform>%1, %Ln Anfragen warten auf Sie</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Pager</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::PermissionsPage</name>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>A remembered answer counts only where the rules would ask. A no beats a yes.</source>
        <translation>Eine gespeicherte Antwort zählt nur, wo die Regeln fragen würden. Ein Nein geht vor einem Ja.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Of the rules that match, the strictest wins. An administrator’s settings override or limit yours.</source>
        <translation>Von den passenden Regeln gilt die strengste. Einstellungen eines Administrators ersetzen oder begrenzen Ihre.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>A server shares no remembered answer with its agent.</source>
        <translation>Ein Server teilt keine gespeicherte Antwort mit seinem Agenten.</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>The console never reads a secret’s value.</source>
        <translation>Die Konsole liest nie den Wert eines Geheimnisses.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Revoking a token ends its sessions, and all that they started.</source>
        <translation>Der Widerruf eines Tokens beendet seine Sitzungen und alles, was sie gestartet haben.</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Berechtigungen</translation>
    </message>
    <message>
        <source>What agents may do without asking</source>
        <translation>Was Agenten ohne Nachfrage dürfen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>The policy has a mistake, and is not in force until you mend it.</source>
        <translation>Die Richtlinie enthält einen Fehler und gilt erst, wenn Sie ihn beheben.</translation>
    </message>
    <message>
        <source>Mend the policy to see these</source>
        <translation>Korrigieren Sie die Richtlinie, um dies zu sehen</translation>
    </message>
    <message>
        <source>A running broker keeps the last valid policy. With none, it refuses every call.</source>
        <translation>Ein laufender Broker behält die letzte gültige Richtlinie. Ohne eine solche weist er jeden Aufruf ab.</translation>
    </message>
    <message>
        <source>These cannot be read</source>
        <translation>Diese sind nicht lesbar</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>No row here has every word of the filter.</source>
        <translation>Keine Zeile enthält jedes Wort des Filters.</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>No answer is remembered</source>
        <translation>Keine Antwort ist gespeichert</translation>
    </message>
    <message>
        <source>When you answer a request for longer than once, the answer is listed here.</source>
        <translation>Wenn Ihre Antwort auf eine Anfrage länger als einmal gilt, steht sie hier.</translation>
    </message>
    <message>
        <source>No MCP server is set up</source>
        <translation>Kein MCP-Server ist eingerichtet</translation>
    </message>
    <message>
        <source>Connect a client to bring its servers along, or add [servers.NAME] to %1.</source>
        <translation>Verbinden Sie einen Client, um seine Server mitzunehmen, oder tragen Sie [servers.NAME] in %1 ein.</translation>
    </message>
    <message>
        <source>No token is in force</source>
        <translation>Kein Token ist in Kraft</translation>
    </message>
    <message>
        <source>“gatehouse token issue --agent NAME --for 8h” makes one. It can narrow that agent’s tools, paths and hosts.</source>
        <translation>„gatehouse token issue --agent NAME --for 8h“ stellt eines aus. Es kann Tools, Pfade und Hosts dieses Agenten einschränken.</translation>
    </message>
    <message>
        <source>No secret is set</source>
        <translation>Kein Geheimnis ist festgelegt</translation>
    </message>
    <message>
        <source>“gatehouse secret set NAME --host HOST” stores a key that agents use but never see.</source>
        <translation>„gatehouse secret set NAME --host HOST“ speichert einen Schlüssel, den Agenten verwenden, aber nie sehen.</translation>
    </message>
    <message>
        <source>Revoke the selected token (Delete)</source>
        <translation>Das markierte Token widerrufen (Entf)</translation>
    </message>
    <message>
        <source>Forget the selected answer (Delete)</source>
        <translation>Die markierte Antwort vergessen (Entf)</translation>
    </message>
    <message>
        <source>Revoking…</source>
        <translation>Wird widerrufen…</translation>
    </message>
    <message>
        <source>Revoked: %1</source>
        <translation>Widerrufen: %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The token was not revoked.</source>
        <translation>Das Token wurde nicht widerrufen.</translation>
    </message>
    <message>
        <source>The answer was not revoked.</source>
        <translation>Die Antwort wurde nicht widerrufen.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RequestList</name>
    <message>
        <source>Waiting for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>%1 more in the dialog</source>
        <translation>%1 weitere im Dialog</translation>
    </message>
    <message>
        <source>Nothing needs your answer.</source>
        <translation>Nichts braucht Ihre Antwort.</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>Angehalten bei %1</translation>
    </message>
    <message>
        <source>Denied in %1</source>
        <translation>Ablehnung in %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RequestView</name>
    <message>
        <source>%1 · no answer to a spawned agent outlasts it</source>
        <translation>%1 · keine Antwort an einen gestarteten Agenten überdauert ihn</translation>
    </message>
    <message>
        <source>, under </source>
        <translation>, unter </translation>
    </message>
    <message>
        <source>What the server says this does</source>
        <translation>Was dies laut Server tut</translation>
    </message>
    <message numerus="yes">
        <source>One answer settles %Ln calls; one is shown</source>
        <translation>
            <numerusform>Eine Antwort gilt für %Ln Aufruf; einer wird gezeigt</numerusform>
            <numerusform>Eine Antwort gilt für %Ln Aufrufe; einer wird gezeigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One answer settles %Ln identical calls</source>
        <translation>
            <numerusform>Eine Antwort gilt für %Ln gleichen Aufruf</numerusform>
            <numerusform>Eine Antwort gilt für %Ln gleiche Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>This request has ended.</source>
        <translation>Diese Anfrage ist beendet.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>What would run as you</source>
        <translation>Was mit Ihren Rechten laufen würde</translation>
    </message>
    <message>
        <source>With no arguments</source>
        <translation>Ohne Argumente</translation>
    </message>
    <message>
        <source>With these arguments</source>
        <translation>Mit diesen Argumenten</translation>
    </message>
    <message>
        <source>This tool has changed since it was first seen</source>
        <translation>Dieses Tool hat sich geändert, seit es zuerst gesehen wurde</translation>
    </message>
    <message>
        <source>Allow accepts the change. Deny if you did not expect it.</source>
        <translation>„Erlauben“ akzeptiert die Änderung. Lehnen Sie ab, wenn Sie sie nicht erwartet haben.</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, seit %2</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>%1 · asks from its own sandbox, and works for %2</source>
        <translation>%1 · fragt aus seiner eigenen Sandbox und arbeitet für %2</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>Gestartet von</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Why it asks</source>
        <translation>Grund der Frage</translation>
    </message>
    <message>
        <source>What Gatehouse knows</source>
        <translation>Was Gatehouse weiß</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Voller Name</translation>
    </message>
    <message>
        <source>That is</source>
        <translation>Das ist</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>%1 · added by Gatehouse, never seen by the agent</source>
        <translation>%1 · von Gatehouse eingefügt, für den Agenten nie sichtbar</translation>
    </message>
    <message>
        <source>%1 · added by Gatehouse</source>
        <translation>%1 · von Gatehouse eingefügt</translation>
    </message>
    <message>
        <source>Sent to</source>
        <translation>Geht an</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>In full</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Handed</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>What is handed, and the task</source>
        <translation>Was übergeben wird, und die Aufgabe</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Other arguments</source>
        <translation>Weitere Argumente</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Nothing is sandboxed or staged</source>
        <translation>Keine Sandbox, und nichts wird vorgemerkt</translation>
    </message>
    <message>
        <source>%1 does this itself. Gatehouse only asks and records, and cannot undo it.</source>
        <translation>%1 tut dies selbst. Gatehouse fragt und protokolliert nur und kann es nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>What %1 claims</source>
        <translation>Was %1 behauptet</translation>
    </message>
    <message>
        <source>%1 · not verified</source>
        <translation>%1 · nicht verifiziert</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RuleDialog</name>
    <message>
        <source>Add rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Die Regel</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Eine Regel hinzufügen</translation>
    </message>
    <message>
        <source>Add this rule for %1?</source>
        <translation>Diese Regel für %1 hinzufügen?</translation>
    </message>
    <message>
        <source>The agent chose what to match, so read that line. The rule goes at the end of %1, and holds until you remove it there.</source>
        <translation>Der Agent hat bestimmt, worauf sie zutrifft; lesen Sie also diese Zeile. Die Regel kommt ans Ende von %1 und gilt, bis Sie sie dort entfernen.</translation>
    </message>
    <message>
        <source>The rule was not added</source>
        <translation>Die Regel wurde nicht hinzugefügt</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>What to search for</source>
        <translation>Wonach gesucht wird</translation>
    </message>
    <message>
        <source>Words or path</source>
        <translation>Wort oder Pfad</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Give a host and no URL, as in example.com or example.com:443.</source>
        <translation>Geben Sie einen Host an, keine URL, etwa example.com oder example.com:443.</translation>
    </message>
    <message>
        <source>Search commands, paths, hosts and output</source>
        <translation>Befehle, Pfade, Hosts, Ausgaben</translation>
    </message>
    <message>
        <source>example.com, or example.com:443</source>
        <translation>example.com oder example.com:443</translation>
    </message>
    <message>
        <source>A regular expression, then Enter</source>
        <translation>Regulärer Ausdruck, dann Eingabetaste</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SessionList</name>
    <message>
        <source>Live sessions</source>
        <translation>Aktive Sitzungen</translation>
    </message>
    <message>
        <source>The network was not cut.</source>
        <translation>Das Netzwerk wurde nicht getrennt.</translation>
    </message>
    <message>
        <source>The network was not restored.</source>
        <translation>Das Netzwerk wurde nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>No agent is at work. Start a client that is connected, or run “gatehouse run -- COMMAND” in a project’s folder.</source>
        <translation>Kein Agent arbeitet. Starten Sie einen verbundenen Client oder führen Sie „gatehouse run -- BEFEHL“ in einem Projektordner aus.</translation>
    </message>
    <message>
        <source>%1 more; “gatehouse status” lists them all.</source>
        <translation>%1 weitere; „gatehouse status“ listet alle auf.</translation>
    </message>
    <message>
        <source>Its commands and its servers in %1 end now. What it has staged stays, for you to review.</source>
        <translation>Seine Befehle und Server in %1 enden jetzt. Was er vorgemerkt hat, bleibt zur Prüfung erhalten.</translation>
    </message>
    <message>
        <source>This server ends now. Its agent in %1 goes on.</source>
        <translation>Dieser Server endet jetzt. Sein Agent in %1 läuft weiter.</translation>
    </message>
    <message>
        <source>Its further calls in %1 are refused. What it has started runs outside Gatehouse, and goes on.</source>
        <translation>Seine weiteren Aufrufe in %1 werden abgewiesen. Was er gestartet hat, läuft außerhalb von Gatehouse und geht weiter.</translation>
    </message>
    <message>
        <source>Stop %1?</source>
        <translation>%1 stoppen?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The session was not stopped.</source>
        <translation>Die Sitzung wurde nicht gestoppt.</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SessionRow</name>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Stop this session</source>
        <translation>Diese Sitzung stoppen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Current call</source>
        <translation>Aktueller Aufruf</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>Gekapselt</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>Per Hook</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>MCP-Server</translation>
    </message>
    <message>
        <source>Not sandboxed</source>
        <translation>Ohne Sandbox</translation>
    </message>
    <message>
        <source>Tools sandboxed</source>
        <translation>Tools in Sandbox</translation>
    </message>
    <message>
        <source>Fully sandboxed</source>
        <translation>Ganz in Sandbox</translation>
    </message>
    <message>
        <source>Kept apart</source>
        <translation>Abgeschottet</translation>
    </message>
    <message>
        <source>Tools in %1</source>
        <translation>Tools in %1</translation>
    </message>
    <message>
        <source>Fully in %1</source>
        <translation>Ganz in %1</translation>
    </message>
    <message>
        <source>Apart, in %1</source>
        <translation>Separat in %1</translation>
    </message>
    <message>
        <source>Cut network</source>
        <translation>Netz trennen</translation>
    </message>
    <message>
        <source>Restore network</source>
        <translation>Netz freigeben</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Spawned by %1</source>
        <translation>Gestartet von %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Network cut</source>
        <translation>Netz getrennt</translation>
    </message>
    <message>
        <source>Session began %1</source>
        <translation>Sitzung seit %1</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Wartet auf Ihre Antwort</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>Läuft seit %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln Aufruf</numerusform>
            <numerusform>%Ln Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>A hooked client reaches the network by itself</source>
        <translation>Ein Client mit Hooks erreicht das Netzwerk selbst</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StageChooser</name>
    <message>
        <source>Stage</source>
        <translation>Vormerkung</translation>
    </message>
    <message>
        <source>%1 · nothing to review</source>
        <translation>%1 · nichts zu prüfen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2 · session ended</source>
        <translation>%1 · %2 · Sitzung beendet</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StatusBar</name>
    <message>
        <source>Start it now</source>
        <translation>Jetzt starten</translation>
    </message>
    <message>
        <source>Start the broker now</source>
        <translation>Den Broker jetzt starten</translation>
    </message>
    <message>
        <source>Looking for the broker</source>
        <translation>Broker wird gesucht</translation>
    </message>
    <message>
        <source>Broker running</source>
        <translation>Broker läuft</translation>
    </message>
    <message>
        <source>Broker not running; an agent’s first call starts it</source>
        <translation>Broker aus; der erste Aufruf startet ihn</translation>
    </message>
    <message>
        <source>Starting the broker</source>
        <translation>Broker wird gestartet</translation>
    </message>
    <message>
        <source>none where hooked</source>
        <translation>keine bei Hooks</translation>
    </message>
    <message numerus="yes">
        <source>%Ln live sessions</source>
        <translation>
            <numerusform>%Ln aktive Sitzung</numerusform>
            <numerusform>%Ln aktive Sitzungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · Isolation: %2</source>
        <translation>%1 · Isolation: %2</translation>
    </message>
    <message>
        <source>No live sessions</source>
        <translation>Keine aktiven Sitzungen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StoryColumn</name>
    <message>
        <source>There is more in the bundle.</source>
        <translation>Im Paket steht mehr.</translation>
    </message>
    <message>
        <source>There is more. “gatehouse show %1” prints it all.</source>
        <translation>Es gibt mehr. „gatehouse show %1“ gibt alles aus.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>This text is no longer in the log, and no erasure explains that.</source>
        <translation>Dieser Text ist nicht mehr im Protokoll, und keine Löschung erklärt das.</translation>
    </message>
    <message>
        <source>The bundle leaves this text out.</source>
        <translation>Das Paket lässt diesen Text weg.</translation>
    </message>
    <message>
        <source>The key to this text is missing.</source>
        <translation>Der Schlüssel zu diesem Text fehlt.</translation>
    </message>
    <message>
        <source>This text was changed after it was recorded.</source>
        <translation>Dieser Text wurde nach der Aufzeichnung verändert.</translation>
    </message>
    <message>
        <source>This text was erased.</source>
        <translation>Dieser Text wurde gelöscht.</translation>
    </message>
    <message>
        <source>This text was erased at %1, since the policy keeps it for %2.</source>
        <translation>Dieser Text wurde gelöscht (%1), da die Richtlinie ihn %2 lang aufbewahrt.</translation>
    </message>
    <message>
        <source>This text was erased at %1 by %2.</source>
        <translation>Dieser Text wurde von %2 gelöscht (%1).</translation>
    </message>
    <message>
        <source>Show every call that touched %1</source>
        <translation>Jeden Aufruf zeigen, der %1 berührt hat</translation>
    </message>
    <message>
        <source>Show every call that wanted %1</source>
        <translation>Jeden Aufruf zeigen, der %1 erreichen wollte</translation>
    </message>
    <message>
        <source>Select it in the list</source>
        <translation>In der Liste markieren</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StoryPane</name>
    <message>
        <source>The selected call</source>
        <translation>Der markierte Aufruf</translation>
    </message>
    <message>
        <source>No call selected</source>
        <translation>Kein Aufruf markiert</translation>
    </message>
    <message>
        <source>Select a call to see what went in, what was decided and why, and what came out.</source>
        <translation>Markieren Sie einen Aufruf, um zu sehen, was hineinging, was warum entschieden wurde und was herauskam.</translation>
    </message>
    <message>
        <source>This call cannot be read</source>
        <translation>Dieser Aufruf ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SubmissionBox</name>
    <message>
        <source>Message to the agent</source>
        <translation>Nachricht an den Agenten</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Zurückschicken</translation>
    </message>
    <message>
        <source>Applies nothing. The changes stay staged, and the agent gets your message.</source>
        <translation>Übernimmt nichts. Die Änderungen bleiben vorgemerkt, und der Agent erhält Ihre Nachricht.</translation>
    </message>
    <message>
        <source>%1 is waiting for your review</source>
        <translation>%1 wartet auf Ihre Prüfung</translation>
    </message>
    <message>
        <source>Message to %1 (optional). It goes with Apply, Discard or Send back</source>
        <translation>Nachricht an %1 (optional), beim Übernehmen, Verwerfen oder Zurückschicken</translation>
    </message>
    <message>
        <source>Clock stopped at %1</source>
        <translation>Uhr angehalten bei %1</translation>
    </message>
    <message>
        <source>Stops waiting in %1</source>
        <translation>Wartet noch %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TextViewer</name>
    <message>
        <source>Previous part</source>
        <translation>Vorheriger Teil</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Nächster Teil</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TimeButton</name>
    <message>
        <source>Choose the time range (Ctrl+T)</source>
        <translation>Den Zeitraum wählen (Strg+T)</translation>
    </message>
    <message>
        <source>Time range: %1</source>
        <translation>Zeitraum: %1</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Letzte 24 Stunden</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>Other times…</source>
        <translation>Anderer Zeitraum…</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The start of the log</source>
        <translation>Der Anfang des Protokolls</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Kein Ende</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::TotalsTable</name>
    <message>
        <source>Totals for each agent</source>
        <translation>Summen je Agent</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Tray</name>
    <message>
        <source>Open Gatehouse</source>
        <translation>Gatehouse öffnen</translation>
    </message>
    <message>
        <source>Quit the console</source>
        <translation>Konsole beenden</translation>
    </message>
    <message>
        <source>No request is waiting</source>
        <translation>Keine Anfrage wartet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests are waiting</source>
        <translation>
            <numerusform>%Ln Anfrage wartet</numerusform>
            <numerusform>%Ln Anfragen warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Gatehouse: %1</source>
        <translation>Gatehouse: %1</translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::WhatIf</name>
    <message>
        <source>A command, such as git push</source>
        <translation>Ein Befehl, etwa git push</translation>
    </message>
    <message>
        <source>A host and port, such as example.com:443</source>
        <translation>Host und Port, etwa example.com:443</translation>
    </message>
    <message>
        <source>A port, such as 3000</source>
        <translation>Ein Port, etwa 3000</translation>
    </message>
    <message>
        <source>A secret’s name</source>
        <translation>Der Name eines Geheimnisses</translation>
    </message>
    <message>
        <source>SERVER__TOOL</source>
        <translation>SERVER__TOOL</translation>
    </message>
    <message>
        <source>A path, such as ~/notes</source>
        <translation>Ein Pfad, etwa ~/notizen</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Its folder, such as ~/project</source>
        <translation>Sein Ordner, etwa ~/projekt</translation>
    </message>
    <message>
        <source>The agent’s server, if it is that which acts</source>
        <translation>Der Server des Agenten, falls dieser handelt</translation>
    </message>
    <message>
        <source>Or its server</source>
        <translation>Oder sein Server</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The call’s arguments, in JSON</source>
        <translation>Die Argumente des Aufrufs, in JSON</translation>
    </message>
    <message>
        <source>Arguments, in JSON</source>
        <translation>Argumente, in JSON</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>The agent</source>
        <translation>Der Agent</translation>
    </message>
    <message>
        <source>wants to</source>
        <translation>möchte</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>What would happen if…</source>
        <translation>Was wäre, wenn…</translation>
    </message>
    <message>
        <source>Name a workspace and a target to see the decision. Nothing is run or recorded.</source>
        <translation>Nennen Sie einen Arbeitsbereich und ein Ziel, um die Entscheidung zu sehen. Nichts wird ausgeführt oder aufgezeichnet.</translation>
    </message>
    <message>
        <source>Write the arguments as in %1</source>
        <translation>Schreiben Sie die Argumente wie in %1</translation>
    </message>
    <message>
        <source>This cannot be decided: %1</source>
        <translation>Das lässt sich nicht entscheiden: %1</translation>
    </message>
</context>
</TS>
