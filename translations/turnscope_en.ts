<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ComparisonWording</name>
    <message numerus="yes">
        <source>No difference in %n entry(s).</source>
        <translation>
            <numerusform>No difference in %n entry.</numerusform>
            <numerusform>No difference in %n entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first of %n difference(s) is at entry %1 (%2).</source>
        <translation>
            <numerusform>The first of %n difference is at entry %1 (%2).</numerusform>
            <numerusform>The first of %n differences is at entry %1 (%2).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DebugCommands</name>
    <message numerus="yes">
        <source>The lesson plays, and the runs bear out %n claim(s).</source>
        <translation>
            <numerusform>The lesson plays, and the runs bear out %n claim.</numerusform>
            <numerusform>The lesson plays, and the runs bear out %n claims.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormatWording</name>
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
    <message numerus="yes">
        <source>%n stage(s) run and paid for again</source>
        <translation>
            <numerusform>%n stage run and paid for again</numerusform>
            <numerusform>%n stages run and paid for again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>unknown for %n attempt(s)</source>
        <translation>
            <numerusform>unknown for %n attempt</numerusform>
            <numerusform>unknown for %n attempts</numerusform>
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
    <message numerus="yes">
        <source>%n attempt(s), root %1</source>
        <translation>
            <numerusform>%n attempt, root %1</numerusform>
            <numerusform>%n attempts, root %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SweepWording</name>
    <message numerus="yes">
        <source>Every promise holds in %n case(s).</source>
        <translation>
            <numerusform>Every promise holds in %n case.</numerusform>
            <numerusform>Every promise holds in %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A promise is broken in %1 of %n case(s).</source>
        <translation>
            <numerusform>A promise is broken in %1 of %n case.</numerusform>
            <numerusform>A promise is broken in %1 of %n cases.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkspaceCommands</name>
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
    <name>turnscope::models::ScriptModel</name>
    <message numerus="yes">
        <source>a reply of %n byte(s)</source>
        <translation>
            <numerusform>a reply of %n byte</numerusform>
            <numerusform>a reply of %n bytes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::BudgetPane</name>
    <message numerus="yes">
        <source>unknown for %n attempt(s)</source>
        <translation>
            <numerusform>unknown for %n attempt</numerusform>
            <numerusform>unknown for %n attempts</numerusform>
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
    <message numerus="yes">
        <source>%n bookkeeping row(s) folded away. View ▸ Show Bookkeeping shows them.</source>
        <translation>
            <numerusform>%n bookkeeping row folded away. View ▸ Show Bookkeeping shows them.</numerusform>
            <numerusform>%n bookkeeping rows folded away. View ▸ Show Bookkeeping shows them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::LibraryWindow</name>
    <message numerus="yes">
        <source>%1 of %n journal(s)</source>
        <translation>
            <numerusform>%1 of %n journal</numerusform>
            <numerusform>%1 of %n journals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::MainWindow</name>
    <message numerus="yes">
        <source>The Runs tab lists %n interrupted run(s).</source>
        <translation>
            <numerusform>The Runs tab lists %n interrupted run.</numerusform>
            <numerusform>The Runs tab lists %n interrupted runs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::ReviewCommands</name>
    <message numerus="yes">
        <source>The file holds %n note(s), %1 on this invocation. Any that were new have been added.</source>
        <translation>
            <numerusform>The file holds %n note, %1 on this invocation. Any that were new have been added.</numerusform>
            <numerusform>The file holds %n notes, %1 on this invocation. Any that were new have been added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::RunsPane</name>
    <message numerus="yes">
        <source>%1, %n entry(s)</source>
        <translation>
            <numerusform>%1, %n entry</numerusform>
            <numerusform>%1, %n entries</numerusform>
        </translation>
    </message>
</context>
</TS>
