<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.turnscope.turnscope</id>
  <name>Turnscope</name>
  <summary>Inspect and run the journals of AI-agent invocations</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Turnscope shows whether an agent's journal is sound, what it spent and why it ended. It steps
      through cancellation, crashes, resume and replay, in the formats of SEMAPRAX.
    </p>
  </description>
  <launchable type="desktop-id">turnscope.desktop</launchable>
  <provides>
    <binary>turnscope</binary>
    <binary>turnscope-cli</binary>
  </provides>
</component>
