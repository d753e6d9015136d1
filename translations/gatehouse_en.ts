<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ChangeWords</name>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln commits</source>
        <translation>
            <numerusform>%Ln commit</numerusform>
            <numerusform>%Ln commits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NetworkSection</name>
    <message numerus="yes">
        <source>%Ln connections</source>
        <translation>
            <numerusform>%Ln connection</numerusform>
            <numerusform>%Ln connections</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NoticeWords</name>
    <message numerus="yes">
        <source>Pinned %Ln tools of %2</source>
        <translation>
            <numerusform>Pinned %Ln tool of %2</numerusform>
            <numerusform>Pinned %Ln tools of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PathNote</name>
    <message numerus="yes">
        <source>What %Ln commands read: no [audit] watch covered this path</source>
        <translation>
            <numerusform>What %Ln command read: no [audit] watch covered this path</numerusform>
            <numerusform>What %Ln commands read: no [audit] watch covered this path</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %Ln calls read in gVisor or a microVM, where no watch sees</source>
        <translation>
            <numerusform>What %Ln call read in gVisor or a microVM, where no watch sees</numerusform>
            <numerusform>What %Ln calls read in gVisor or a microVM, where no watch sees</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What commands did in %Ln hooked sessions, which have no sandbox</source>
        <translation>
            <numerusform>What commands did in %Ln hooked session, which has no sandbox</numerusform>
            <numerusform>What commands did in %Ln hooked sessions, which have no sandbox</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What %Ln commands did outside the sandbox</source>
        <translation>
            <numerusform>What %Ln command did outside the sandbox</numerusform>
            <numerusform>What %Ln commands did outside the sandbox</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RequestWords</name>
    <message numerus="yes">
        <source>the %Ln ticked arguments are as shown</source>
        <translation>
            <numerusform>the %Ln ticked argument is as shown</numerusform>
            <numerusform>the %Ln ticked arguments are as shown</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActionBar</name>
    <message numerus="yes">
        <source>%Ln changes came during your review, and are not ticked</source>
        <translation>
            <numerusform>%Ln change came during your review, and is not ticked</numerusform>
            <numerusform>%Ln changes came during your review, and are not ticked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::ActivityChart</name>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln call</numerusform>
            <numerusform>%Ln calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::CallPanel</name>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln call</numerusform>
            <numerusform>%Ln calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::LiveCheck</name>
    <message numerus="yes">
        <source>All %Ln events are verified.</source>
        <translation>
            <numerusform>Its one event is verified.</numerusform>
            <numerusform>All %Ln events are verified.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::OverviewPage</name>
    <message numerus="yes">
        <source>%Ln live sessions</source>
        <translation>
            <numerusform>%Ln live session</numerusform>
            <numerusform>%Ln live sessions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln requests waiting for you</source>
        <translation>
            <numerusform>%1, %Ln request waiting for you</numerusform>
            <numerusform>%1, %Ln requests waiting for you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::RequestView</name>
    <message numerus="yes">
        <source>One answer settles %Ln calls; one is shown</source>
        <translation>
            <numerusform>One answer settles %Ln call; one is shown</numerusform>
            <numerusform>One answer settles %Ln calls; one is shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One answer settles %Ln identical calls</source>
        <translation>
            <numerusform>One answer settles %Ln identical call</numerusform>
            <numerusform>One answer settles %Ln identical calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::SessionRow</name>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln call</numerusform>
            <numerusform>%Ln calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::StatusBar</name>
    <message numerus="yes">
        <source>%Ln live sessions</source>
        <translation>
            <numerusform>%Ln live session</numerusform>
            <numerusform>%Ln live sessions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gatehouse::ui::Tray</name>
    <message numerus="yes">
        <source>%Ln requests are waiting</source>
        <translation>
            <numerusform>%Ln request is waiting</numerusform>
            <numerusform>%Ln requests are waiting</numerusform>
        </translation>
    </message>
</context>
</TS>
