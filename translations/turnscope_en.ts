<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CausalWording</name>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>The process crashed with a call in flight, and its result is lost. The store holds %n entry(s).</source>
        <translation>
            <numerusform>The process crashed with a call in flight, and its result is lost. The store holds %n entry.</numerusform>
            <numerusform>The process crashed with a call in flight, and its result is lost. The store holds %n entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The process crashed, and all that was not committed is lost. The store holds %n entry(s).</source>
        <translation>
            <numerusform>The process crashed, and all that was not committed is lost. The store holds %n entry.</numerusform>
            <numerusform>The process crashed, and all that was not committed is lost. The store holds %n entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new process starts with nothing but the %n stored entry(s). It checks each one before it does anything else.</source>
        <translation>
            <numerusform>A new process starts with nothing but the %n stored entry. It checks each one before it does anything else.</numerusform>
            <numerusform>A new process starts with nothing but the %n stored entries. It checks each one before it does anything else.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s)</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sound, %n note(s)</source>
        <translation>
            <numerusform>Sound, %n note</numerusform>
            <numerusform>Sound, %n notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Payload</name>
    <message numerus="yes">
        <source>Payload, %n byte(s)</source>
        <translation>
            <numerusform>Payload, %n byte</numerusform>
            <numerusform>Payload, %n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The entry itself, %n byte(s)</source>
        <translation>
            <numerusform>The entry itself, %n byte</numerusform>
            <numerusform>The entry itself, %n bytes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message numerus="yes">
        <source>%n entry(s)</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::models::JournalModel</name>
    <message numerus="yes">
        <source>resumed here, %n entry(s) kept · %1</source>
        <translation>
            <numerusform>resumed here, %n entry kept · %1</numerusform>
            <numerusform>resumed here, %n entries kept · %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::EntryPane</name>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::FileCommands</name>
    <message numerus="yes">
        <source>The folder holds %n file(s). Choose which to open.</source>
        <translation>
            <numerusform>The folder holds %n file. Choose which to open.</numerusform>
            <numerusform>The folder holds %n files. Choose which to open.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::JournalPage</name>
    <message numerus="yes">
        <source>The filter shows %1 of %n entry(s).</source>
        <translation>
            <numerusform>The filter shows %1 of %n entry.</numerusform>
            <numerusform>The filter shows %1 of %n entries.</numerusform>
        </translation>
    </message>
</context>
</TS>
