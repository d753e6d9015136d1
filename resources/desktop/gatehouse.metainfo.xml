<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no licence, homepage or domain, so this names none, and its id is the launcher's. -->
<component type="desktop-application">
  <id>gatehouse.desktop</id>
  <name>Gatehouse</name>
  <summary>Answer the requests of AI agents, and see what they did</summary>
  <description>
    <p>
      Gatehouse stands between AI agents and your desktop. Every tool call runs in a sandbox, you approve whatever
      would leave it, and all of it goes into a log that can be proved whole.
    </p>
    <p>The console shows waiting requests, the changes that agents have staged, and every past call.</p>
  </description>
  <launchable type="desktop-id">gatehouse.desktop</launchable>
  <provides>
    <binary>gatehouse</binary>
    <binary>gatehouse-console</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
