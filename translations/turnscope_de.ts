<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AuditReport</name>
    <message>
        <source>Made by Turnscope on %1.</source>
        <translation>Erstellt mit Turnscope am %1.</translation>
    </message>
    <message>
        <source>Payloads are included.</source>
        <translation>Nutzdaten sind enthalten.</translation>
    </message>
    <message>
        <source>Payloads are left out.</source>
        <translation>Nutzdaten sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Hash of the file</source>
        <translation>Hash der Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Invocation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Chain head</source>
        <translation>Kettenkopf</translation>
    </message>
    <message>
        <source>None, as not every entry could be read</source>
        <translation>Keiner, da nicht jeder Eintrag lesbar war</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>A receipt is computed only from a journal without errors.</source>
        <translation>Ein Beleg wird nur aus einem fehlerfreien Journal berechnet.</translation>
    </message>
    <message>
        <source>The journal has errors, so these figures are not vouched for.</source>
        <translation>Das Journal enthält Fehler, daher sind diese Zahlen ohne Gewähr.</translation>
    </message>
    <message>
        <source>The workspace could not be read, so any notes are missing here.</source>
        <translation>Der Arbeitsbereich war nicht lesbar, daher fehlen hier etwaige Notizen.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>(not vouched for)</source>
        <translation>(ohne Gewähr)</translation>
    </message>
    <message>
        <source>Entry %1, %2</source>
        <translation>Eintrag %1, %2</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Spent so far</source>
        <translation>Bisher verbraucht</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Wie sie endete</translation>
    </message>
    <message>
        <source>ceiling %1</source>
        <translation>Obergrenze %1</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>Was geprüft wurde</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Reviewer&apos;s notes</source>
        <translation>Notizen der Durchsicht</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
</context>
<context>
    <name>CausalWording</name>
    <message>
        <source>Causal journal v1</source>
        <translation>Kausaljournal v1</translation>
    </message>
    <message>
        <source>Each link is the SHA-256 of a fixed label, the previous link and this entry&apos;s canonical text. The chain has no key, so whoever can rewrite the file can recompute it.</source>
        <translation>Jedes Glied ist der SHA-256 aus einer festen Bezeichnung, dem vorigen Glied und dem kanonischen Text dieses Eintrags. Die Kette hat keinen Schlüssel: Wer die Datei umschreiben kann, kann auch die Kette neu berechnen.</translation>
    </message>
    <message>
        <source>observation %1</source>
        <translation>Beobachtung %1</translation>
    </message>
    <message>
        <source>%1 reserved before the call</source>
        <translation>%1 vor dem Aufruf reserviert</translation>
    </message>
    <message>
        <source>proposal %1</source>
        <translation>Vorschlag %1</translation>
    </message>
    <message>
        <source>grant %1</source>
        <translation>Freigabe %1</translation>
    </message>
    <message>
        <source>only the payload&apos;s digest is stored</source>
        <translation>nur der Hash der Nutzdaten ist gespeichert</translation>
    </message>
    <message>
        <source>no payload</source>
        <translation>keine Nutzdaten</translation>
    </message>
    <message>
        <source>payload “%1”</source>
        <translation>Nutzdaten „%1“</translation>
    </message>
    <message>
        <source>the payload is the reply in entry %1</source>
        <translation>die Nutzdaten sind die Antwort in Eintrag %1</translation>
    </message>
    <message>
        <source>Nothing has been stored</source>
        <translation>Es wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>The agent finished its task in turn %1</source>
        <translation>Der Agent hat seine Aufgabe in Runde %1 erledigt</translation>
    </message>
    <message>
        <source>The agent suspended itself in turn %1, which is final for this journal</source>
        <translation>Der Agent hat in Runde %1 ausgesetzt; für dieses Journal ist das endgültig</translation>
    </message>
    <message>
        <source>Ran out of turns: turn %1 wanted another</source>
        <translation>Keine Runde mehr übrig: Runde %1 verlangte eine weitere</translation>
    </message>
    <message>
        <source>The deadline passed at the end of turn %1</source>
        <translation>Die Frist lief am Ende von Runde %1 ab</translation>
    </message>
    <message>
        <source>The agent itself gave up in turn %1</source>
        <translation>Der Agent selbst hat in Runde %1 aufgegeben</translation>
    </message>
    <message>
        <source>Stopped between turns, after turn %1; a run can go on from here</source>
        <translation>Zwischen zwei Runden gestoppt, nach Runde %1; ein Lauf kann hier fortsetzen</translation>
    </message>
    <message>
        <source>The request in turn %1 has no stored result; the model may have been called</source>
        <translation>Zur Anfrage in Runde %1 ist kein Ergebnis gespeichert; das Modell wurde womöglich aufgerufen</translation>
    </message>
    <message>
        <source>The effect in turn %1 has no stored result; the tool may have run</source>
        <translation>Zum Effekt in Runde %1 ist kein Ergebnis gespeichert; das Werkzeug lief womöglich</translation>
    </message>
    <message>
        <source>Stopped as turn %1 opened, before its request was stored; no run can continue it</source>
        <translation>Zu Beginn von Runde %1 gestoppt, bevor ihre Anfrage gespeichert war; kein Lauf kann sie fortsetzen</translation>
    </message>
    <message>
        <source>Stopped in the middle of turn %1; no run can continue it</source>
        <translation>Mitten in Runde %1 gestoppt; kein Lauf kann sie fortsetzen</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Print one JSON object a line</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben</translation>
    </message>
    <message>
        <source>Exit status: 0 if all is well; 1 for an error finding, a difference, a broken promise,
or a run that did not complete or suspend;
2 for bad usage, or input that cannot be opened or is past a limit.
Every command takes --json.</source>
        <translation>Exit-Status: 0, wenn alles in Ordnung ist; 1 bei einem Fehlerbefund, einem Unterschied,
einer verletzten Zusage oder einem weder abgeschlossenen noch ausgesetzten Lauf;
2 bei falscher Verwendung oder einer Eingabe, die sich nicht öffnen lässt oder ein Limit überschreitet.
Jeder Befehl akzeptiert --json.</translation>
    </message>
    <message>
        <source>The database of saved runs and the library</source>
        <translation>Die Datenbank der gespeicherten Läufe und der Bibliothek</translation>
    </message>
    <message>
        <source>A config, binding or scenario, to check what the file alone cannot</source>
        <translation>Eine Konfiguration, eine Bindung oder ein Szenario, um zu prüfen, was die Datei allein nicht zeigt</translation>
    </message>
    <message>
        <source>The journal that a hand-off should come from</source>
        <translation>Das Journal, aus dem eine Übergabe stammen soll</translation>
    </message>
    <message>
        <source>A proposal or interaction schema, to decode the replies with</source>
        <translation>Ein Vorschlags- oder Interaktionsschema zum Dekodieren der Antworten</translation>
    </message>
    <message>
        <source>Audit journals</source>
        <translation>Journale prüfen</translation>
    </message>
    <message>
        <source>Files, folders, or - for standard input</source>
        <translation>Dateien, Ordner oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>The identity that each journal must have</source>
        <translation>Die Identität, die jedes Journal haben muss</translation>
    </message>
    <message>
        <source>write sha256: and 64 lowercase hex digits</source>
        <translation>geben Sie sha256: und 64 kleingeschriebene Hex-Ziffern an</translation>
    </message>
    <message>
        <source>A head from an earlier verify, which each journal must equal or extend</source>
        <translation>Ein Kettenkopf aus einem früheren verify, dem jedes Journal gleichen oder den es fortführen muss</translation>
    </message>
    <message>
        <source>write it as verify prints it: COUNT:sha256:DIGITS</source>
        <translation>geben Sie ihn so an, wie verify ihn ausgibt: ANZAHL:sha256:ZIFFERN</translation>
    </message>
    <message>
        <source>List a journal&apos;s turns and entries</source>
        <translation>Die Runden und Einträge eines Journals auflisten</translation>
    </message>
    <message>
        <source>A journal, or - for standard input</source>
        <translation>Ein Journal oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Words, kind:effect_failed, turn:3..9</source>
        <translation>Wörter, kind:effect_failed, turn:3..9</translation>
    </message>
    <message>
        <source>List the built-in scenarios, or print one to start from</source>
        <translation>Die mitgelieferten Szenarien auflisten oder eines als Vorlage ausgeben</translation>
    </message>
    <message>
        <source>The scenario to print</source>
        <translation>Das auszugebende Szenario</translation>
    </message>
    <message>
        <source>Run a scenario</source>
        <translation>Ein Szenario ausführen</translation>
    </message>
    <message>
        <source>A scenario file, or a built-in name</source>
        <translation>Eine Szenariodatei oder der Name eines mitgelieferten Szenarios</translation>
    </message>
    <message>
        <source>Resume or replay this journal</source>
        <translation>Dieses Journal fortsetzen oder wiedergeben</translation>
    </message>
    <message>
        <source>Hand a suspended or priced run over to a new scenario, and run that</source>
        <translation>Einen ausgesetzten oder bepreisten Lauf an ein neues Szenario übergeben und dieses ausführen</translation>
    </message>
    <message>
        <source>The scenario that wrote the journal</source>
        <translation>Das Szenario, das das Journal geschrieben hat</translation>
    </message>
    <message>
        <source>The scenario that takes over</source>
        <translation>Das Szenario, das übernimmt</translation>
    </message>
    <message>
        <source>The old run&apos;s journal</source>
        <translation>Das Journal des alten Laufs</translation>
    </message>
    <message>
        <source>Hand this over in place of the old state</source>
        <translation>Dies anstelle des alten Zustands übergeben</translation>
    </message>
    <message>
        <source>Write the journal as last committed</source>
        <translation>Das Journal im zuletzt festgeschriebenen Stand schreiben</translation>
    </message>
    <message>
        <source>Do not save the run in the workspace</source>
        <translation>Den Lauf nicht im Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>Print the turn and stage of each call to standard error</source>
        <translation>Runde und Phase jedes Aufrufs auf der Standardfehlerausgabe ausgeben</translation>
    </message>
    <message>
        <source>List the saved runs</source>
        <translation>Die gespeicherten Läufe auflisten</translation>
    </message>
    <message>
        <source>Resume or replay a saved run</source>
        <translation>Einen gespeicherten Lauf fortsetzen oder wiedergeben</translation>
    </message>
    <message>
        <source>Write a saved run&apos;s journal to a file</source>
        <translation>Das Journal eines gespeicherten Laufs in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>Seine Nummer</translation>
    </message>
    <message>
        <source>Where to write the envelope</source>
        <translation>Zieldatei für den Umschlag</translation>
    </message>
    <message>
        <source>Add a folder to the library, or bring it up to date</source>
        <translation>Einen Ordner in die Bibliothek aufnehmen oder aktualisieren</translation>
    </message>
    <message>
        <source>Take it out instead, and erase its indexed text</source>
        <translation>Ihn stattdessen entfernen und seinen indizierten Text löschen</translation>
    </message>
    <message>
        <source>It is scanned with all that is below it</source>
        <translation>Er wird samt allen Unterordnern eingelesen</translation>
    </message>
    <message>
        <source>Search the library&apos;s replies, reasons and digests</source>
        <translation>Die Antworten, Gründe und Hashes der Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, or the start of a digest</source>
        <translation>Wörter, &quot;eine Wortfolge&quot; oder der Anfang eines Hashes</translation>
    </message>
    <message>
        <source>Try every fault at every point of a scenario, and recover</source>
        <translation>Jede Störung an jeder Stelle eines Szenarios erproben und danach wiederherstellen</translation>
    </message>
    <message>
        <source>Show where two journals first differ, and what follows</source>
        <translation>Zeigen, wo zwei Journale erstmals abweichen und was folgt</translation>
    </message>
    <message>
        <source>A journal</source>
        <translation>Ein Journal</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Ein weiteres</translation>
    </message>
    <message>
        <source>Ignore digests, for runs of different identity</source>
        <translation>Hashes ignorieren, für Läufe verschiedener Identität</translation>
    </message>
    <message>
        <source>Play a lesson file, and check its claims</source>
        <translation>Eine Lektionsdatei abspielen und ihre Aussagen prüfen</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Die Lektion</translation>
    </message>
    <message>
        <source>Write an audit report as one HTML file</source>
        <translation>Einen Prüfbericht als einzelne HTML-Datei schreiben</translation>
    </message>
    <message>
        <source>Write a scenario that repeats a journal&apos;s replies and failures</source>
        <translation>Ein Szenario schreiben, das die Antworten und Fehlschläge eines Journals wiederholt</translation>
    </message>
    <message>
        <source>Where to write it</source>
        <translation>Zieldatei</translation>
    </message>
    <message>
        <source>Include replies, results and the task</source>
        <translation>Antworten, Ergebnisse und die Aufgabe aufnehmen</translation>
    </message>
    <message>
        <source>Audits and runs the journals of AI-agent invocations.</source>
        <translation>Prüft die Journale der Vorgänge von KI-Agenten und führt sie aus.</translation>
    </message>
</context>
<context>
    <name>ComparisonWording</name>
    <message numerus="yes">
        <source>No difference in %n entry(s).</source>
        <translation>
            <numerusform>Kein Unterschied in %n Eintrag.</numerusform>
            <numerusform>Kein Unterschied in %n Einträgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The entries are alike, but what stands beside them differs.</source>
        <translation>Die Einträge sind gleich, aber die Angaben daneben unterscheiden sich.</translation>
    </message>
    <message numerus="yes">
        <source>The first of %n difference(s) is at entry %1 (%2).</source>
        <translation>
            <numerusform>%n Unterschied, bei Eintrag %1 (%2).</numerusform>
            <numerusform>Der erste von %n Unterschieden liegt bei Eintrag %1 (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>nur in A</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>nur in B</translation>
    </message>
    <message>
        <source>another entry</source>
        <translation>anderer Eintrag</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
</context>
<context>
    <name>DebugCommands</name>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 mehr.</translation>
    </message>
    <message numerus="yes">
        <source>The lesson plays, and the runs bear out %n claim(s).</source>
        <translation>
            <numerusform>Die Lektion lässt sich abspielen, und die Läufe bestätigen %n Aussage.</numerusform>
            <numerusform>Die Lektion lässt sich abspielen, und die Läufe bestätigen %n Aussagen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The report was written, and shows errors in the journal.</source>
        <translation>Der Bericht wurde geschrieben und zeigt Fehler im Journal.</translation>
    </message>
    <message>
        <source>It has no entries that a scenario could script.</source>
        <translation>Es hat keine Einträge, die ein Szenario nachbilden könnte.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>JSON files (*.json);;All files (*)</source>
        <translation>JSON-Dateien (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Journals</source>
        <translation>Journale öffnen</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>Put a kind, or part of one, after “kind:”, as in kind:effect_failed.</source>
        <translation>Geben Sie nach „kind:“ eine Art oder einen Teil davon an, etwa kind:effect_failed.</translation>
    </message>
    <message>
        <source>Write turns as turn:3, turn:3..9, turn:3.. or turn:..9, lowest first.</source>
        <translation>Geben Sie Runden als turn:3, turn:3..9, turn:3.. oder turn:..9 an, die kleinere zuerst.</translation>
    </message>
</context>
<context>
    <name>FindingWording</name>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“sha256:” and 64 lowercase hex digits</source>
        <translation>„sha256:“ und 64 kleingeschriebene Hex-Ziffern</translation>
    </message>
    <message>
        <source>pairs of lowercase hex digits, in quotes</source>
        <translation>Paare kleingeschriebener Hex-Ziffern in Anführungszeichen</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, with no point or quotes</source>
        <translation>eine ganze Zahl von %1 bis %2, ohne Punkt und Anführungszeichen</translation>
    </message>
    <message>
        <source>entry %1, byte %2</source>
        <translation>Eintrag %1, Byte %2</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>The reference would reject this file as %1.</source>
        <translation>Die Referenz würde diese Datei mit %1 ablehnen.</translation>
    </message>
    <message>
        <source>The reference would accept this file.</source>
        <translation>Die Referenz würde diese Datei annehmen.</translation>
    </message>
    <message>
        <source>The reference would accept this file: it does not make this check.</source>
        <translation>Die Referenz würde diese Datei annehmen: Sie prüft das nicht.</translation>
    </message>
</context>
<context>
    <name>ForkWording</name>
    <message>
        <source>This is another invocation, because what goes into its identity is not the original&apos;s. It starts at turn 0, and makes and pays for every call again.</source>
        <translation>Dies ist ein anderer Vorgang, denn was in seine Identität eingeht, weicht vom Original ab. Er beginnt bei Runde 0; jeder Aufruf wird erneut ausgeführt und bezahlt.</translation>
    </message>
    <message>
        <source>This is the same invocation, started again.</source>
        <translation>Dies ist derselbe Vorgang, neu gestartet.</translation>
    </message>
    <message>
        <source>This is the same invocation. It keeps the entries before turn %1, and makes none of their calls again.</source>
        <translation>Dies ist derselbe Vorgang. Er behält die Einträge vor Runde %1 und wiederholt keinen ihrer Aufrufe.</translation>
    </message>
    <message>
        <source>A call in this turn failed.</source>
        <translation>Ein Aufruf in dieser Runde ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A call in this turn is uncertain: it may have been carried out.</source>
        <translation>Ein Aufruf in dieser Runde ist ungewiss: Er wurde womöglich ausgeführt.</translation>
    </message>
    <message>
        <source>%1 The fork makes a new call with its own reservation; the first, of %2, stays spent in the original.</source>
        <translation>%1 Der Abzweig macht einen neuen Aufruf mit eigener Reservierung; die erste in Höhe von %2 bleibt im Original verbraucht.</translation>
    </message>
    <message>
        <source>A run repeats the journal only up to entry %1, which a scenario cannot script.</source>
        <translation>Ein Lauf wiederholt das Journal nur bis Eintrag %1, den ein Szenario nicht nachbilden kann.</translation>
    </message>
    <message>
        <source>A run repeats the journal&apos;s replies and failures.</source>
        <translation>Ein Lauf wiederholt die Antworten und Fehlschläge des Journals.</translation>
    </message>
    <message>
        <source>The file does not hold its binding or its program, so this is another invocation, whose stages the scenario declares. If a limit stopped the run, the file does not say which, so the one here is a guess.</source>
        <translation>Die Datei enthält weder ihre Bindung noch ihr Programm. Dies ist daher ein anderer Vorgang, dessen Phasen das Szenario deklariert. Falls ein Limit den Lauf gestoppt hat, nennt die Datei es nicht; das hier gesetzte ist geraten.</translation>
    </message>
    <message>
        <source>The file does not hold its seed, so this is another invocation.</source>
        <translation>Die Datei enthält ihren Seed nicht, daher ist dies ein anderer Vorgang.</translation>
    </message>
    <message>
        <source>Stand-ins are used for what it keeps only a digest of, such as observations, grants and the cap on replies. So the chain will differ, and these: %1.</source>
        <translation>Wo nur ein Hash gespeichert ist, etwa bei Beobachtungen, Freigaben und der Höchstlänge der Antworten, werden Ersatzwerte verwendet. Daher weicht die Kette ab, und außerdem: %1.</translation>
    </message>
    <message>
        <source>It ends on the same chain.</source>
        <translation>Er endet mit derselben Kette.</translation>
    </message>
    <message>
        <source>Rerun of %1</source>
        <translation>Nachbildung von %1</translation>
    </message>
</context>
<context>
    <name>FormatWording</name>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 minor units</source>
        <translation>%1 Untereinheiten</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>There is no such file or built-in scenario. “turnscope-cli scenarios” lists the built-in ones.</source>
        <translation>Es gibt weder eine Datei noch ein mitgeliefertes Szenario dieses Namens. „turnscope-cli scenarios“ listet die mitgelieferten auf.</translation>
    </message>
    <message>
        <source>The file is UTF-16, but has half of a character in it. It is damaged or cut off.</source>
        <translation>Die Datei ist in UTF-16 kodiert, enthält aber ein halbes Zeichen. Sie ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The folder has no checkpoint.json. If a run began here, it stopped before its first entry was stored, and any temporary file is no journal.</source>
        <translation>Der Ordner enthält keine checkpoint.json. Falls hier ein Lauf begann, stoppte er, bevor sein erster Eintrag gespeichert war; eine temporäre Datei ist kein Journal.</translation>
    </message>
    <message>
        <source>That is Turnscope&apos;s own workspace. Its runs are listed under Runs, and by “turnscope-cli runs”.</source>
        <translation>Das ist der Arbeitsbereich von Turnscope selbst. Seine Läufe stehen unter „Läufe“ und in „turnscope-cli runs“.</translation>
    </message>
</context>
<context>
    <name>InputWording</name>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>The file has more entries than the limit of %L1.</source>
        <translation>Die Datei überschreitet das Limit von %L1 Einträgen.</translation>
    </message>
    <message>
        <source>The file&apos;s JSON is nested deeper than the limit of %1.</source>
        <translation>Das JSON der Datei ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The JSON ends too early. Close every quote, bracket and brace, and put nothing after the last one.</source>
        <translation>Das JSON endet zu früh. Schließen Sie alle Anführungszeichen und Klammern, und schreiben Sie nichts hinter die letzte.</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file as UTF-8, and give raw bytes in a key ending in _hex.</source>
        <translation>Der Text ist kein UTF-8. Speichern Sie die Datei als UTF-8, und geben Sie rohe Bytes unter einem Schlüssel an, der auf _hex endet.</translation>
    </message>
    <message>
        <source>A string runs past the end of its line or holds a tab. Close its quote, or write \n or \t.</source>
        <translation>Eine Zeichenkette reicht über das Zeilenende hinaus oder enthält einen Tabulator. Schließen Sie das Anführungszeichen, oder schreiben Sie \n bzw. \t.</translation>
    </message>
    <message>
        <source>A string has a backslash escape that JSON does not allow. Write \\ for a backslash.</source>
        <translation>Eine Zeichenkette enthält eine Escape-Sequenz, die JSON nicht erlaubt. Schreiben Sie \\ für einen Backslash.</translation>
    </message>
    <message>
        <source>The number at “{found}” is not valid JSON. Write plain digits with no leading zero.</source>
        <translation>Die Zahl bei „{found}“ ist kein gültiges JSON. Schreiben Sie nur Ziffern, ohne führende Null.</translation>
    </message>
    <message>
        <source>There is text after the end of the scenario: “{found}”. Remove it.</source>
        <translation>Nach dem Ende des Szenarios steht noch Text: „{found}“. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The JSON is not valid at “{found}”. Look for a missing or extra comma, a comment, or quotes that are not straight double ones.</source>
        <translation>Das JSON ist bei „{found}“ ungültig. Suchen Sie nach einem fehlenden oder überzähligen Komma, einem Kommentar oder anderen als geraden doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file must be one JSON object in braces, but this is {found}.</source>
        <translation>Die Datei muss ein einzelnes JSON-Objekt in geschweiften Klammern sein, enthält aber {found}.</translation>
    </message>
    <message>
        <source>“{key}” needs an object in braces here, not {found}.</source>
        <translation>„{key}“ braucht hier ein Objekt in geschweiften Klammern, nicht {found}.</translation>
    </message>
    <message>
        <source>The key “{key}” is missing. Add it.</source>
        <translation>Der Schlüssel „{key}“ fehlt. Fügen Sie ihn hinzu.</translation>
    </message>
    <message>
        <source>“{key}” is not a key here. Use one of: {detail}.</source>
        <translation>„{key}“ ist hier kein Schlüssel. Möglich sind: {detail}.</translation>
    </message>
    <message>
        <source>The key “{key}” appears twice. Remove one.</source>
        <translation>Der Schlüssel „{key}“ kommt zweimal vor. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>“{key}” cannot be {found}. Expected: {detail}</source>
        <translation>„{key}“ darf nicht {found} sein. Erwartet: {detail}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is a journal, not a scenario or a binding. Open it as a journal.</source>
        <translation>Dies ist ein Journal, kein Szenario und keine Bindung. Öffnen Sie es als Journal.</translation>
    </message>
    <message>
        <source>This is no config, binding or scenario: it has none of the keys “deadline_millis”, “seed” and “turns”.</source>
        <translation>Dies ist weder Konfiguration noch Bindung noch Szenario: Keiner der Schlüssel „deadline_millis“, „seed“ und „turns“ kommt vor.</translation>
    </message>
    <message>
        <source>“{key}” and “{detail}” cannot be used together. Remove one.</source>
        <translation>„{key}“ und „{detail}“ schließen einander aus. Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>This item needs one of these keys: {detail}.</source>
        <translation>Dieses Element braucht einen dieser Schlüssel: {detail}.</translation>
    </message>
    <message>
        <source>“{key}” goes with “{detail}”. Add that, or remove this.</source>
        <translation>„{key}“ gehört zu „{detail}“. Ergänzen Sie Letzteres, oder entfernen Sie Ersteres.</translation>
    </message>
    <message>
        <source>The stage “{detail}” calls nothing, so it has no “during”. Use “before”.</source>
        <translation>Die Phase „{detail}“ ruft nichts auf und hat daher kein „during“. Verwenden Sie „before“.</translation>
    </message>
    <message>
        <source>“{key}” must be at least {detail} for the reply to fit.</source>
        <translation>„{key}“ muss mindestens {detail} sein, damit die Antwort hineinpasst.</translation>
    </message>
    <message>
        <source>A scenario needs a list of “turns” with at least one item.</source>
        <translation>Ein Szenario braucht eine Liste „turns“ mit mindestens einem Element.</translation>
    </message>
    <message>
        <source>The scenario has more turns than the limit of %L1.</source>
        <translation>Das Szenario überschreitet das Limit von %L1 Runden.</translation>
    </message>
    <message>
        <source>“{key}” is past the schema format&apos;s limit of {detail}.</source>
        <translation>„{key}“ überschreitet das Limit des Schemaformats von {detail}.</translation>
    </message>
    <message>
        <source>The id “{detail}” is used twice here. Give each its own.</source>
        <translation>Die ID „{detail}“ wird hier zweimal verwendet. Vergeben Sie jede nur einmal.</translation>
    </message>
    <message>
        <source>No earlier type has the id “{detail}”. List each type after those that it uses.</source>
        <translation>Kein früherer Typ hat die ID „{detail}“. Führen Sie jeden Typ nach den Typen auf, die er verwendet.</translation>
    </message>
    <message>
        <source>The file in “{key}” cannot be used. {detail}</source>
        <translation>Die Datei in „{key}“ ist nicht verwendbar. {detail}</translation>
    </message>
    <message>
        <source>This route needs a schema of the kind “{detail}”.</source>
        <translation>Diese Route braucht ein Schema der Art „{detail}“.</translation>
    </message>
    <message>
        <source>A lesson needs a list of “steps” with at least one item.</source>
        <translation>Eine Lektion braucht eine Liste „steps“ mit mindestens einem Element.</translation>
    </message>
    <message>
        <source>There is no built-in scenario “{detail}”. “turnscope-cli scenarios” lists them.</source>
        <translation>Es gibt kein mitgeliefertes Szenario „{detail}“. „turnscope-cli scenarios“ listet alle auf.</translation>
    </message>
    <message>
        <source>A question needs from 2 to {detail} “choices”.</source>
        <translation>Eine Frage braucht 2 bis {detail} „choices“.</translation>
    </message>
    <message>
        <source>“{detail}” cannot be done here, or would change nothing. Check whether the run has ended, and whether it has that place, entry or field.</source>
        <translation>„{detail}“ ist hier nicht möglich oder würde nichts ändern. Prüfen Sie, ob der Lauf schon beendet ist und ob es darin diese Stelle, diesen Eintrag oder dieses Feld gibt.</translation>
    </message>
    <message>
        <source>The run does not bear this claim out: “{key}” is {detail} here.</source>
        <translation>Der Lauf bestätigt diese Aussage nicht: „{key}“ ist hier {detail}.</translation>
    </message>
    <message>
        <source>The scenario&apos;s replies come to more than the limit of %1 MiB.</source>
        <translation>Die Antworten des Szenarios überschreiten zusammen das Limit von %1 MiB.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Not readable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>That folder is not in the library.</source>
        <translation>Dieser Ordner ist nicht in der Bibliothek.</translation>
    </message>
</context>
<context>
    <name>ModelWording</name>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Ended as</source>
        <translation>Endete als</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Quoted in, out, cost</source>
        <translation>Veranschlagt: ein, aus, Kosten</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>%1, %2 B</source>
        <translation>%1, %2 B</translation>
    </message>
    <message>
        <source>never polled</source>
        <translation>nie abgefragt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Only digests, lengths and tags are kept, in this run&apos;s memory. The evidence root is made when the run ends.</source>
        <translation>Nur Hashes, Längen und Kennungen werden behalten, im Arbeitsspeicher dieses Laufs. Die Nachweiswurzel entsteht, wenn der Lauf endet.</translation>
    </message>
    <message>
        <source>Evidence root %1</source>
        <translation>Nachweiswurzel %1</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Deployment</translation>
    </message>
    <message>
        <source>Invocation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Effective</source>
        <translation>Wirksam</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Gesetzt von</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Overage</source>
        <translation>Überzogen</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>deployment</source>
        <translation>Deployment</translation>
    </message>
    <message>
        <source>invocation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>Modell</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Checking the kept entries</source>
        <translation>Die erhaltenen Einträge werden geprüft</translation>
    </message>
    <message>
        <source>Turn %1, attempt %2, before “%3”</source>
        <translation>Runde %1, Versuch %2, vor „%3“</translation>
    </message>
    <message>
        <source>Turn %1, attempt %2, during “%3”</source>
        <translation>Runde %1, Versuch %2, während „%3“</translation>
    </message>
    <message>
        <source>Turn %1, before “%2”</source>
        <translation>Runde %1, vor „%2“</translation>
    </message>
    <message>
        <source>Turn %1, during “%2”</source>
        <translation>Runde %1, während „%2“</translation>
    </message>
    <message>
        <source>Cancellation was requested. Nothing stops yet: a run stops only where it looks for that, as at the numbered points.</source>
        <translation>Der Abbruch wurde angefordert. Noch stoppt nichts: Ein Lauf stoppt nur dort, wo er auf einen Abbruch prüft, etwa an den nummerierten Punkten.</translation>
    </message>
    <message numerus="yes">
        <source>The process crashed with a call in flight, and its result is lost. The store holds %n entry(s).</source>
        <translation>
            <numerusform>Der Prozess ist während eines Aufrufs abgestürzt, dessen Ergebnis verloren ist. Der Speicher enthält %n Eintrag.</numerusform>
            <numerusform>Der Prozess ist während eines Aufrufs abgestürzt, dessen Ergebnis verloren ist. Der Speicher enthält %n Einträge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The process crashed, and all that was not committed is lost. The store holds %n entry(s).</source>
        <translation>
            <numerusform>Der Prozess ist abgestürzt; alles nicht Festgeschriebene ist verloren. Der Speicher enthält %n Eintrag.</numerusform>
            <numerusform>Der Prozess ist abgestürzt; alles nicht Festgeschriebene ist verloren. Der Speicher enthält %n Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store will refuse the next commit, as a full disk would.</source>
        <translation>Der Speicher wird den nächsten Commit verweigern, wie bei einer vollen Festplatte.</translation>
    </message>
    <message>
        <source>The clock now reads %1 ms.</source>
        <translation>Die Uhr zeigt jetzt %1 ms.</translation>
    </message>
    <message numerus="yes">
        <source>A new process starts with nothing but the %n stored entry(s). It checks each one before it does anything else.</source>
        <translation>
            <numerusform>Ein neuer Prozess startet mit nur %n gespeichertem Eintrag. Er prüft ihn, bevor er etwas anderes tut.</numerusform>
            <numerusform>Ein neuer Prozess startet mit nichts als den %n gespeicherten Einträgen. Er prüft jeden, bevor er etwas anderes tut.</numerusform>
        </translation>
    </message>
    <message>
        <source>An injected fault never fired, because the run did not come to its place: %1.</source>
        <translation>Eine eingeplante Störung trat nie ein, weil der Lauf ihre Stelle nicht erreichte: %1.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>The run returned: %1</source>
        <translation>Der Lauf lieferte: %1</translation>
    </message>
    <message>
        <source>The stored outcome was replayed, and nothing was called.</source>
        <translation>Der gespeicherte Ausgang wurde wiedergegeben und nichts aufgerufen.</translation>
    </message>
    <message>
        <source>The run stopped with no outcome.</source>
        <translation>Der Lauf stoppte ohne Ausgang.</translation>
    </message>
    <message>
        <source>Only the committed entries survive the crash.</source>
        <translation>Nur die festgeschriebenen Einträge überstehen den Absturz.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>That file is in use as an input, and inputs are never written over. Choose another name.</source>
        <translation>Diese Datei dient als Eingabe, und Eingaben werden nie überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>That file is part of a workspace or another database. Choose another name.</source>
        <translation>Diese Datei gehört zu einem Arbeitsbereich oder einer anderen Datenbank. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>That name is not UTF-8. Choose another.</source>
        <translation>Dieser Name ist kein UTF-8. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>That is not an ordinary file. Choose another name.</source>
        <translation>Das ist keine gewöhnliche Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>Der Zielordner existiert nicht.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Schreiben nicht möglich: %1.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Entry %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 spent</source>
        <translation>%1 verbraucht</translation>
    </message>
    <message>
        <source>%1, unverified</source>
        <translation>%1, unbestätigt</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Ausgesetzt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Not readable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Resumable</source>
        <translation>Fortsetzbar</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Ungewiss</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Ungeklärt</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sound, %n note(s)</source>
        <translation>
            <numerusform>Intakt, %n Hinweis</numerusform>
            <numerusform>Intakt, %n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>Not checked. %1</source>
        <translation>Nicht geprüft. %1</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>No check shows who wrote a journal, or that it is the newest generation.</source>
        <translation>Keine Prüfung zeigt, wer ein Journal geschrieben hat oder ob es die neueste Generation ist.</translation>
    </message>
    <message>
        <source>%1 reserved of %2</source>
        <translation>%1 von %2 reserviert</translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation>%1 reserviert</translation>
    </message>
    <message>
        <source>%1 reported</source>
        <translation>%1 gemeldet</translation>
    </message>
    <message numerus="yes">
        <source>unknown for %n attempt(s)</source>
        <translation>
            <numerusform>bei %n Versuch unbekannt</numerusform>
            <numerusform>bei %n Versuchen unbekannt</numerusform>
        </translation>
    </message>
    <message>
        <source>Unreadable entry</source>
        <translation>Unlesbarer Eintrag</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>Fortsetzung %1</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Outside a turn</source>
        <translation>Außerhalb einer Runde</translation>
    </message>
    <message>
        <source>Turn %1, attempt %2</source>
        <translation>Runde %1, Versuch %2</translation>
    </message>
    <message>
        <source>Turn %1, resumed</source>
        <translation>Runde %1, fortgesetzt</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) run and paid for again</source>
        <translation>
            <numerusform>%n Phase erneut ausgeführt und bezahlt</numerusform>
            <numerusform>%n Phasen erneut ausgeführt und bezahlt</numerusform>
        </translation>
    </message>
    <message>
        <source>last: %1</source>
        <translation>zuletzt: %1</translation>
    </message>
</context>
<context>
    <name>Payload</name>
    <message numerus="yes">
        <source>Payload, %n byte(s)</source>
        <translation>
            <numerusform>Nutzdaten, %n Byte</numerusform>
            <numerusform>Nutzdaten, %n Bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The entry itself, %n byte(s)</source>
        <translation>
            <numerusform>Der Eintrag selbst, %n Byte</numerusform>
            <numerusform>Der Eintrag selbst, %n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Die ganze Datei</translation>
    </message>
    <message>
        <source>%1; not UTF-8</source>
        <translation>%1; kein UTF-8</translation>
    </message>
    <message>
        <source>%1; nested too deep to lay out</source>
        <translation>%1; zum Formatieren zu tief verschachtelt</translation>
    </message>
    <message>
        <source>%1; not JSON</source>
        <translation>%1; kein JSON</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>Three turns, then complete</source>
        <translation>Drei Runden, dann fertig</translation>
    </message>
    <message>
        <source>A support agent looks up an order, checks the policy and refunds it. Every turn passes through every stage.</source>
        <translation>Ein Support-Agent schlägt eine Bestellung nach, prüft die Richtlinie und erstattet den Betrag. Jede Runde durchläuft jede Phase.</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>An expense needs a manager&apos;s approval, so the agent suspends. That is final: the journal can be replayed, not resumed.</source>
        <translation>Eine Ausgabe muss von einer Führungskraft genehmigt werden, also setzt der Agent aus. Das ist endgültig: Das Journal lässt sich wiedergeben, aber nicht fortsetzen.</translation>
    </message>
    <message>
        <source>The agent gives up</source>
        <translation>Der Agent gibt auf</translation>
    </message>
    <message>
        <source>No flight fits the request. Nothing breaks, but the reducer itself chooses to fail.</source>
        <translation>Kein Flug passt zur Anfrage. Nichts geht kaputt, aber der Reducer selbst entscheidet sich für das Scheitern.</translation>
    </message>
    <message>
        <source>1 Before the turn opens</source>
        <translation>1 Vor Rundenbeginn</translation>
    </message>
    <message>
        <source>Cancelled between turns. The run stops with no outcome, and Resume carries on.</source>
        <translation>Zwischen zwei Runden abgebrochen. Der Lauf stoppt ohne Ausgang, und „Fortsetzen“ macht weiter.</translation>
    </message>
    <message>
        <source>2 Before the request</source>
        <translation>2 Vor der Anfrage</translation>
    </message>
    <message>
        <source>Cancelled just after a turn opens. Nothing is spent on it, but the open turn means that no run can continue.</source>
        <translation>Kurz nach Beginn einer Runde abgebrochen. Sie verbraucht nichts, doch wegen der offenen Runde kann kein Lauf fortsetzen.</translation>
    </message>
    <message>
        <source>3 Before the model call</source>
        <translation>3 Vor dem Modellaufruf</translation>
    </message>
    <message>
        <source>Cancelled after the intent is stored. The model is never called, yet the reservation stays spent.</source>
        <translation>Nach dem Speichern der Absicht abgebrochen. Das Modell wird nie aufgerufen, doch die Reservierung bleibt verbraucht.</translation>
    </message>
    <message>
        <source>4 Before authorization</source>
        <translation>4 Vor der Freigabe</translation>
    </message>
    <message>
        <source>Cancelled once the model has proposed a refund. The gate is never asked, and no money moves.</source>
        <translation>Abgebrochen, nachdem das Modell eine Erstattung vorgeschlagen hat. Das Gate wird nie gefragt, und es fließt kein Geld.</translation>
    </message>
    <message>
        <source>5 Before the effect</source>
        <translation>5 Vor dem Effekt</translation>
    </message>
    <message>
        <source>Cancelled at the last moment. The deletion is authorized and its intent stored, but it never runs.</source>
        <translation>Im letzten Moment abgebrochen. Das Löschen ist freigegeben und die Absicht gespeichert, doch es wird nie ausgeführt.</translation>
    </message>
    <message>
        <source>Crash between turns</source>
        <translation>Absturz zwischen Runden</translation>
    </message>
    <message>
        <source>The process dies after turn 1. Resume checks the kept entries and finishes without repeating a call; then try Replay.</source>
        <translation>Der Prozess stürzt nach Runde 1 ab. „Fortsetzen“ prüft die erhaltenen Einträge und kommt zum Ende, ohne einen Aufruf zu wiederholen; probieren Sie danach „Wiedergabe“.</translation>
    </message>
    <message>
        <source>Crash with a call in flight</source>
        <translation>Absturz im Aufruf</translation>
    </message>
    <message>
        <source>The process dies while the model is answering. Resume is refused, because nobody knows whether the call happened.</source>
        <translation>Der Prozess stürzt ab, während das Modell antwortet. Das Fortsetzen wird verweigert, weil niemand weiß, ob der Aufruf stattfand.</translation>
    </message>
    <message>
        <source>Crash during a payment</source>
        <translation>Absturz beim Bezahlen</translation>
    </message>
    <message>
        <source>The process dies while a tool is paying an invoice. Resume is refused, so it cannot be paid twice.</source>
        <translation>Der Prozess stürzt ab, während ein Werkzeug eine Rechnung bezahlt. Das Fortsetzen wird verweigert, damit sie nicht doppelt bezahlt wird.</translation>
    </message>
    <message>
        <source>The store refuses a write</source>
        <translation>Schreiben verweigert</translation>
    </message>
    <message>
        <source>The disk fills up just as an intent is written. With no stored intent, the model is not called.</source>
        <translation>Die Festplatte läuft voll, gerade als eine Absicht geschrieben wird. Ohne gespeicherte Absicht wird das Modell nicht aufgerufen.</translation>
    </message>
    <message>
        <source>Ceiling reached</source>
        <translation>Obergrenze erreicht</translation>
    </message>
    <message>
        <source>A research agent keeps searching until the ledger cannot cover another call.</source>
        <translation>Ein Recherche-Agent sucht weiter, bis das Budgetkonto keinen Aufruf mehr deckt.</translation>
    </message>
    <message>
        <source>Late response</source>
        <translation>Verspätete Antwort</translation>
    </message>
    <message>
        <source>The deadline passes while the model is answering. The reply is thrown away, but still paid for.</source>
        <translation>Die Frist läuft ab, während das Modell antwortet. Die Antwort wird verworfen, aber trotzdem bezahlt.</translation>
    </message>
    <message>
        <source>A deadline survives a crash</source>
        <translation>Frist übersteht Absturz</translation>
    </message>
    <message>
        <source>The deadline is an instant, not a duration. After the crash, Resume gets no extra time.</source>
        <translation>Die Frist ist ein Zeitpunkt, keine Dauer. Nach dem Absturz gibt es beim Fortsetzen keine zusätzliche Zeit.</translation>
    </message>
    <message>
        <source>Out of turns</source>
        <translation>Keine Runde mehr</translation>
    </message>
    <message>
        <source>A coding agent reruns the same failing test until it reaches its limit of turns.</source>
        <translation>Ein Programmier-Agent wiederholt denselben fehlschlagenden Test, bis er sein Rundenlimit erreicht.</translation>
    </message>
    <message>
        <source>Provider timeout</source>
        <translation>Timeout beim Anbieter</translation>
    </message>
    <message>
        <source>The provider stops answering part-way. The journal keeps a tag and a byte count.</source>
        <translation>Der Anbieter verstummt mitten in der Antwort. Das Journal behält eine Kennung und die Zahl der Bytes.</translation>
    </message>
    <message>
        <source>Provider over capacity</source>
        <translation>Anbieter überlastet</translation>
    </message>
    <message>
        <source>The provider turns the call away. This kernel never retries, and the reservation stays spent.</source>
        <translation>Der Anbieter weist den Aufruf ab. Dieser Kernel macht nie einen Neuversuch, und die Reservierung bleibt verbraucht.</translation>
    </message>
    <message>
        <source>Provider error</source>
        <translation>Anbieterfehler</translation>
    </message>
    <message>
        <source>The provider reports an error. Its wording never reaches the journal.</source>
        <translation>Der Anbieter meldet einen Fehler. Dessen Wortlaut gelangt nie ins Journal.</translation>
    </message>
    <message>
        <source>The provider refuses</source>
        <translation>Der Anbieter lehnt ab</translation>
    </message>
    <message>
        <source>The provider declines the very first request.</source>
        <translation>Der Anbieter lehnt schon die erste Anfrage ab.</translation>
    </message>
    <message>
        <source>Oversized response</source>
        <translation>Zu große Antwort</translation>
    </message>
    <message>
        <source>The reply is longer than the cap, so it fails before anything stores or decodes it.</source>
        <translation>Die Antwort überschreitet die Höchstlänge und schlägt fehl, bevor sie gespeichert oder dekodiert wird.</translation>
    </message>
    <message>
        <source>Undecodable reply</source>
        <translation>Antwort undekodierbar</translation>
    </message>
    <message>
        <source>The model answers in prose. The reply is stored, but never becomes a proposal.</source>
        <translation>Das Modell antwortet in Fließtext. Die Antwort wird gespeichert, aber nie zu einem Vorschlag.</translation>
    </message>
    <message>
        <source>The gate refuses</source>
        <translation>Das Gate lehnt ab</translation>
    </message>
    <message>
        <source>The model proposes dropping a production table, and the gate says no.</source>
        <translation>Das Modell schlägt vor, eine Produktionstabelle zu löschen, und das Gate sagt Nein.</translation>
    </message>
    <message>
        <source>The tool fails</source>
        <translation>Werkzeug schlägt fehl</translation>
    </message>
    <message>
        <source>An authorized deployment fails its health check.</source>
        <translation>Ein freigegebenes Deployment besteht seine Funktionsprüfung nicht.</translation>
    </message>
    <message>
        <source>Schema drift</source>
        <translation>Schema-Abweichung</translation>
    </message>
    <message>
        <source>The decoder speaks another grammar than the seed names. The run is refused before anything happens.</source>
        <translation>Der Decoder spricht eine andere Grammatik, als der Seed nennt. Der Lauf wird verweigert, bevor etwas geschieht.</translation>
    </message>
    <message>
        <source>Streamed and checkpointed</source>
        <translation>Stream mit Checkpoints</translation>
    </message>
    <message>
        <source>Each reply streams in and is decoded as it comes. The agent&apos;s stages are declared by the scenario, not compiled.</source>
        <translation>Jede Antwort kommt als Stream und wird beim Eintreffen dekodiert. Die Phasen des Agenten sind im Szenario deklariert, nicht kompiliert.</translation>
    </message>
    <message>
        <source>Usage above its quote</source>
        <translation>Teurer als veranschlagt</translation>
    </message>
    <message>
        <source>The first call costs far more than was quoted. Nothing is undone, but the policy then refuses the third. See the Policy tab.</source>
        <translation>Der erste Aufruf kostet weit mehr als veranschlagt. Nichts wird rückgängig gemacht, doch die Richtlinie verweigert dann den dritten. Siehe Tab „Richtlinie“.</translation>
    </message>
    <message>
        <source>Without a journal</source>
        <translation>Ohne Journal</translation>
    </message>
    <message>
        <source>The bound form runs in memory and stores nothing. See the Evidence tab for all that is left of it.</source>
        <translation>Die gebundene Form läuft im Arbeitsspeicher und speichert nichts. Was von ihr bleibt, zeigt der Tab „Nachweis“.</translation>
    </message>
    <message>
        <source>A policy in memory</source>
        <translation>Flüchtige Richtlinie</translation>
    </message>
    <message>
        <source>A policy allows two calls, and the agent wants three. Nothing is stored, so Resume is refused by the durable entry.</source>
        <translation>Eine Richtlinie erlaubt zwei Aufrufe, der Agent will drei. Nichts wird gespeichert, daher verweigert der dauerhafte Einstiegspunkt das Fortsetzen.</translation>
    </message>
    <message>
        <source>Asked again</source>
        <translation>Erneut gefragt</translation>
    </message>
    <message>
        <source>The first reply is prose. It is stored and refused, and a second attempt is paid for.</source>
        <translation>Die erste Antwort ist Fließtext. Sie wird gespeichert und abgelehnt, und ein zweiter Versuch wird bezahlt.</translation>
    </message>
    <message>
        <source>Resumed within a turn</source>
        <translation>In der Runde fortgesetzt</translation>
    </message>
    <message>
        <source>The process dies after a reply is stored. Resume runs the stages again on the stored replies, and calls only what is left.</source>
        <translation>Der Prozess stürzt ab, nachdem eine Antwort gespeichert ist. „Fortsetzen“ führt die Phasen mit den gespeicherten Antworten erneut aus und ruft nur auf, was noch fehlt.</translation>
    </message>
    <message>
        <source>Cancelled in mid-stream</source>
        <translation>Abbruch im Stream</translation>
    </message>
    <message>
        <source>Half of a reply has arrived when the run is cancelled. It is never acted on, and stays paid for.</source>
        <translation>Beim Abbruch des Laufs ist eine Antwort zur Hälfte da. Sie wird nie umgesetzt und bleibt bezahlt.</translation>
    </message>
    <message>
        <source>A stream leaves the schema</source>
        <translation>Stream verlässt Schema</translation>
    </message>
    <message>
        <source>The model answers in prose, and is cut off after its first chunk.</source>
        <translation>Das Modell antwortet in Fließtext und wird nach dem ersten Teilstück unterbrochen.</translation>
    </message>
    <message>
        <source>A settlement disagrees</source>
        <translation>Endmeldung weicht ab</translation>
    </message>
    <message>
        <source>The adapter streams one reply and settles with another. Neither reaches an effect.</source>
        <translation>Der Adapter streamt eine Antwort und nennt in der Endmeldung eine andere. Keine führt zu einem Effekt.</translation>
    </message>
    <message>
        <source>An unregistered tool</source>
        <translation>Unregistriertes Werkzeug</translation>
    </message>
    <message>
        <source>The gate says yes, but the operation is not in the deployed registry.</source>
        <translation>Das Gate sagt Ja, aber die Operation steht nicht im Register des Deployments.</translation>
    </message>
    <message>
        <source>Resumed too late</source>
        <translation>Zu spät fortgesetzt</translation>
    </message>
    <message>
        <source>The process dies between turns, and comes back after the deadline. Resume is refused.</source>
        <translation>Der Prozess stürzt zwischen zwei Runden ab und kehrt nach Ablauf der Frist zurück. Das Fortsetzen wird verweigert.</translation>
    </message>
    <message>
        <source>Another&apos;s capability</source>
        <translation>Fremde Berechtigung</translation>
    </message>
    <message>
        <source>The host hands over the capability of another binding. The run is refused before any adapter is made.</source>
        <translation>Der Host übergibt die Berechtigung einer anderen Bindung. Der Lauf wird verweigert, bevor ein Adapter erzeugt wird.</translation>
    </message>
    <message>
        <source>Retry, then fail over</source>
        <translation>Neuversuch, dann Failover</translation>
    </message>
    <message>
        <source>The first provider is busy twice, so the second is asked. All three attempts stay paid for.</source>
        <translation>Der erste Anbieter ist zweimal ausgelastet, also wird der zweite gefragt. Alle drei Versuche bleiben bezahlt.</translation>
    </message>
    <message>
        <source>A timeout is not retried</source>
        <translation>Timeout ohne Neuversuch</translation>
    </message>
    <message>
        <source>The provider stops answering. It may have done the work, so nobody is asked again.</source>
        <translation>Der Anbieter antwortet nicht mehr. Er hat die Arbeit womöglich erledigt, daher wird niemand erneut gefragt.</translation>
    </message>
    <message>
        <source>No provider is left</source>
        <translation>Kein Anbieter mehr</translation>
    </message>
    <message>
        <source>Every attempt is turned away, until the next provider is one that is not authorized.</source>
        <translation>Jeder Versuch wird abgewiesen, bis ein nicht zugelassener Anbieter an der Reihe ist.</translation>
    </message>
    <message>
        <source>Crash between attempts</source>
        <translation>Absturz zwischen Versuchen</translation>
    </message>
    <message>
        <source>The process dies after a safe failure. Resume goes on with the retry, and forgets no charge.</source>
        <translation>Der Prozess stürzt nach einem unbedenklichen Fehlschlag ab. „Fortsetzen“ macht mit dem Neuversuch weiter und vergisst keine Belastung.</translation>
    </message>
    <message>
        <source>Priced in euros</source>
        <translation>Preise in Euro</translation>
    </message>
    <message>
        <source>Each unit of work also reserves money. When it has ended, Hand Over starts a successor.</source>
        <translation>Jede Arbeitseinheit reserviert auch Geld. Nach dem Ende startet „An neuen Vorgang übergeben“ einen Nachfolger.</translation>
    </message>
    <message>
        <source>Out of money</source>
        <translation>Kein Geld mehr</translation>
    </message>
    <message>
        <source>There are units left, but the money cannot cover a third call.</source>
        <translation>Es sind noch Einheiten übrig, aber das Geld deckt keinen dritten Aufruf.</translation>
    </message>
    <message>
        <source>A priced successor</source>
        <translation>Bepreister Nachfolger</translation>
    </message>
    <message>
        <source>It takes over from “Priced in euros”, whose spending still counts against the ceiling.</source>
        <translation>Er übernimmt von „Preise in Euro“, dessen Ausgaben weiter auf die Obergrenze angerechnet werden.</translation>
    </message>
    <message>
        <source>Migrated after a suspend</source>
        <translation>Ausgesetzt, dann migriert</translation>
    </message>
    <message>
        <source>A new program takes over the state of “Suspend”, and what that spent is still charged.</source>
        <translation>Ein neues Programm übernimmt den Zustand von „Aussetzen“; was dort verbraucht wurde, bleibt angerechnet.</translation>
    </message>
    <message>
        <source>A policy for the kernel</source>
        <translation>Richtlinie für den Kernel</translation>
    </message>
    <message>
        <source>The deployment allows fewer tokens than the source does, and the third turn would pass them.</source>
        <translation>Das Deployment erlaubt weniger Tokens als die Quelle, und die dritte Runde würde sie überschreiten.</translation>
    </message>
    <message>
        <source>The interaction grammar</source>
        <translation>Interaktionsgrammatik</translation>
    </message>
    <message>
        <source>The kernel decodes replies with a schema. The second is JSON, but not of that schema.</source>
        <translation>Der Kernel dekodiert Antworten mit einem Schema. Die zweite ist JSON, entspricht aber nicht diesem Schema.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Cancellation</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Wiederherstellung</translation>
    </message>
    <message>
        <source>Budget and time</source>
        <translation>Budget und Zeit</translation>
    </message>
    <message>
        <source>Model failures</source>
        <translation>Modellausfälle</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Ablehnungen</translation>
    </message>
    <message>
        <source>Source model</source>
        <translation>Quellmodell</translation>
    </message>
    <message>
        <source>Source failures</source>
        <translation>Quellmodell: Fehlschläge</translation>
    </message>
    <message>
        <source>Retry and failover</source>
        <translation>Neuversuch und Failover</translation>
    </message>
    <message>
        <source>Money, policy, migration</source>
        <translation>Geld, Richtlinie, Migration</translation>
    </message>
    <message>
        <source>Turn opened</source>
        <translation>Runde eröffnet</translation>
    </message>
    <message>
        <source>A turn begins. It names its invocation and keeps a digest of what the agent observed.</source>
        <translation>Eine Runde beginnt. Sie nennt ihren Vorgang und behält einen Hash dessen, was der Agent beobachtet hat.</translation>
    </message>
    <message>
        <source>Request intent</source>
        <translation>Anfrageabsicht</translation>
    </message>
    <message>
        <source>Stored before the model is called. Its reservation stays spent, whatever happens next.</source>
        <translation>Wird vor dem Modellaufruf gespeichert. Die Reservierung bleibt verbraucht, was auch immer folgt.</translation>
    </message>
    <message>
        <source>Response recorded</source>
        <translation>Antwort erfasst</translation>
    </message>
    <message>
        <source>The model&apos;s reply, stored whole before anything decodes it.</source>
        <translation>Die Antwort des Modells, vor jedem Dekodieren vollständig gespeichert.</translation>
    </message>
    <message>
        <source>Response failed</source>
        <translation>Antwort gescheitert</translation>
    </message>
    <message>
        <source>The request got no usable reply, or was never sent. Only a tag and a byte count are kept.</source>
        <translation>Die Anfrage erhielt keine brauchbare Antwort oder wurde nie gesendet. Nur eine Kennung und die Zahl der Bytes werden behalten.</translation>
    </message>
    <message>
        <source>Proposal admitted</source>
        <translation>Vorschlag angenommen</translation>
    </message>
    <message>
        <source>The reply decoded into a proposal. The gate and the effect see this, never the raw reply.</source>
        <translation>Die Antwort wurde zu einem Vorschlag dekodiert. Gate und Effekt sehen nur ihn, nie die rohe Antwort.</translation>
    </message>
    <message>
        <source>Proposal refused</source>
        <translation>Vorschlag abgelehnt</translation>
    </message>
    <message>
        <source>The reply did not become a proposal, so nothing acted on it.</source>
        <translation>Aus der Antwort wurde kein Vorschlag, daher wurde sie nicht umgesetzt.</translation>
    </message>
    <message>
        <source>Authorization consumed</source>
        <translation>Freigabe eingelöst</translation>
    </message>
    <message>
        <source>The gate allowed the proposal, for this turn only. The entry records a grant and cannot give one.</source>
        <translation>Das Gate hat den Vorschlag erlaubt, nur für diese Runde. Der Eintrag hält eine Freigabe fest und kann selbst keine erteilen.</translation>
    </message>
    <message>
        <source>Authorization refused</source>
        <translation>Freigabe verweigert</translation>
    </message>
    <message>
        <source>The proposal got no grant, so no effect may follow.</source>
        <translation>Der Vorschlag erhielt keine Freigabe, daher darf kein Effekt folgen.</translation>
    </message>
    <message>
        <source>Effect intent</source>
        <translation>Effektabsicht</translation>
    </message>
    <message>
        <source>Stored before a tool is called. With no result after it, the tool may or may not have run.</source>
        <translation>Wird vor dem Werkzeugaufruf gespeichert. Folgt kein Ergebnis, ist offen, ob das Werkzeug lief.</translation>
    </message>
    <message>
        <source>Effect observed</source>
        <translation>Effekt beobachtet</translation>
    </message>
    <message>
        <source>The tool ran. Only a digest of its result is kept.</source>
        <translation>Das Werkzeug lief. Von seinem Ergebnis wird nur ein Hash behalten.</translation>
    </message>
    <message>
        <source>Effect failed</source>
        <translation>Effekt gescheitert</translation>
    </message>
    <message>
        <source>The tool failed, or was stopped before it was called.</source>
        <translation>Das Werkzeug schlug fehl oder wurde vor dem Aufruf gestoppt.</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>How the turn ended. A run can resume only after “continue”.</source>
        <translation>Wie die Runde endete. Ein Lauf lässt sich nur nach „continue“ fortsetzen.</translation>
    </message>
    <message>
        <source>Terminal outcome</source>
        <translation>Endgültiger Ausgang</translation>
    </message>
    <message>
        <source>The invocation is over. This repeats the last transition, and nothing may follow it.</source>
        <translation>Der Vorgang ist beendet. Dieser Eintrag wiederholt den letzten Übergang, und nichts darf ihm folgen.</translation>
    </message>
    <message>
        <source>O</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>Beobachtung</translation>
    </message>
    <message>
        <source>I</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>R</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Modellantwort</translation>
    </message>
    <message>
        <source>P</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>A</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Authorization</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>T</source>
        <translation>Ü</translation>
    </message>
    <message>
        <source>Invocation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Observation digest</source>
        <translation>Beobachtungs-Hash</translation>
    </message>
    <message>
        <source>Request digest</source>
        <translation>Anfrage-Hash</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Response digest</source>
        <translation>Antwort-Hash</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Attempted bytes</source>
        <translation>Versuchte Bytes</translation>
    </message>
    <message>
        <source>Proposal digest</source>
        <translation>Vorschlags-Hash</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Grant digest</source>
        <translation>Freigabe-Hash</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Carrier digest</source>
        <translation>Träger-Hash</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Counts commits.</source>
        <translation>Zählt die Commits.</translation>
    </message>
    <message>
        <source>Stored chain</source>
        <translation>Gespeicherte Kette</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Model calls</source>
        <translation>Modellaufrufe</translation>
    </message>
    <message>
        <source>Replies stored. A failed call is not one.</source>
        <translation>Gespeicherte Antworten. Ein fehlgeschlagener Aufruf zählt nicht.</translation>
    </message>
    <message>
        <source>Includes requests never sent, such as one the budget refused.</source>
        <translation>Umfasst auch nie gesendete Anfragen, etwa eine, die am Budget scheiterte.</translation>
    </message>
    <message>
        <source>Effect calls</source>
        <translation>Effektaufrufe</translation>
    </message>
    <message>
        <source>Effect intents, even one cancelled before it ran.</source>
        <translation>Effektabsichten, auch vor der Ausführung abgebrochene.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Order of entries</source>
        <translation>Reihenfolge der Einträge</translation>
    </message>
    <message>
        <source>Not every entry could be read.</source>
        <translation>Nicht jeder Eintrag war lesbar.</translation>
    </message>
    <message>
        <source>Digests of stored content</source>
        <translation>Hashes gespeicherter Inhalte</translation>
    </message>
    <message>
        <source>Only a whole envelope has a chain to compare with.</source>
        <translation>Nur ein vollständiger Umschlag hat eine Kette zum Vergleichen.</translation>
    </message>
    <message>
        <source>One identity throughout</source>
        <translation>Durchgehend eine Identität</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>replays</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Recovery returns the stored outcome and calls nothing.</source>
        <translation>Die Wiederherstellung liefert den gespeicherten Ausgang und ruft nichts auf.</translation>
    </message>
    <message>
        <source>resumes</source>
        <translation>setzt fort</translation>
    </message>
    <message>
        <source>Recovery rebuilds the ledger and goes on with the next turn.</source>
        <translation>Die Wiederherstellung baut das Budgetkonto neu auf und macht mit der nächsten Runde weiter.</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>ungewiss</translation>
    </message>
    <message>
        <source>Recovery refuses: the model may have been called, and the kernel never guesses.</source>
        <translation>Die Wiederherstellung wird verweigert: Das Modell wurde womöglich aufgerufen, und der Kernel rät nie.</translation>
    </message>
    <message>
        <source>unresolved</source>
        <translation>ungeklärt</translation>
    </message>
    <message>
        <source>Recovery refuses: a run can go on only from the end of a turn.</source>
        <translation>Die Wiederherstellung wird verweigert: Ein Lauf kann nur am Ende einer Runde fortsetzen.</translation>
    </message>
    <message>
        <source>not vouched for</source>
        <translation>ohne Gewähr</translation>
    </message>
    <message>
        <source>The journal is broken at or before this entry, so nothing here can be trusted.</source>
        <translation>Das Journal ist bei oder vor diesem Eintrag fehlerhaft, daher ist hier nichts verlässlich.</translation>
    </message>
    <message>
        <source>the provider did not answer in time</source>
        <translation>der Anbieter antwortete nicht rechtzeitig</translation>
    </message>
    <message>
        <source>The model call timed out in turn {turn}</source>
        <translation>Timeout beim Modellaufruf in Runde {turn}</translation>
    </message>
    <message>
        <source>cancellation point 3, or the provider&apos;s own report</source>
        <translation>Abbruchpunkt 3 oder Meldung des Anbieters selbst</translation>
    </message>
    <message>
        <source>Cancelled in turn {turn}, at the model call</source>
        <translation>In Runde {turn} abgebrochen, beim Modellaufruf</translation>
    </message>
    <message>
        <source>the provider had no capacity</source>
        <translation>der Anbieter hatte keine Kapazität</translation>
    </message>
    <message>
        <source>The provider had no capacity in turn {turn}</source>
        <translation>Der Anbieter hatte in Runde {turn} keine Kapazität</translation>
    </message>
    <message>
        <source>the provider reported an error</source>
        <translation>der Anbieter meldete einen Fehler</translation>
    </message>
    <message>
        <source>The provider reported an error in turn {turn}</source>
        <translation>Der Anbieter meldete in Runde {turn} einen Fehler</translation>
    </message>
    <message>
        <source>the reply was broken or too long</source>
        <translation>die Antwort war fehlerhaft oder zu lang</translation>
    </message>
    <message>
        <source>The model&apos;s reply in turn {turn} was broken or too long</source>
        <translation>Die Antwort des Modells in Runde {turn} war fehlerhaft oder zu lang</translation>
    </message>
    <message>
        <source>the provider refused the request</source>
        <translation>der Anbieter lehnte die Anfrage ab</translation>
    </message>
    <message>
        <source>The provider refused the request in turn {turn}</source>
        <translation>Der Anbieter lehnte die Anfrage in Runde {turn} ab</translation>
    </message>
    <message>
        <source>the model was never called</source>
        <translation>das Modell wurde nie aufgerufen</translation>
    </message>
    <message>
        <source>The budget could not cover turn {turn}</source>
        <translation>Das Budget reichte nicht für Runde {turn}</translation>
    </message>
    <message>
        <source>Turn {turn} asked to reserve a negative amount</source>
        <translation>Runde {turn} wollte einen negativen Betrag reservieren</translation>
    </message>
    <message>
        <source>no reply is kept after the deadline</source>
        <translation>nach Ablauf der Frist wird keine Antwort behalten</translation>
    </message>
    <message>
        <source>The deadline passed in turn {turn}, before a reply was stored</source>
        <translation>Die Frist lief in Runde {turn} ab, bevor eine Antwort gespeichert war</translation>
    </message>
    <message>
        <source>no reply was stored</source>
        <translation>keine Antwort wurde gespeichert</translation>
    </message>
    <message>
        <source>The request in turn {turn} failed with “{reason}”</source>
        <translation>Die Anfrage in Runde {turn} schlug mit „{reason}“ fehl</translation>
    </message>
    <message>
        <source>the reply was never decoded</source>
        <translation>die Antwort wurde nie dekodiert</translation>
    </message>
    <message>
        <source>The deadline passed in turn {turn}, before the reply was decoded</source>
        <translation>Die Frist lief in Runde {turn} ab, bevor die Antwort dekodiert war</translation>
    </message>
    <message>
        <source>the fixture decoder wants a JSON object that starts with the turn</source>
        <translation>der Test-Decoder erwartet ein JSON-Objekt, das mit der Runde beginnt</translation>
    </message>
    <message>
        <source>The reply in turn {turn} could not be decoded: “shape_mismatch”. The fixture decoder wants a JSON object that starts with the turn</source>
        <translation>Die Antwort in Runde {turn} ließ sich nicht dekodieren: „shape_mismatch“. Der Test-Decoder erwartet ein JSON-Objekt, das mit der Runde beginnt</translation>
    </message>
    <message>
        <source>The money ceiling could not cover turn {turn}</source>
        <translation>Die Geldobergrenze reichte nicht für Runde {turn}</translation>
    </message>
    <message>
        <source>the decoder refused the reply</source>
        <translation>der Decoder lehnte die Antwort ab</translation>
    </message>
    <message>
        <source>The reply in turn {turn} could not be decoded: “{reason}”</source>
        <translation>Die Antwort in Runde {turn} ließ sich nicht dekodieren: „{reason}“</translation>
    </message>
    <message>
        <source>cancellation point 4, the gate was never called</source>
        <translation>Abbruchpunkt 4, das Gate wurde nie aufgerufen</translation>
    </message>
    <message>
        <source>Cancelled in turn {turn}, before authorization</source>
        <translation>In Runde {turn} abgebrochen, vor der Freigabe</translation>
    </message>
    <message>
        <source>the gate was never called</source>
        <translation>das Gate wurde nie aufgerufen</translation>
    </message>
    <message>
        <source>The deadline passed in turn {turn}, before authorization</source>
        <translation>Die Frist lief in Runde {turn} ab, vor der Freigabe</translation>
    </message>
    <message>
        <source>the gate said no</source>
        <translation>das Gate sagte Nein</translation>
    </message>
    <message>
        <source>The gate refused the proposal in turn {turn}: “{reason}”</source>
        <translation>Das Gate lehnte den Vorschlag in Runde {turn} ab: „{reason}“</translation>
    </message>
    <message>
        <source>cancellation point 5, the tool was never called</source>
        <translation>Abbruchpunkt 5, das Werkzeug wurde nie aufgerufen</translation>
    </message>
    <message>
        <source>Cancelled in turn {turn}, before the effect</source>
        <translation>In Runde {turn} abgebrochen, vor dem Effekt</translation>
    </message>
    <message>
        <source>the tool was never called</source>
        <translation>das Werkzeug wurde nie aufgerufen</translation>
    </message>
    <message>
        <source>The deadline passed in turn {turn}, before the effect</source>
        <translation>Die Frist lief in Runde {turn} ab, vor dem Effekt</translation>
    </message>
    <message>
        <source>the tool failed</source>
        <translation>das Werkzeug schlug fehl</translation>
    </message>
    <message>
        <source>The tool failed in turn {turn}: “{reason}”</source>
        <translation>Das Werkzeug schlug in Runde {turn} fehl: „{reason}“</translation>
    </message>
    <message>
        <source>A {found} entry follows the outcome. Nothing may.</source>
        <translation>Auf den Ausgang folgt ein Eintrag der Art {found}. Dort darf nichts mehr folgen.</translation>
    </message>
    <message>
        <source>Found {found} where the order calls for {expected}. An entry is missing or out of place.</source>
        <translation>Hier steht {found}, wo die Reihenfolge {expected} verlangt. Ein Eintrag fehlt oder steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>This turn belongs to another invocation: it names {found}, not {expected}.</source>
        <translation>Diese Runde gehört zu einem anderen Vorgang: Sie nennt {found} statt {expected}.</translation>
    </message>
    <message>
        <source>Turn {found} opens where turn {expected} should.</source>
        <translation>Runde {found} beginnt, wo Runde {expected} beginnen müsste.</translation>
    </message>
    <message>
        <source>This entry says turn {found}, but it stands in turn {expected}.</source>
        <translation>Dieser Eintrag nennt Runde {found}, steht aber in Runde {expected}.</translation>
    </message>
    <message>
        <source>This result is for operation “{found}”, but the open intent is for “{expected}”.</source>
        <translation>Dieses Ergebnis gehört zur Operation „{found}“, die offene Absicht aber zu „{expected}“.</translation>
    </message>
    <message>
        <source>The outcome&apos;s {key} is {found}, but its transition has {expected}. They must agree.</source>
        <translation>Im Ausgang hat {key} den Wert {found}, im Übergang aber {expected}. Beide müssen übereinstimmen.</translation>
    </message>
    <message>
        <source>An effect follows the failure in entry {expected}. After a failure, a turn may only end.</source>
        <translation>Auf den Fehlschlag in Eintrag {expected} folgt ein Effekt. Nach einem Fehlschlag darf eine Runde nur noch enden.</translation>
    </message>
    <message>
        <source>The turn ends in “{found}” despite the failure in entry {expected}. It must end in “fail”.</source>
        <translation>Die Runde endet mit „{found}“, trotz des Fehlschlags in Eintrag {expected}. Sie muss mit „fail“ enden.</translation>
    </message>
    <message>
        <source>The reply does not match its digest: it hashes to {expected}, but the entry says {found}.</source>
        <translation>Die Antwort passt nicht zu ihrem Hash: Sie ergibt {expected}, der Eintrag nennt aber {found}.</translation>
    </message>
    <message>
        <source>This grant was already used in entry {expected}. A grant serves one turn.</source>
        <translation>Diese Freigabe wurde schon in Eintrag {expected} verwendet. Eine Freigabe gilt für eine Runde.</translation>
    </message>
    <message>
        <source>The reservation is {found}. A negative one would refund budget, and nothing is ever refunded.</source>
        <translation>Die Reservierung beträgt {found}. Eine negative würde Budget erstatten, und erstattet wird nie etwas.</translation>
    </message>
    <message>
        <source>The run goes on after the failure in entry {expected}. The kernel would have ended it there.</source>
        <translation>Der Lauf geht nach dem Fehlschlag in Eintrag {expected} weiter. Der Kernel hätte ihn dort beendet.</translation>
    </message>
    <message>
        <source>{key} should follow from the journal itself and be {expected}, but it is {found}.</source>
        <translation>{key} müsste sich aus dem Journal selbst ergeben und {expected} sein, ist aber {found}.</translation>
    </message>
    <message>
        <source>“{key}” is empty, so the entry does not say what happened.</source>
        <translation>„{key}“ ist leer, daher sagt der Eintrag nicht, was geschah.</translation>
    </message>
    <message>
        <source>“{found}” is neither a budget refusal nor one of the failure tags: {expected}.</source>
        <translation>„{found}“ ist weder eine Ablehnung wegen des Budgets noch eine der Fehlschlagkennungen: {expected}.</translation>
    </message>
    <message>
        <source>{key} comes to {found} bytes, which is more than the cap of {expected} allows.</source>
        <translation>{key} umfasst {found} Bytes, mehr als die Höchstlänge von {expected} erlaubt.</translation>
    </message>
    <message>
        <source>The entries do not match the stored chain: they hash to {expected}, but the file says {found}. An entry or the chain was changed. The file keeps only one digest of them all, so it cannot show which.</source>
        <translation>Die Einträge passen nicht zur gespeicherten Kette: Sie ergeben {expected}, die Datei nennt aber {found}. Ein Eintrag oder die Kette wurde geändert. Die Datei enthält nur einen Hash über alle Einträge und kann daher nicht zeigen, welcher es war.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Fuel</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Replays entry</source>
        <translation>Wiedergabe von Eintrag</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Rückmeldung</translation>
    </message>
    <message>
        <source>Attempt digest</source>
        <translation>Versuchs-Hash</translation>
    </message>
    <message>
        <source>Prompt digest</source>
        <translation>Prompt-Hash</translation>
    </message>
    <message>
        <source>Request bytes</source>
        <translation>Anfrage-Bytes</translation>
    </message>
    <message>
        <source>Reserved units</source>
        <translation>Reservierte Einheiten</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>Längste Antwort</translation>
    </message>
    <message>
        <source>Reported tokens</source>
        <translation>Gemeldete Tokens</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Evidence digest</source>
        <translation>Nachweis-Hash</translation>
    </message>
    <message>
        <source>Model units</source>
        <translation>Modelleinheiten</translation>
    </message>
    <message>
        <source>Stage fuel</source>
        <translation>Phasen-Fuel</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Call number</source>
        <translation>Aufrufnummer</translation>
    </message>
    <message>
        <source>Kind of call</source>
        <translation>Art des Aufrufs</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Input tokens reserved</source>
        <translation>Eingabetokens reserviert</translation>
    </message>
    <message>
        <source>Output tokens reserved</source>
        <translation>Ausgabetokens reserviert</translation>
    </message>
    <message>
        <source>Cost reserved (micros)</source>
        <translation>Kosten reserviert (Mikro)</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Eingabetokens</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabetokens</translation>
    </message>
    <message>
        <source>Cost (micros)</source>
        <translation>Kosten (Mikro)</translation>
    </message>
    <message>
        <source>Money reserved</source>
        <translation>Geld reserviert</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Gebühr</translation>
    </message>
    <message>
        <source>Hand-off digest</source>
        <translation>Übergabe-Hash</translation>
    </message>
    <message>
        <source>State digest</source>
        <translation>Zustands-Hash</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Wartephase</translation>
    </message>
    <message>
        <source>Paid by entry</source>
        <translation>Bezahlt von Eintrag</translation>
    </message>
    <message>
        <source>Checkpoint digest</source>
        <translation>Checkpoint-Hash</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Original entry</source>
        <translation>Originaleintrag</translation>
    </message>
    <message>
        <source>Result digest</source>
        <translation>Ergebnis-Hash</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Last written</source>
        <translation>Zuletzt geschrieben</translation>
    </message>
    <message>
        <source>Resumes</source>
        <translation>Fortsetzungen</translation>
    </message>
    <message>
        <source>A successor&apos;s first turn</source>
        <translation>Erste Nachfolgerrunde</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Input tokens reported</source>
        <translation>Eingabetokens gemeldet</translation>
    </message>
    <message>
        <source>Output tokens reported</source>
        <translation>Ausgabetokens gemeldet</translation>
    </message>
    <message>
        <source>Cost reported (micros)</source>
        <translation>Kosten gemeldet (Mikro)</translation>
    </message>
    <message>
        <source>Attempts that reported nothing are not in it.</source>
        <translation>Versuche ohne Meldung sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Input tokens counted</source>
        <translation>Eingabetokens gezählt</translation>
    </message>
    <message>
        <source>The larger of reserved and reported, for each attempt.</source>
        <translation>Je Versuch der größere Wert aus reserviert und gemeldet.</translation>
    </message>
    <message>
        <source>Output tokens counted</source>
        <translation>Ausgabetokens gezählt</translation>
    </message>
    <message>
        <source>Cost counted (micros)</source>
        <translation>Kosten gezählt (Mikro)</translation>
    </message>
    <message>
        <source>Charges reported</source>
        <translation>Gebühren gemeldet</translation>
    </message>
    <message>
        <source>Reserved, charge unknown</source>
        <translation>Reserviert, Gebühr unbekannt</translation>
    </message>
    <message>
        <source>Charged above reservation</source>
        <translation>Gebühr über Reservierung</translation>
    </message>
    <message>
        <source>Money left</source>
        <translation>Geld übrig</translation>
    </message>
    <message>
        <source>Paid calls so far</source>
        <translation>Bisher bezahlte Aufrufe</translation>
    </message>
    <message>
        <source>Request bytes reserved</source>
        <translation>Anfrage-Bytes reserviert</translation>
    </message>
    <message>
        <source>Reply bytes reserved</source>
        <translation>Antwort-Bytes reserviert</translation>
    </message>
    <message>
        <source>Reply bytes stored</source>
        <translation>Antwort-Bytes gespeichert</translation>
    </message>
    <message>
        <source>Reserved, reply unknown</source>
        <translation>Reserviert, Antwort unbekannt</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Most turns</source>
        <translation>Max. Runden</translation>
    </message>
    <message>
        <source>Most attempts a turn</source>
        <translation>Max. Versuche je Runde</translation>
    </message>
    <message>
        <source>Most stages</source>
        <translation>Max. Phasen</translation>
    </message>
    <message>
        <source>Most fuel</source>
        <translation>Max. Fuel</translation>
    </message>
    <message>
        <source>Most calls</source>
        <translation>Max. Aufrufe</translation>
    </message>
    <message>
        <source>Most retries</source>
        <translation>Max. Neuversuche</translation>
    </message>
    <message>
        <source>Most failovers</source>
        <translation>Max. Failover</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Program root</source>
        <translation>Programmwurzel</translation>
    </message>
    <message>
        <source>Deployment policy</source>
        <translation>Deployment-Richtlinie</translation>
    </message>
    <message>
        <source>Interaction schema</source>
        <translation>Interaktionsschema</translation>
    </message>
    <message>
        <source>Providers, in order</source>
        <translation>Anbieter, der Reihe nach</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Neuversuche</translation>
    </message>
    <message>
        <source>Failovers</source>
        <translation>Failover</translation>
    </message>
    <message>
        <source>Tokens reserved</source>
        <translation>Tokens reserviert</translation>
    </message>
    <message>
        <source>Unit of work</source>
        <translation>Arbeitseinheit</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Price of a unit</source>
        <translation>Preis je Einheit</translation>
    </message>
    <message>
        <source>Money ceiling</source>
        <translation>Geldobergrenze</translation>
    </message>
    <message>
        <source>Migration function</source>
        <translation>Migrationsfunktion</translation>
    </message>
    <message>
        <source>Migrated state</source>
        <translation>Migrierter Zustand</translation>
    </message>
    <message>
        <source>Budget spent</source>
        <translation>Budget verbraucht</translation>
    </message>
    <message>
        <source>Wrapper</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>Nicht geprüft.</translation>
    </message>
    <message>
        <source>Handed over to</source>
        <translation>Übergeben an</translation>
    </message>
    <message>
        <source>Successor&apos;s folder</source>
        <translation>Ordner des Nachfolgers</translation>
    </message>
    <message>
        <source>Identity against a binding</source>
        <translation>Identität laut Bindung</translation>
    </message>
    <message>
        <source>It needs a binding or a scenario with this journal&apos;s seed.</source>
        <translation>Dafür ist eine Bindung oder ein Szenario mit dem Seed dieses Journals nötig.</translation>
    </message>
    <message>
        <source>Limits and ceilings, as given</source>
        <translation>Limits und Obergrenzen laut Angabe</translation>
    </message>
    <message>
        <source>They are not in the file. A config or a binding has them.</source>
        <translation>Sie stehen nicht in der Datei, sondern in einer Konfiguration oder Bindung.</translation>
    </message>
    <message>
        <source>Final totals and evidence</source>
        <translation>Endsummen und Nachweis</translation>
    </message>
    <message>
        <source>Not every entry could be followed.</source>
        <translation>Nicht jeder Eintrag ließ sich nachvollziehen.</translation>
    </message>
    <message>
        <source>Attempt digests</source>
        <translation>Versuchs-Hashes</translation>
    </message>
    <message>
        <source>They cover the deadline, which is in the config or the binding.</source>
        <translation>Sie umfassen die Frist, die in der Konfiguration oder der Bindung steht.</translation>
    </message>
    <message>
        <source>State, prompt and grant digests</source>
        <translation>Zustands-, Prompt- und Freigabe-Hashes</translation>
    </message>
    <message>
        <source>They need the compiled program.</source>
        <translation>Dafür ist das kompilierte Programm nötig.</translation>
    </message>
    <message>
        <source>Prices and money totals</source>
        <translation>Preise und Geldsummen</translation>
    </message>
    <message>
        <source>The hand-off&apos;s digests</source>
        <translation>Hashes der Übergabe</translation>
    </message>
    <message>
        <source>Hand-off against its predecessor</source>
        <translation>Übergabe laut Vorgänger</translation>
    </message>
    <message>
        <source>It needs that journal too, and something that names it.</source>
        <translation>Dafür ist auch dessen Journal nötig und etwas, das es benennt.</translation>
    </message>
    <message>
        <source>The wrapper&apos;s byte budgets</source>
        <translation>Byte-Budgets der Hülle</translation>
    </message>
    <message>
        <source>Turnscope does not know their rules.</source>
        <translation>Turnscope kennt deren Regeln nicht.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Reply bytes</source>
        <translation>Antwort-Bytes</translation>
    </message>
    <message>
        <source>it must be one line that ends in a line feed</source>
        <translation>sie muss eine einzige Zeile sein, die mit einem Zeilenvorschub endet</translation>
    </message>
    <message>
        <source>it is not JSON</source>
        <translation>sie ist kein JSON</translation>
    </message>
    <message>
        <source>an object here does not have exactly the keys that it should</source>
        <translation>ein Objekt hat hier nicht genau die verlangten Schlüssel</translation>
    </message>
    <message>
        <source>“{key}” is not what this grammar has</source>
        <translation>„{key}“ entspricht nicht dieser Grammatik</translation>
    </message>
    <message>
        <source>its spacing, escapes or order of keys are not the canonical ones</source>
        <translation>ihre Leerzeichen, Escape-Sequenzen oder Schlüsselreihenfolge sind nicht kanonisch</translation>
    </message>
    <message>
        <source>it is longer than 65,536 bytes</source>
        <translation>sie ist länger als 65.536 Bytes</translation>
    </message>
    <message>
        <source>it is not UTF-8</source>
        <translation>sie ist kein UTF-8</translation>
    </message>
    <message>
        <source>“{key}” is not the schema&apos;s</source>
        <translation>„{key}“ stimmt nicht mit dem Schema überein</translation>
    </message>
    <message>
        <source>“{key}” is the digest of another schema</source>
        <translation>„{key}“ ist der Hash eines anderen Schemas</translation>
    </message>
    <message>
        <source>the schema has no such case</source>
        <translation>das Schema kennt diesen Fall nicht</translation>
    </message>
    <message>
        <source>the schema has no field “{key}”</source>
        <translation>das Schema hat kein Feld „{key}“</translation>
    </message>
    <message>
        <source>the field “{key}” is missing</source>
        <translation>das Feld „{key}“ fehlt</translation>
    </message>
    <message>
        <source>the field “{key}” has the wrong JSON type; whole numbers go in quotes</source>
        <translation>das Feld „{key}“ hat den falschen JSON-Typ; ganze Zahlen stehen in Anführungszeichen</translation>
    </message>
    <message>
        <source>the field “{key}” is longer than 4,096 bytes</source>
        <translation>das Feld „{key}“ ist länger als 4.096 Bytes</translation>
    </message>
    <message>
        <source>the field “{key}” is not a plain whole number</source>
        <translation>das Feld „{key}“ ist keine einfache ganze Zahl</translation>
    </message>
    <message>
        <source>the field “{key}” is outside the range of its type</source>
        <translation>das Feld „{key}“ liegt außerhalb des Wertebereichs seines Typs</translation>
    </message>
    <message>
        <source>the field “{key}” has more than 4,096 bytes</source>
        <translation>das Feld „{key}“ hat mehr als 4.096 Bytes</translation>
    </message>
    <message>
        <source>the field “{key}” has an item that is not a number from 0 to 255</source>
        <translation>das Feld „{key}“ enthält ein Element, das keine Zahl von 0 bis 255 ist</translation>
    </message>
    <message>
        <source>The journal was not written under this scenario: its “{key}” is {found}, and the scenario&apos;s is {expected}.</source>
        <translation>Das Journal wurde nicht unter diesem Szenario geschrieben: „{key}“ ist im Journal {found}, im Szenario {expected}.</translation>
    </message>
    <message>
        <source>The reply does not decode at its byte {found}: {expected}.</source>
        <translation>Die Antwort lässt sich an ihrem Byte {found} nicht dekodieren: {expected}.</translation>
    </message>
    <message>
        <source>This proposal was admitted, but its reply does not decode under the schema given. Was the run&apos;s schema another?</source>
        <translation>Dieser Vorschlag wurde angenommen, doch seine Antwort lässt sich mit dem angegebenen Schema nicht dekodieren. Hatte der Lauf ein anderes Schema?</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a journal: it is not valid JSON (line {expected}, at “{found}”).</source>
        <translation>Dies ist kein Journal: Es ist kein gültiges JSON (Zeile {expected}, bei „{found}“).</translation>
    </message>
    <message>
        <source>This is JSON, but not a journal: it has no list of journal entries.</source>
        <translation>Dies ist JSON, aber kein Journal: Eine Liste von Journaleinträgen fehlt.</translation>
    </message>
    <message>
        <source>This is a scenario file, not a journal. Run it to get a journal.</source>
        <translation>Dies ist eine Szenariodatei, kein Journal. Führen Sie sie aus, um ein Journal zu erhalten.</translation>
    </message>
    <message>
        <source>The schema “{found}” is not a journal format that Turnscope knows.</source>
        <translation>Das Schema „{found}“ ist kein Journalformat, das Turnscope kennt.</translation>
    </message>
    <message>
        <source>This is a SEMAPRAX document, “{found}”, but not a journal. If it is a run&apos;s config, check that run&apos;s journal with it as the binding.</source>
        <translation>Dies ist ein SEMAPRAX-Dokument („{found}“), aber kein Journal. Ist es die Konfiguration eines Laufs, verwenden Sie es als Bindung, um dessen Journal zu prüfen.</translation>
    </message>
    <message>
        <source>The file starts with zero bytes and holds no entry. A crash or a failing disk leaves files like this.</source>
        <translation>Die Datei beginnt mit Nullbytes und enthält keinen Eintrag. Solche Dateien hinterlässt ein Absturz oder eine defekte Festplatte.</translation>
    </message>
    <message>
        <source>This is a source journal of version 8. Its rows are chained with a secret key, so Turnscope cannot read or verify it.</source>
        <translation>Dies ist ein Quelljournal der Version 8. Seine Zeilen sind mit einem geheimen Schlüssel verkettet, daher kann Turnscope es weder lesen noch prüfen.</translation>
    </message>
    <message>
        <source>This wrapper does not hold a journal that can be read.</source>
        <translation>Diese Hülle enthält kein lesbares Journal.</translation>
    </message>
    <message>
        <source>This is the document inside a “{found}” wrapper. The wrapper itself is not checked, and byte positions count within the document.</source>
        <translation>Dies ist das Dokument in einer Hülle vom Typ „{found}“. Die Hülle selbst wird nicht geprüft, und Bytepositionen zählen innerhalb des Dokuments.</translation>
    </message>
    <message>
        <source>The folder also holds “{found}”, from a write that is under way or was cut short. Recovery ignores it.</source>
        <translation>Der Ordner enthält auch „{found}“, von einem laufenden oder unterbrochenen Schreibzugriff. Die Wiederherstellung ignoriert diese Datei.</translation>
    </message>
    <message>
        <source>The journal takes {found} bytes, and its format allows {expected}.</source>
        <translation>Das Journal belegt {found} Bytes, sein Format erlaubt {expected}.</translation>
    </message>
    <message>
        <source>The binding is for a source journal, and this is not one.</source>
        <translation>Die Bindung gilt für ein Quelljournal, und dies ist keines.</translation>
    </message>
    <message>
        <source>The hand-off says that its predecessor has {expected}, but that journal has {found}.</source>
        <translation>Laut Übergabe hat der Vorgänger {expected}, sein Journal hat aber {found}.</translation>
    </message>
    <message>
        <source>Turnscope can audit a “{found}” journal, but not run it.</source>
        <translation>Turnscope kann ein Journal vom Typ „{found}“ prüfen, aber nicht ausführen.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, probably from an editor. It was skipped; the reference rejects it.</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Mark, vermutlich von einem Editor. Diese wurde übersprungen; die Referenz lehnt sie ab.</translation>
    </message>
    <message>
        <source>The file is {found}, not UTF-8. It was converted, and byte positions count in the converted text. The reference rejects it.</source>
        <translation>Die Datei ist in {found} kodiert, nicht in UTF-8. Sie wurde umgewandelt, und Bytepositionen zählen im umgewandelten Text. Die Referenz lehnt sie ab.</translation>
    </message>
    <message>
        <source>The spacing, key order, escapes or line ending differ from what a writer produces. The content is unaffected.</source>
        <translation>Leerzeichen, Schlüsselreihenfolge, Escape-Sequenzen oder Zeilenende weichen von dem ab, was ein schreibendes Programm erzeugt. Der Inhalt ist davon unberührt.</translation>
    </message>
    <message>
        <source>The file is cut off: it ends before the journal does.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet vor dem Ende des Journals.</translation>
    </message>
    <message>
        <source>The JSON is damaged at “{found}”.</source>
        <translation>Das JSON ist bei „{found}“ beschädigt.</translation>
    </message>
    <message>
        <source>The text at “{found}” is not UTF-8.</source>
        <translation>Der Text bei „{found}“ ist kein UTF-8.</translation>
    </message>
    <message>
        <source>A string holds a raw control character or line break, at “{found}”.</source>
        <translation>Eine Zeichenkette enthält bei „{found}“ ein rohes Steuerzeichen oder einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>The string at “{found}” has an escape that JSON does not allow.</source>
        <translation>Die Zeichenkette bei „{found}“ enthält eine Escape-Sequenz, die JSON nicht erlaubt.</translation>
    </message>
    <message>
        <source>The number at “{found}” is not valid JSON, or is far too large.</source>
        <translation>Die Zahl bei „{found}“ ist kein gültiges JSON oder viel zu groß.</translation>
    </message>
    <message>
        <source>There is more text after the end of the journal: “{found}”.</source>
        <translation>Nach dem Ende des Journals steht noch Text: „{found}“.</translation>
    </message>
    <message>
        <source>A comma between entries is missing, or has no entry after it.</source>
        <translation>Zwischen Einträgen fehlt ein Komma, oder auf ein Komma folgt kein Eintrag.</translation>
    </message>
    <message>
        <source>Arrays and objects are nested 128 deep here, which no journal needs.</source>
        <translation>Arrays und Objekte sind hier 128 Ebenen tief verschachtelt, was kein Journal braucht.</translation>
    </message>
    <message>
        <source>The key “{key}” appears more than once. Programs disagree on which value counts; the last is shown.</source>
        <translation>Der Schlüssel „{key}“ kommt mehrfach vor. Welcher Wert gilt, ist je nach Programm verschieden; angezeigt wird der letzte.</translation>
    </message>
    <message>
        <source>The envelope has no “{key}”.</source>
        <translation>Dem Umschlag fehlt „{key}“.</translation>
    </message>
    <message>
        <source>The envelope has an unknown key, “{key}”. Its keys are: {expected}.</source>
        <translation>Der Umschlag hat den unbekannten Schlüssel „{key}“. Seine Schlüssel sind: {expected}.</translation>
    </message>
    <message>
        <source>The envelope&apos;s “{key}” is {found}. Expected: {expected}</source>
        <translation>„{key}“ im Umschlag ist {found}. Erwartet: {expected}</translation>
    </message>
    <message>
        <source>This is the journal of another invocation: it names {found}, not {expected}.</source>
        <translation>Dies ist das Journal eines anderen Vorgangs: Es nennt {found} statt {expected}.</translation>
    </message>
    <message>
        <source>The list of entries is empty. A stored journal has at least one.</source>
        <translation>Die Liste der Einträge ist leer. Ein gespeichertes Journal hat mindestens einen.</translation>
    </message>
    <message>
        <source>The journal has more than {expected} entries, so the reference cannot read it back.</source>
        <translation>Das Journal hat mehr als {expected} Einträge, daher kann die Referenz es nicht wieder einlesen.</translation>
    </message>
    <message>
        <source>An entry must be an object, but this is {found}.</source>
        <translation>Ein Eintrag muss ein Objekt sein, hier steht aber {found}.</translation>
    </message>
    <message>
        <source>{found} is not a kind of entry in this format.</source>
        <translation>{found} ist in diesem Format keine Eintragsart.</translation>
    </message>
    <message>
        <source>The entry has no “{key}”.</source>
        <translation>Dem Eintrag fehlt „{key}“.</translation>
    </message>
    <message>
        <source>The entry has an unknown key, “{key}”. Its keys are: {expected}.</source>
        <translation>Der Eintrag hat den unbekannten Schlüssel „{key}“. Seine Schlüssel sind: {expected}.</translation>
    </message>
    <message>
        <source>“{key}” is {found}. Expected: {expected}</source>
        <translation>„{key}“ ist {found}. Erwartet: {expected}</translation>
    </message>
    <message>
        <source>This entry is numbered {found} where {expected} should come. Entries were removed, added or moved.</source>
        <translation>Dieser Eintrag trägt die Nummer {found}, wo {expected} folgen müsste. Einträge wurden entfernt, hinzugefügt oder verschoben.</translation>
    </message>
    <message>
        <source>This invocation was seen here before at a length of {expected}, and this one, of {found}, does not extend it. It was rewritten, rolled back or run again. If that is expected, choose Review ▸ Accept the New History.</source>
        <translation>Dieser Vorgang wurde hier schon mit {expected} Einträgen gesehen, und die jetzigen {found} führen sie nicht fort. Er wurde umgeschrieben, zurückgesetzt oder erneut ausgeführt. Ist das gewollt, wählen Sie „Durchsicht ▸ Neuen Verlauf akzeptieren“.</translation>
    </message>
    <message>
        <source>A predecessor was given, but this journal has no hand-off to check against it.</source>
        <translation>Ein Vorgänger wurde angegeben, aber dieses Journal hat keine Übergabe, die sich mit ihm abgleichen ließe.</translation>
    </message>
    <message>
        <source>The request&apos;s task, grammar, deployment or budget does not fit the seed.</source>
        <translation>Aufgabe, Grammatik, Deployment oder Budget der Anfrage passt nicht zum Seed.</translation>
    </message>
    <message>
        <source>With this entry, a total no longer fits in 64 bits.</source>
        <translation>Mit diesem Eintrag passt eine Summe nicht mehr in 64 Bit.</translation>
    </message>
    <message>
        <source>The binding or config is for a journal of version {expected}, and this is version {found}.</source>
        <translation>Die Bindung oder Konfiguration gilt für ein Journal der Version {expected}, dies ist aber Version {found}.</translation>
    </message>
    <message>
        <source>The file is not the expected history or an extension of it: its head is {found}, not {expected}.</source>
        <translation>Die Datei ist weder der erwartete Verlauf noch dessen Fortführung: Ihr Kettenkopf ist {found} statt {expected}.</translation>
    </message>
    <message>
        <source>From here on, “{found}” findings are counted but not listed.</source>
        <translation>Ab hier werden Befunde der Art „{found}“ gezählt, aber nicht aufgelistet.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Checks the kept entries and rebuilds the ledger.</source>
        <translation>Prüft die erhaltenen Einträge und baut das Budgetkonto neu auf.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Checks the binding, opens the run and makes the first state.</source>
        <translation>Prüft die Bindung, eröffnet den Lauf und erzeugt den ersten Zustand.</translation>
    </message>
    <message>
        <source>Observe</source>
        <translation>Sichten</translation>
    </message>
    <message>
        <source>Looks at the world and opens the turn.</source>
        <translation>Beobachtet die Welt und eröffnet die Runde.</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Buchen</translation>
    </message>
    <message>
        <source>Charges the budget and stores the intent to call the model.</source>
        <translation>Belastet das Budget und speichert die Absicht, das Modell aufzurufen.</translation>
    </message>
    <message>
        <source>Call model</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Calls the model and stores its raw reply.</source>
        <translation>Ruft das Modell auf und speichert seine rohe Antwort.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Dekodieren</translation>
    </message>
    <message>
        <source>Turns the reply into a proposal.</source>
        <translation>Macht aus der Antwort einen Vorschlag.</translation>
    </message>
    <message>
        <source>Authorize</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Asks the gate for a grant.</source>
        <translation>Bittet das Gate um eine Freigabe.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vormerken</translation>
    </message>
    <message>
        <source>Stores the intent to call the tool.</source>
        <translation>Speichert die Absicht, das Werkzeug aufzurufen.</translation>
    </message>
    <message>
        <source>Calls the tool and stores what came of it.</source>
        <translation>Ruft das Werkzeug auf und speichert, was dabei herauskam.</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Decides whether to continue, complete, suspend or fail.</source>
        <translation>Entscheidet zwischen Fortfahren, Abschließen, Aussetzen und Scheitern.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Stores the last transition and the outcome.</source>
        <translation>Speichert den letzten Übergang und den Ausgang.</translation>
    </message>
    <message>
        <source>Point 1, before the turn opens</source>
        <translation>Punkt 1, vor Rundenbeginn</translation>
    </message>
    <message>
        <source>Point 2, before the request</source>
        <translation>Punkt 2, vor der Anfrage</translation>
    </message>
    <message>
        <source>Point 3, before the model call</source>
        <translation>Punkt 3, vor dem Modellaufruf</translation>
    </message>
    <message>
        <source>Point 4, before authorization</source>
        <translation>Punkt 4, vor der Freigabe</translation>
    </message>
    <message>
        <source>Point 5, before the effect</source>
        <translation>Punkt 5, vor dem Effekt</translation>
    </message>
    <message>
        <source>Kept entry {entry} is in order, and nothing is sent again for it. The ledger, rebuilt from the intents so far, stands at {amount}.</source>
        <translation>Der erhaltene Eintrag {entry} ist in Ordnung, und für ihn wird nichts erneut gesendet. Das aus den bisherigen Absichten neu aufgebaute Budgetkonto steht bei {amount}.</translation>
    </message>
    <message>
        <source>The journal ends between turns, so the run goes on with turn {turn}. What was reserved before, {amount}, stays spent.</source>
        <translation>Das Journal endet zwischen zwei Runden, also geht der Lauf mit Runde {turn} weiter. Die zuvor reservierten Einheiten ({amount}) bleiben verbraucht.</translation>
    </message>
    <message>
        <source>The journal already ends in “{reason}”, so that is returned. No model, gate or tool was called, and nothing was written.</source>
        <translation>Das Journal endet bereits mit „{reason}“, also wird das geliefert. Weder Modell noch Gate noch Werkzeug wurde aufgerufen, und nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The observer is asked what the agent sees in turn {turn}. Nothing is stored yet.</source>
        <translation>Der Beobachter wird gefragt, was der Agent in Runde {turn} sieht. Noch ist nichts gespeichert.</translation>
    </message>
    <message>
        <source>The ledger is asked to reserve this turn&apos;s budget. The charge comes before the call.</source>
        <translation>Das Budgetkonto soll das Budget dieser Runde reservieren. Die Belastung kommt vor dem Aufruf.</translation>
    </message>
    <message>
        <source>The model call is in flight. Its intent is stored, so a crash now cannot lead to a second call.</source>
        <translation>Der Modellaufruf läuft. Seine Absicht ist gespeichert, daher kann ein Absturz jetzt nicht zu einem zweiten Aufruf führen.</translation>
    </message>
    <message>
        <source>The decoder reads the reply, which is already safe in the journal.</source>
        <translation>Der Decoder liest die Antwort, die schon sicher im Journal steht.</translation>
    </message>
    <message>
        <source>The gate is asked to allow the decoded proposal. Only the gate can give a grant.</source>
        <translation>Das Gate soll den dekodierten Vorschlag erlauben. Nur das Gate kann eine Freigabe erteilen.</translation>
    </message>
    <message>
        <source>The tool call is in flight. After a crash now, nobody could tell from the journal whether it ran.</source>
        <translation>Der Werkzeugaufruf läuft. Nach einem Absturz jetzt ließe sich am Journal nicht erkennen, ob er ausgeführt wurde.</translation>
    </message>
    <message>
        <source>The reducer decides whether to continue, complete, suspend or fail.</source>
        <translation>Der Reducer entscheidet zwischen Fortfahren, Abschließen, Aussetzen und Scheitern.</translation>
    </message>
    <message>
        <source>Turn {turn} is open. The journal keeps a digest of the observation, not the observation.</source>
        <translation>Runde {turn} ist eröffnet. Das Journal behält einen Hash der Beobachtung, nicht die Beobachtung selbst.</translation>
    </message>
    <message>
        <source>A reservation of {amount} is made and the intent is stored. It stays spent, whatever happens next.</source>
        <translation>Die Einheiten ({amount}) sind reserviert, und die Absicht ist gespeichert. Sie bleiben verbraucht, was auch immer folgt.</translation>
    </message>
    <message>
        <source>The reply of {amount} bytes is stored whole, before anything decodes it.</source>
        <translation>Die Antwort von {amount} Byte wird vollständig gespeichert, bevor sie dekodiert wird.</translation>
    </message>
    <message>
        <source>The reply decoded into a proposal. From here on, nothing sees the raw bytes.</source>
        <translation>Die Antwort wurde zu einem Vorschlag dekodiert. Ab hier sieht nichts mehr die rohen Bytes.</translation>
    </message>
    <message>
        <source>The gate gave a grant, good for this turn only.</source>
        <translation>Das Gate hat eine Freigabe erteilt, die nur für diese Runde gilt.</translation>
    </message>
    <message>
        <source>The intent to call the tool is stored first. Had the store refused, the tool would not be called.</source>
        <translation>Zuerst wird die Absicht gespeichert, das Werkzeug aufzurufen. Hätte der Speicher das verweigert, würde es nicht aufgerufen.</translation>
    </message>
    <message>
        <source>The tool ran, and a digest of its result is stored.</source>
        <translation>Das Werkzeug lief, und ein Hash seines Ergebnisses ist gespeichert.</translation>
    </message>
    <message>
        <source>Turn {turn} ends in “continue”. This is the only kind of place from which a run can resume.</source>
        <translation>Runde {turn} endet mit „continue“. Nur an einer solchen Stelle lässt sich ein Lauf fortsetzen.</translation>
    </message>
    <message>
        <source>Cancellation was seen at point 1, before turn {turn} opened. The run stops with no outcome, and can be resumed.</source>
        <translation>Der Abbruch wurde an Punkt 1 bemerkt, vor Beginn von Runde {turn}. Der Lauf stoppt ohne Ausgang und lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>Cancellation was seen at point 2, so nothing is reserved or sent. The turn is left open, and no run can ever continue this journal.</source>
        <translation>Der Abbruch wurde an Punkt 2 bemerkt, daher wird nichts reserviert oder gesendet. Die Runde bleibt offen, und kein Lauf kann dieses Journal je fortsetzen.</translation>
    </message>
    <message>
        <source>Cancellation was seen at point 3, so the model is never called. The intent was already stored, so a failure is recorded and the reservation stays spent.</source>
        <translation>Der Abbruch wurde an Punkt 3 bemerkt, daher wird das Modell nie aufgerufen. Die Absicht war schon gespeichert, also wird ein Fehlschlag erfasst, und die Reservierung bleibt verbraucht.</translation>
    </message>
    <message>
        <source>Cancellation was seen at point 4, so the gate and the tool are never called. The proposal was already on record, so the turn must end in a recorded failure.</source>
        <translation>Der Abbruch wurde an Punkt 4 bemerkt, daher werden Gate und Werkzeug nie aufgerufen. Der Vorschlag war schon erfasst, also muss die Runde mit einem erfassten Fehlschlag enden.</translation>
    </message>
    <message>
        <source>Cancellation was seen at point 5, so the tool is never called. Its intent was already stored, so it is settled as failed.</source>
        <translation>Der Abbruch wurde an Punkt 5 bemerkt, daher wird das Werkzeug nie aufgerufen. Die Absicht war schon gespeichert und wird als gescheitert abgeschlossen.</translation>
    </message>
    <message>
        <source>The deadline has passed, so the model is not called. The reservation stays spent.</source>
        <translation>Die Frist ist abgelaufen, daher wird das Modell nicht aufgerufen. Die Reservierung bleibt verbraucht.</translation>
    </message>
    <message>
        <source>The reply came after the deadline. Only its length is recorded, and the reservation stays spent.</source>
        <translation>Die Antwort kam nach Ablauf der Frist. Nur ihre Länge wird erfasst, und die Reservierung bleibt verbraucht.</translation>
    </message>
    <message>
        <source>The deadline has passed, so the run fails. What this turn already did stays recorded.</source>
        <translation>Die Frist ist abgelaufen, daher scheitert der Lauf. Was diese Runde schon getan hat, bleibt erfasst.</translation>
    </message>
    <message>
        <source>The deadline has passed, so this stage&apos;s call is never made and the run fails.</source>
        <translation>Die Frist ist abgelaufen, daher unterbleibt der Aufruf dieser Phase, und der Lauf scheitert.</translation>
    </message>
    <message>
        <source>The ledger cannot cover {amount} more. An intent of 0 and a failure are stored, and the model is not called.</source>
        <translation>Das Budgetkonto deckt die weiteren Einheiten ({amount}) nicht. Eine Absicht über 0 und ein Fehlschlag werden gespeichert, und das Modell wird nicht aufgerufen.</translation>
    </message>
    <message>
        <source>The ledger refused to reserve {amount}: “{reason}”. An intent of 0 and a failure are stored, and the model is not called.</source>
        <translation>Das Budgetkonto hat die Reservierung von {amount} verweigert: „{reason}“. Eine Absicht über 0 und ein Fehlschlag werden gespeichert, und das Modell wird nicht aufgerufen.</translation>
    </message>
    <message>
        <source>The model call failed with “{reason}”. Only that tag is stored, never the provider&apos;s words, and the reservation stays spent.</source>
        <translation>Der Modellaufruf schlug mit „{reason}“ fehl. Nur diese Kennung wird gespeichert, nie der Wortlaut des Anbieters, und die Reservierung bleibt verbraucht.</translation>
    </message>
    <message>
        <source>The decoder refused the reply: “{reason}”. The gate never sees it, and the refusal is committed together with the outcome.</source>
        <translation>Der Decoder hat die Antwort abgelehnt: „{reason}“. Das Gate sieht sie nie, und die Ablehnung wird zusammen mit dem Ausgang festgeschrieben.</translation>
    </message>
    <message>
        <source>The gate refused: “{reason}”. Without a grant there is no effect.</source>
        <translation>Das Gate hat abgelehnt: „{reason}“. Ohne Freigabe gibt es keinen Effekt.</translation>
    </message>
    <message>
        <source>The tool failed: “{reason}”. The kernel does not try it again.</source>
        <translation>Das Werkzeug schlug fehl: „{reason}“. Der Kernel versucht es nicht erneut.</translation>
    </message>
    <message>
        <source>The reply is longer than the cap of {amount} bytes. It fails without being stored or decoded.</source>
        <translation>Die Antwort überschreitet die Höchstlänge von {amount} Byte. Sie schlägt fehl, ohne gespeichert oder dekodiert zu werden.</translation>
    </message>
    <message>
        <source>The reducer wants another turn, but the limit is {amount}, so the run fails. The limit is tested only here, at the end of a turn.</source>
        <translation>Der Reducer will eine weitere Runde, doch das Limit ist {amount}, daher scheitert der Lauf. Das Limit wird nur hier geprüft, am Ende einer Runde.</translation>
    </message>
    <message>
        <source>The reducer chose “{reason}”. It counts only once it is stored.</source>
        <translation>Der Reducer hat „{reason}“ gewählt. Das gilt erst, wenn es gespeichert ist.</translation>
    </message>
    <message>
        <source>The last transition and the outcome “{reason}” are stored in one commit. From now on this journal can only be replayed.</source>
        <translation>Der letzte Übergang und der Ausgang „{reason}“ werden in einem Commit gespeichert. Von nun an lässt sich dieses Journal nur noch wiedergeben.</translation>
    </message>
    <message>
        <source>The kernel refused to go on.</source>
        <translation>Der Kernel hat das Fortfahren verweigert.</translation>
    </message>
    <message>
        <source>The decoder is bound to another grammar than the seed names, so replies could be misread. Nothing was called or stored.</source>
        <translation>Der Decoder ist an eine andere Grammatik gebunden, als der Seed nennt; Antworten könnten falsch gelesen werden. Nichts wurde aufgerufen oder gespeichert.</translation>
    </message>
    <message>
        <source>No run may continue this journal. {cause}</source>
        <translation>Kein Lauf darf dieses Journal fortsetzen. {cause}</translation>
    </message>
    <message>
        <source>The journal ends on a request with no result, so the model may have been called and billed. The kernel will not guess or send it again; asking again takes a new invocation.</source>
        <translation>Das Journal endet mit einer Anfrage ohne Ergebnis; das Modell wurde also womöglich aufgerufen und abgerechnet. Der Kernel rät nicht und sendet sie nicht erneut; dafür braucht es einen neuen Vorgang.</translation>
    </message>
    <message>
        <source>The journal ends in the middle of a turn, and a run can go on only after a “continue”. Nothing was called or stored.</source>
        <translation>Das Journal endet mitten in einer Runde, und ein Lauf kann nur nach „continue“ fortsetzen. Nichts wurde aufgerufen oder gespeichert.</translation>
    </message>
    <message>
        <source>The store refused a commit, so the run stopped at once. Whatever that entry was meant to guard did not happen.</source>
        <translation>Der Speicher hat einen Commit verweigert, daher stoppte der Lauf sofort. Was dieser Eintrag absichern sollte, ist nicht geschehen.</translation>
    </message>
    <message>
        <source>Another turn could take the journal past 16,384 entries, which the reference cannot read back. The turn was not opened.</source>
        <translation>Mit einer weiteren Runde könnte das Journal 16.384 Einträge überschreiten, was die Referenz nicht wieder einlesen kann. Die Runde wurde nicht eröffnet.</translation>
    </message>
    <message>
        <source>The journal has no outcome to replay. To resume it, choose a scenario with the same identity.</source>
        <translation>Das Journal hat keinen Ausgang, der sich wiedergeben ließe. Wählen Sie zum Fortsetzen ein Szenario mit derselben Identität.</translation>
    </message>
    <message>
        <source>The scenario lists no reply for the next turn, so it was not opened. Add turns, then resume.</source>
        <translation>Das Szenario nennt keine Antwort für die nächste Runde, daher wurde sie nicht eröffnet. Fügen Sie Runden hinzu, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Attempt intent</source>
        <translation>Versuchsabsicht</translation>
    </message>
    <message>
        <source>Stored before a provider is called, with all that the attempt reserves.</source>
        <translation>Wird vor dem Aufruf eines Anbieters gespeichert, mit allem, was der Versuch reserviert.</translation>
    </message>
    <message>
        <source>Attempt settled</source>
        <translation>Versuch beantwortet</translation>
    </message>
    <message>
        <source>The provider&apos;s reply, with whatever usage it reported.</source>
        <translation>Die Antwort des Anbieters, samt dem Verbrauch, den er gemeldet hat.</translation>
    </message>
    <message>
        <source>Attempt failed</source>
        <translation>Versuch gescheitert</translation>
    </message>
    <message>
        <source>The attempt failed. Another may follow only if its class shows that nothing was done.</source>
        <translation>Der Versuch schlug fehl. Ein weiterer darf nur folgen, wenn seine Klasse zeigt, dass nichts getan wurde.</translation>
    </message>
    <message>
        <source>Recovery decodes the stored reply again and calls nothing.</source>
        <translation>Die Wiederherstellung dekodiert die gespeicherte Antwort erneut und ruft nichts auf.</translation>
    </message>
    <message>
        <source>continues</source>
        <translation>fährt fort</translation>
    </message>
    <message>
        <source>Recovery goes on with a retry or a failover, if the limits and the deadline allow.</source>
        <translation>Die Wiederherstellung macht mit einem Neuversuch oder Failover weiter, wenn Limits und Frist es erlauben.</translation>
    </message>
    <message>
        <source>Recovery refuses: the provider may have done the work, so it is never asked again.</source>
        <translation>Die Wiederherstellung wird verweigert: Der Anbieter hat die Arbeit womöglich erledigt und wird daher nie erneut gefragt.</translation>
    </message>
    <message>
        <source>nothing left the process</source>
        <translation>nichts hat den Prozess verlassen</translation>
    </message>
    <message>
        <source>turned away before any work</source>
        <translation>vor jeder Arbeit abgewiesen</translation>
    </message>
    <message>
        <source>the provider said to try again</source>
        <translation>der Anbieter bat um einen Neuversuch</translation>
    </message>
    <message>
        <source>the call ran to its end, but its reply was not usable</source>
        <translation>der Aufruf lief bis zum Ende, doch seine Antwort war unbrauchbar</translation>
    </message>
    <message>
        <source>nobody knows what happened</source>
        <translation>niemand weiß, was geschah</translation>
    </message>
    <message>
        <source>The checkpoint was made under another binding: it names {found}, not {expected}.</source>
        <translation>Der Checkpoint entstand unter einer anderen Bindung: Er nennt {found} statt {expected}.</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s {key} is not the binding&apos;s: it is {found}</source>
        <translation>{key} im Checkpoint weicht von der Bindung ab: Der Wert ist {found}</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s {key} is not in the form that a writer gives it.</source>
        <translation>{key} im Checkpoint hat nicht die Form, die ein schreibendes Programm erzeugt.</translation>
    </message>
    <message>
        <source>“{key}” has {found} bytes, and the limit is {expected}.</source>
        <translation>„{key}“ hat {found} Bytes, das Limit ist {expected}.</translation>
    </message>
    <message>
        <source>This comes to {found}, and the limit on it (“{key}”) is {expected}.</source>
        <translation>Das ergibt {found}, und das Limit dafür („{key}“) ist {expected}.</translation>
    </message>
    <message>
        <source>A {found} entry has no intent before it.</source>
        <translation>Einem Eintrag der Art {found} geht keine Absicht voraus.</translation>
    </message>
    <message>
        <source>“{key}” is {found} where it must be {expected}.</source>
        <translation>„{key}“ ist {found}, muss aber {expected} sein.</translation>
    </message>
    <message>
        <source>The class {expected} says that nothing was done, yet {found} bytes came back. A retry could repeat the work.</source>
        <translation>Laut Klasse {expected} wurde nichts getan, doch es kamen {found} Bytes zurück. Ein Neuversuch könnte die Arbeit wiederholen.</translation>
    </message>
    <message>
        <source>The intent in entry {expected} has no outcome, yet another follows. Recovery reads no further, and refuses.</source>
        <translation>Die Absicht in Eintrag {expected} hat keinen Ausgang, doch es folgt eine weitere. Die Wiederherstellung liest nicht weiter und wird verweigert.</translation>
    </message>
    <message>
        <source>“{key}” breaks the rules of pricing, or passes the ceiling: {found}</source>
        <translation>„{key}“ verletzt die Preisregeln oder überschreitet die Obergrenze: {found}</translation>
    </message>
    <message>
        <source>An intent in the journal reserves {expected}, but its priced attempt has {found}.</source>
        <translation>Eine Absicht im Journal reserviert {expected} Einheiten, ihr bepreister Versuch hat aber {found}.</translation>
    </message>
    <message>
        <source>“{key}” does not agree with the hand-off: it is {found}, and should be {expected}.</source>
        <translation>„{key}“ stimmt nicht mit der Übergabe überein: Der Wert ist {found}, müsste aber {expected} sein.</translation>
    </message>
    <message>
        <source>The generation is {found}. Expected: {expected}.</source>
        <translation>Die Generation ist {found}. Erwartet: {expected}.</translation>
    </message>
    <message>
        <source>The migrated state hashes to {expected}, but the file says {found}.</source>
        <translation>Der migrierte Zustand ergibt den Hash {expected}, die Datei nennt aber {found}.</translation>
    </message>
    <message>
        <source>The stage is done. This form keeps no journal, so nothing is stored.</source>
        <translation>Die Phase ist erledigt. Diese Form führt kein Journal, daher wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>The adapter is made, checked and started. With no journal, a crash now would leave no trace of the call.</source>
        <translation>Der Adapter wird erzeugt, geprüft und gestartet. Ohne Journal hinterließe ein Absturz jetzt keine Spur des Aufrufs.</translation>
    </message>
    <message>
        <source>The reply is turned into a proposal.</source>
        <translation>Aus der Antwort wird ein Vorschlag.</translation>
    </message>
    <message>
        <source>The run ends in “{reason}”. Only its evidence remains.</source>
        <translation>Der Lauf endet mit „{reason}“. Nur sein Nachweis bleibt.</translation>
    </message>
    <message>
        <source>The binding and both capabilities passed their checks. The run is open, and the first stage is paid for.</source>
        <translation>Die Bindung und beide Berechtigungen haben ihre Prüfungen bestanden. Der Lauf ist eröffnet und die erste Phase bezahlt.</translation>
    </message>
    <message>
        <source>The stage&apos;s fuel is reserved, and the agent observes in turn {turn}.</source>
        <translation>Das Fuel der Phase ist reserviert, und der Agent beobachtet in Runde {turn}.</translation>
    </message>
    <message>
        <source>The prompt is built, and the attempt is held to the ceiling and to any policy. No adapter exists yet.</source>
        <translation>Der Prompt wird erstellt und der Versuch an der Obergrenze und einer etwaigen Richtlinie gemessen. Noch gibt es keinen Adapter.</translation>
    </message>
    <message>
        <source>Now that the intent is stored, an adapter is made, checked against the binding and started. Each step polls it once.</source>
        <translation>Da die Absicht nun gespeichert ist, wird ein Adapter erzeugt, mit der Bindung abgeglichen und gestartet. Jeder Schritt fragt ihn einmal ab.</translation>
    </message>
    <message>
        <source>The settlement agrees with the stream, and the reply of {amount} bytes is stored.</source>
        <translation>Die Endmeldung stimmt mit dem Stream überein, und die Antwort von {amount} Byte ist gespeichert.</translation>
    </message>
    <message>
        <source>The operation is in the registry and within its ceilings, and the intent to call it is stored.</source>
        <translation>Die Operation steht im Register und hält dessen Obergrenzen ein, und die Absicht, sie aufzurufen, ist gespeichert.</translation>
    </message>
    <message>
        <source>The tool ran, and its result is stored whole, so a resume need not call it again.</source>
        <translation>Das Werkzeug lief, und sein Ergebnis ist vollständig gespeichert; eine Fortsetzung muss es also nicht erneut aufrufen.</translation>
    </message>
    <message>
        <source>Turn {turn} ends in “continue”.</source>
        <translation>Runde {turn} endet mit „continue“.</translation>
    </message>
    <message>
        <source>The reply does not decode. The model is asked again, in a new attempt with its own reservation.</source>
        <translation>Die Antwort lässt sich nicht dekodieren. Das Modell wird erneut gefragt, in einem neuen Versuch mit eigener Reservierung.</translation>
    </message>
    <message>
        <source>The run had stopped already, so only its last row is still to be written.</source>
        <translation>Der Lauf war schon gestoppt, daher ist nur noch seine letzte Zeile zu schreiben.</translation>
    </message>
    <message>
        <source>No call is open, and the clock is in order. The stages now run again on the stored replies; what was reserved, {amount}, stays spent.</source>
        <translation>Kein Aufruf ist offen, und die Uhr ist in Ordnung. Die Phasen laufen nun erneut mit den gespeicherten Antworten; die reservierten Einheiten ({amount}) bleiben verbraucht.</translation>
    </message>
    <message>
        <source>The replay has come to the end of the kept entries, and the run goes on from there.</source>
        <translation>Die Wiedergabe hat das Ende der erhaltenen Einträge erreicht, und der Lauf geht von dort weiter.</translation>
    </message>
    <message>
        <source>The stage “{reason}” runs again, and pays {amount} of fuel again. No model or tool is called.</source>
        <translation>Die Phase „{reason}“ läuft erneut und kostet noch einmal {amount} Fuel. Weder Modell noch Werkzeug wird aufgerufen.</translation>
    </message>
    <message>
        <source>Cancellation was seen at the model call. Any stream is told to stop and is not used, and the reservation stays spent.</source>
        <translation>Der Abbruch wurde beim Modellaufruf bemerkt. Ein etwaiger Stream wird zum Stoppen aufgefordert und nicht verwendet, und die Reservierung bleibt verbraucht.</translation>
    </message>
    <message>
        <source>Cancellation was seen, so the run stops. On this route that is an outcome, and final.</source>
        <translation>Der Abbruch wurde bemerkt, daher stoppt der Lauf. Auf dieser Route ist das ein Ausgang und endgültig.</translation>
    </message>
    <message>
        <source>The deadline has passed, so the run stops. What was stored stays.</source>
        <translation>Die Frist ist abgelaufen, daher stoppt der Lauf. Was gespeichert wurde, bleibt.</translation>
    </message>
    <message>
        <source>There is no room for another stage under the limits on stages and fuel, so the run stops.</source>
        <translation>Die Limits für Phasen und Fuel lassen keine weitere Phase zu, daher stoppt der Lauf.</translation>
    </message>
    <message>
        <source>The agent wants another turn, but the limit is {amount}.</source>
        <translation>Der Agent will eine weitere Runde, doch das Limit ist {amount}.</translation>
    </message>
    <message>
        <source>The ceiling cannot cover {amount} more, so no intent is stored and no adapter is made.</source>
        <translation>Die Obergrenze lässt die weiteren Einheiten ({amount}) nicht zu, daher wird keine Absicht gespeichert und kein Adapter erzeugt.</translation>
    </message>
    <message>
        <source>The model policy refuses the quote ({detail}), so no adapter is made.</source>
        <translation>Die Modellrichtlinie lehnt den Voranschlag ab ({detail}), daher wird kein Adapter erzeugt.</translation>
    </message>
    <message>
        <source>The host&apos;s quote is not valid for this request, so no adapter is made.</source>
        <translation>Der Voranschlag des Hosts gilt nicht für diese Anfrage, daher wird kein Adapter erzeugt.</translation>
    </message>
    <message>
        <source>The adapter is not the one that the binding names, so it is never started.</source>
        <translation>Der Adapter ist nicht der, den die Bindung nennt, und wird daher nie gestartet.</translation>
    </message>
    <message>
        <source>The adapter cannot do what is needed ({detail}), so it is never started.</source>
        <translation>Der Adapter kann das Verlangte nicht leisten ({detail}) und wird daher nie gestartet.</translation>
    </message>
    <message>
        <source>The stream left the schema ({detail}). It is cut off there, and reaches no effect.</source>
        <translation>Der Stream hat das Schema verlassen ({detail}). Er wird dort abgeschnitten und führt zu keinem Effekt.</translation>
    </message>
    <message>
        <source>The adapter broke the protocol ({detail}), so its reply reaches no effect.</source>
        <translation>Der Adapter hat das Protokoll verletzt ({detail}), daher führt seine Antwort zu keinem Effekt.</translation>
    </message>
    <message>
        <source>The adapter&apos;s usage makes no sense ({detail}), so its reply reaches no effect.</source>
        <translation>Der vom Adapter gemeldete Verbrauch ist unplausibel ({detail}), daher führt seine Antwort zu keinem Effekt.</translation>
    </message>
    <message>
        <source>The settlement does not agree with what was streamed, so it reaches no effect.</source>
        <translation>Die Endmeldung stimmt nicht mit dem Stream überein und führt daher zu keinem Effekt.</translation>
    </message>
    <message>
        <source>The proposal was authorized, but “{detail}” is not in the registry. Nothing is called.</source>
        <translation>Der Vorschlag wurde freigegeben, aber „{detail}“ steht nicht im Register. Nichts wird aufgerufen.</translation>
    </message>
    <message>
        <source>The call would pass the registry&apos;s ceiling on calls or bytes. Nothing is called.</source>
        <translation>Der Aufruf würde die Obergrenze des Registers für Aufrufe oder Bytes überschreiten. Nichts wird aufgerufen.</translation>
    </message>
    <message>
        <source>The next state or the result is too large for a journal to carry.</source>
        <translation>Der nächste Zustand oder das Ergebnis ist zu groß für ein Journal.</translation>
    </message>
    <message>
        <source>The attempt is refused before anything is reserved: “{reason}”.</source>
        <translation>Der Versuch wird verweigert, bevor etwas reserviert ist: „{reason}“.</translation>
    </message>
    <message>
        <source>The reply gives no proposal (“{reason}”), and no other attempt may follow.</source>
        <translation>Die Antwort ergibt keinen Vorschlag („{reason}“), und kein weiterer Versuch darf folgen.</translation>
    </message>
    <message>
        <source>The last row, with the totals and the status “{reason}”, is stored. From now on this journal can only be replayed.</source>
        <translation>Die letzte Zeile mit den Summen und dem Status „{reason}“ ist gespeichert. Von nun an lässt sich dieses Journal nur noch wiedergeben.</translation>
    </message>
    <message>
        <source>The last attempt failed safely, so another may follow. The cost of {amount} reserved before stays spent.</source>
        <translation>Der letzte Versuch war ein unbedenklicher Fehlschlag, daher darf ein weiterer folgen. Die zuvor reservierten Kosten von {amount} bleiben verbraucht.</translation>
    </message>
    <message>
        <source>The journal holds a reply, so that is returned. No adapter was made, and nothing was written.</source>
        <translation>Das Journal enthält eine Antwort, also wird diese geliefert. Kein Adapter wurde erzeugt, und nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The ledger admits the first attempt, and charges its tokens and cost for good.</source>
        <translation>Das Budgetkonto lässt den ersten Versuch zu und bucht seine Tokens und Kosten endgültig ab.</translation>
    </message>
    <message>
        <source>The last attempt is known to have done nothing, so the ledger admits a retry, and charges again.</source>
        <translation>Der letzte Versuch hat nachweislich nichts getan, daher lässt das Budgetkonto einen Neuversuch zu und bucht erneut ab.</translation>
    </message>
    <message>
        <source>The retries are used up, so the ledger admits the next provider in order, and charges again.</source>
        <translation>Die Neuversuche sind aufgebraucht, daher lässt das Budgetkonto den nächsten Anbieter der Reihe zu und bucht erneut ab.</translation>
    </message>
    <message>
        <source>The intent to call “{reason}” is stored, with its cost of {amount}.</source>
        <translation>Die Absicht, „{reason}“ aufzurufen, ist samt ihren Kosten von {amount} gespeichert.</translation>
    </message>
    <message>
        <source>Nobody knows what the provider did with this attempt. It is never tried again.</source>
        <translation>Niemand weiß, was der Anbieter mit diesem Versuch gemacht hat. Er wird nie wiederholt.</translation>
    </message>
    <message>
        <source>The provider did the work, but its reply does not decode. That is not retried.</source>
        <translation>Der Anbieter hat die Arbeit erledigt, doch seine Antwort lässt sich nicht dekodieren. Dafür gibt es keinen Neuversuch.</translation>
    </message>
    <message>
        <source>The attempt failed as “{reason}”: nothing was done, so another is safe. Its reservation stays spent.</source>
        <translation>Der Versuch schlug als „{reason}“ fehl: Nichts wurde getan, ein weiterer ist also unbedenklich. Seine Reservierung bleibt verbraucht.</translation>
    </message>
    <message>
        <source>Cancellation was seen between attempts. The run stops, and can be resumed.</source>
        <translation>Der Abbruch wurde zwischen zwei Versuchen bemerkt. Der Lauf stoppt und lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>The reply decodes, and is stored. From now on this journal can only be replayed.</source>
        <translation>Die Antwort lässt sich dekodieren und wird gespeichert. Von nun an lässt sich dieses Journal nur noch wiedergeben.</translation>
    </message>
    <message>
        <source>The provider has nothing new. {amount} bytes have arrived.</source>
        <translation>Der Anbieter hat nichts Neues. Bisher eingetroffen: {amount} Byte.</translation>
    </message>
    <message>
        <source>A chunk arrives, making {amount} bytes. Nothing of it is stored or acted on yet.</source>
        <translation>Ein Teilstück trifft ein, macht zusammen {amount} Byte. Noch wird nichts davon gespeichert oder umgesetzt.</translation>
    </message>
    <message>
        <source>The provider reports its usage. That can add to what is spent, but never refunds.</source>
        <translation>Der Anbieter meldet seinen Verbrauch. Das kann die Ausgaben erhöhen, erstattet aber nie etwas.</translation>
    </message>
    <message>
        <source>The provider says that the stream is complete. Its settlement must still agree.</source>
        <translation>Der Anbieter meldet den Stream als vollständig. Seine Endmeldung muss noch dazu passen.</translation>
    </message>
    <message>
        <source>The settlement agrees with the {amount} bytes that were streamed.</source>
        <translation>Die Endmeldung stimmt mit dem Stream von {amount} Byte überein.</translation>
    </message>
    <message>
        <source>The model binding does not fit: a label or limit is bad, the model is not deployed, or the schema, revision, capability or runtime is another&apos;s. No adapter was made.</source>
        <translation>Die Modellbindung passt nicht: Eine Bezeichnung oder ein Limit ist ungültig, das Modell ist nicht bereitgestellt, oder Schema, Revision, Berechtigung oder Laufzeitumgebung gehört zu einer anderen. Kein Adapter wurde erzeugt.</translation>
    </message>
    <message>
        <source>The model lacks a capability that the deployment requires. No adapter was made.</source>
        <translation>Dem Modell fehlt eine Fähigkeit, die das Deployment verlangt. Kein Adapter wurde erzeugt.</translation>
    </message>
    <message>
        <source>The policy allows no calls, has a negative limit, or is for another binding or provider. No adapter was made.</source>
        <translation>Die Richtlinie erlaubt keine Aufrufe, hat ein negatives Limit oder gilt für eine andere Bindung oder einen anderen Anbieter. Kein Adapter wurde erzeugt.</translation>
    </message>
    <message>
        <source>The budget per turn is not above 0, or the journal is bound to another deployment or reply limit. No adapter was made.</source>
        <translation>Das Budget je Runde ist nicht größer als 0, oder das Journal ist an ein anderes Deployment oder Antwortlimit gebunden. Kein Adapter wurde erzeugt.</translation>
    </message>
    <message>
        <source>A run with a live model may not also be given a list of proposals. No adapter was made.</source>
        <translation>Ein Lauf mit einem Live-Modell darf nicht zusätzlich eine Liste von Vorschlägen erhalten. Kein Adapter wurde erzeugt.</translation>
    </message>
    <message>
        <source>The model source has been used before, and its evidence would be mixed with this run&apos;s. No adapter was made.</source>
        <translation>Die Modellquelle wurde schon verwendet, und ihr Nachweis würde sich mit dem dieses Laufs vermischen. Kein Adapter wurde erzeugt.</translation>
    </message>
    <message>
        <source>The durable entry takes only an unused, checkpointed source that is bound to this runtime, policy and journal, with limits in range. A form that keeps no journal cannot be resumed.</source>
        <translation>Der dauerhafte Einstiegspunkt nimmt nur eine unbenutzte Quelle mit Checkpoints an, die an diese Laufzeitumgebung, diese Richtlinie und dieses Journal gebunden ist und zulässige Limits hat. Eine Form ohne Journal lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>A limit of the run is outside the range that the format allows.</source>
        <translation>Ein Limit des Laufs liegt außerhalb des Bereichs, den das Format erlaubt.</translation>
    </message>
    <message>
        <source>The clock is of another domain than the journal&apos;s, so its times cannot be compared. Nothing was called or stored.</source>
        <translation>Die Uhr gehört zu einer anderen Domäne als die des Journals, daher sind ihre Zeiten nicht vergleichbar. Nichts wurde aufgerufen oder gespeichert.</translation>
    </message>
    <message>
        <source>The clock reads less than at the last commit, which could stretch the deadline. Nothing more was called or stored.</source>
        <translation>Die Uhr zeigt weniger als beim letzten Commit, was die Frist verlängern könnte. Nichts weiter wurde aufgerufen oder gespeichert.</translation>
    </message>
    <message>
        <source>Running the stages again did not give the kept entry with this number. The scenario&apos;s script is not the one that wrote it.</source>
        <translation>Das erneute Ausführen der Phasen ergab nicht den erhaltenen Eintrag mit dieser Nummer. Das Skript des Szenarios ist nicht das, das ihn geschrieben hat.</translation>
    </message>
    <message>
        <source>Too little fuel is left to run the stages again, and the journal cannot be closed at this point. Nothing was called.</source>
        <translation>Das übrige Fuel reicht nicht, um die Phasen erneut auszuführen, und das Journal lässt sich an dieser Stelle nicht abschließen. Nichts wurde aufgerufen.</translation>
    </message>
    <message>
        <source>A migration checkpoint holds 2 MiB, which leaves no room for the state and one reply. Lower the cap on replies.</source>
        <translation>Ein Migrations-Checkpoint fasst 2 MiB; das reicht nicht für den Zustand und eine Antwort. Senken Sie die Höchstlänge der Antworten.</translation>
    </message>
    <message>
        <source>Going on could take the journal past its limit of size, entries or fuel, with no room to close it.</source>
        <translation>Beim Fortfahren könnte das Journal sein Limit für Größe, Einträge oder Fuel überschreiten, ohne dass Platz für den Abschluss bliebe.</translation>
    </message>
    <message>
        <source>The deadline has passed. It is the first run&apos;s, and a resume gets no more time.</source>
        <translation>Die Frist ist abgelaufen. Es gilt die des ersten Laufs, und eine Fortsetzung erhält keine zusätzliche Zeit.</translation>
    </message>
    <message>
        <source>The last attempt may have been carried out, so it is never sent again, to this provider or another.</source>
        <translation>Der letzte Versuch wurde womöglich ausgeführt und wird daher nie erneut gesendet, weder an diesen noch an einen anderen Anbieter.</translation>
    </message>
    <message>
        <source>The stored reply does not decode under this schema.</source>
        <translation>Die gespeicherte Antwort lässt sich mit diesem Schema nicht dekodieren.</translation>
    </message>
    <message>
        <source>The policy allows no more calls.</source>
        <translation>Die Richtlinie erlaubt keine weiteren Aufrufe.</translation>
    </message>
    <message>
        <source>The retries are used up, and the policy allows no other switch of provider.</source>
        <translation>Die Neuversuche sind aufgebraucht, und die Richtlinie erlaubt keinen weiteren Anbieterwechsel.</translation>
    </message>
    <message>
        <source>The retries are used up, and there is no other provider to turn to.</source>
        <translation>Die Neuversuche sind aufgebraucht, und es gibt keinen weiteren Anbieter.</translation>
    </message>
    <message>
        <source>The next provider is not authorized. It ends the list, and is not skipped.</source>
        <translation>Der nächste Anbieter ist nicht zugelassen. Er beendet die Liste und wird nicht übersprungen.</translation>
    </message>
    <message>
        <source>The quote has more input tokens than one attempt may have.</source>
        <translation>Der Voranschlag hat mehr Eingabetokens, als ein Versuch haben darf.</translation>
    </message>
    <message>
        <source>The quote has more output tokens than one attempt may have.</source>
        <translation>Der Voranschlag hat mehr Ausgabetokens, als ein Versuch haben darf.</translation>
    </message>
    <message>
        <source>Too few tokens are left for another attempt.</source>
        <translation>Für einen weiteren Versuch sind zu wenige Tokens übrig.</translation>
    </message>
    <message>
        <source>The policy&apos;s cost cannot cover another attempt.</source>
        <translation>Das Kostenlimit der Richtlinie deckt keinen weiteren Versuch.</translation>
    </message>
    <message>
        <source>The host would not wait for another attempt, so none was stored or sent.</source>
        <translation>Der Host wollte nicht auf einen weiteren Versuch warten, daher wurde keiner gespeichert oder gesendet.</translation>
    </message>
    <message>
        <source>The journal holds as many attempts as the format allows.</source>
        <translation>Das Journal enthält so viele Versuche, wie das Format erlaubt.</translation>
    </message>
    <message>
        <source>The hand-off is for another identity or state. The seed has changed since it was made.</source>
        <translation>Die Übergabe gilt für eine andere Identität oder einen anderen Zustand. Der Seed wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>A migration needs a new program root.</source>
        <translation>Eine Migration braucht eine neue Programmwurzel.</translation>
    </message>
    <message>
        <source>A successor needs an identity of its own. Change its seed.</source>
        <translation>Ein Nachfolger braucht eine eigene Identität. Ändern Sie seinen Seed.</translation>
    </message>
    <message>
        <source>A successor keeps its predecessor&apos;s prices, and its ceiling may be no higher, nor below what is carried over.</source>
        <translation>Ein Nachfolger behält die Preise seines Vorgängers, und seine Obergrenze darf weder höher sein noch unter dem Übertrag liegen.</translation>
    </message>
    <message>
        <source>The journal was not written under the old scenario&apos;s seed.</source>
        <translation>Das Journal wurde nicht unter dem Seed des alten Szenarios geschrieben.</translation>
    </message>
    <message>
        <source>Both scenarios must have the journal&apos;s route, which must be kernel or priced, and the journal must have no errors.</source>
        <translation>Beide Szenarien müssen die Route des Journals haben, und zwar „kernel“ oder „priced“, und das Journal muss fehlerfrei sein.</translation>
    </message>
    <message>
        <source>The old run has no outcome yet.</source>
        <translation>Der alte Lauf hat noch keinen Ausgang.</translation>
    </message>
    <message>
        <source>Only a run that has suspended can be migrated.</source>
        <translation>Nur ein ausgesetzter Lauf lässt sich migrieren.</translation>
    </message>
    <message>
        <source>The state is larger than the 262,144 bytes that can be handed over.</source>
        <translation>Der Zustand ist größer als die 262.144 Bytes, die sich übergeben lassen.</translation>
    </message>
    <message>
        <source>The journal keeps only a digest of the state, and the old scenario has nothing that matches it. Give the state.</source>
        <translation>Das Journal behält nur einen Hash des Zustands, und im alten Szenario passt nichts dazu. Geben Sie den Zustand an.</translation>
    </message>
    <message>
        <source>The providers, limits, schema or request cannot be used together. Nothing was called or stored.</source>
        <translation>Anbieter, Limits, Schema oder Anfrage passen nicht zusammen. Nichts wurde aufgerufen oder gespeichert.</translation>
    </message>
    <message>
        <source>Each attempt reserves</source>
        <translation>Jeder Versuch reserviert</translation>
    </message>
    <message>
        <source>The source allows</source>
        <translation>Die Quelle erlaubt</translation>
    </message>
    <message>
        <source>The deployment allows</source>
        <translation>Das Deployment erlaubt</translation>
    </message>
    <message>
        <source>The invocation allows</source>
        <translation>Der Vorgang erlaubt</translation>
    </message>
    <message>
        <source>The model&apos;s context</source>
        <translation>Kontext des Modells</translation>
    </message>
    <message>
        <source>Switches of provider</source>
        <translation>Anbieterwechsel</translation>
    </message>
    <message>
        <source>Tokens in all</source>
        <translation>Tokens insgesamt</translation>
    </message>
    <message>
        <source>Cost (millionths)</source>
        <translation>Kosten (Millionstel)</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Bytes in a chunk</source>
        <translation>Bytes je Teilstück</translation>
    </message>
    <message>
        <source>Empty polls</source>
        <translation>Leere Abfragen</translation>
    </message>
    <message>
        <source>The provider reports</source>
        <translation>Der Anbieter meldet</translation>
    </message>
    <message>
        <source>The adapter&apos;s fault</source>
        <translation>Störung des Adapters</translation>
    </message>
    <message>
        <source>A failure is classed as</source>
        <translation>Ein Fehlschlag gilt als</translation>
    </message>
    <message>
        <source>Decimal places</source>
        <translation>Nachkommastellen</translation>
    </message>
    <message>
        <source>Price of a unit (minor units)</source>
        <translation>Preis je Einheit (Untereinheiten)</translation>
    </message>
    <message>
        <source>Ceiling (minor units)</source>
        <translation>Obergrenze (Untereinheiten)</translation>
    </message>
    <message>
        <source>Providers not authorized</source>
        <translation>Nicht zugelassene Anbieter</translation>
    </message>
    <message>
        <source>Most polls</source>
        <translation>Max. Abfragen</translation>
    </message>
    <message>
        <source>Will not wait for attempt</source>
        <translation>Wartet nicht auf Versuch</translation>
    </message>
    <message>
        <source>Deployment root</source>
        <translation>Deployment-Wurzel</translation>
    </message>
    <message>
        <source>Instance root</source>
        <translation>Instanzwurzel</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Adapter&apos;s version</source>
        <translation>Adapterversion</translation>
    </message>
    <message>
        <source>Source revision</source>
        <translation>Quellrevision</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Gewährte Fähigkeiten</translation>
    </message>
    <message>
        <source>Longest prompt (bytes)</source>
        <translation>Längster Prompt (Bytes)</translation>
    </message>
    <message>
        <source>Most attempts in a turn</source>
        <translation>Max. Versuche je Runde</translation>
    </message>
    <message>
        <source>Fuel for a stage</source>
        <translation>Fuel je Phase</translation>
    </message>
    <message>
        <source>Fuel in all</source>
        <translation>Fuel insgesamt</translation>
    </message>
    <message>
        <source>Clock domain</source>
        <translation>Uhrdomäne</translation>
    </message>
    <message>
        <source>The host&apos;s mistakes</source>
        <translation>Fehler des Hosts</translation>
    </message>
    <message>
        <source>Effect registry</source>
        <translation>Effektregister</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Longest argument (bytes)</source>
        <translation>Längstes Argument (Bytes)</translation>
    </message>
    <message>
        <source>Longest result (bytes)</source>
        <translation>Längstes Ergebnis (Bytes)</translation>
    </message>
    <message>
        <source>Bytes in all</source>
        <translation>Bytes insgesamt</translation>
    </message>
    <message>
        <source>The clock on a resume</source>
        <translation>Uhr beim Fortsetzen</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Run opened</source>
        <translation>Lauf eröffnet</translation>
    </message>
    <message>
        <source>The run begins.</source>
        <translation>Der Lauf beginnt.</translation>
    </message>
    <message>
        <source>Stage reserved</source>
        <translation>Phase reserviert</translation>
    </message>
    <message>
        <source>Fuel for one stage of the agent&apos;s own program, charged in full before it runs.</source>
        <translation>Fuel für eine Phase des Agentenprogramms, vor ihrer Ausführung voll abgebucht.</translation>
    </message>
    <message>
        <source>Stage replayed</source>
        <translation>Phase wiedergegeben</translation>
    </message>
    <message>
        <source>A resume runs an earlier stage again, and pays for it again. No model or tool is called.</source>
        <translation>Eine Fortsetzung führt eine frühere Phase erneut aus und bezahlt sie noch einmal. Weder Modell noch Werkzeug wird aufgerufen.</translation>
    </message>
    <message>
        <source>Turn observed</source>
        <translation>Runde beobachtet</translation>
    </message>
    <message>
        <source>A turn begins, with digests of the state, the observation and the last tool result.</source>
        <translation>Eine Runde beginnt, mit Hashes des Zustands, der Beobachtung und des letzten Werkzeugergebnisses.</translation>
    </message>
    <message>
        <source>Stored before the model is called. Its units stay spent, whatever happens next.</source>
        <translation>Wird vor dem Modellaufruf gespeichert. Die Einheiten bleiben verbraucht, was auch immer folgt.</translation>
    </message>
    <message>
        <source>Stored before the model is called, with the tokens and cost that it reserves.</source>
        <translation>Wird vor dem Modellaufruf gespeichert, mit den dafür reservierten Tokens und Kosten.</translation>
    </message>
    <message>
        <source>Stored before the model is called, with the money that it reserves.</source>
        <translation>Wird vor dem Modellaufruf gespeichert, mit dem dafür reservierten Geld.</translation>
    </message>
    <message>
        <source>The call got no usable reply. A failed call is never tried again.</source>
        <translation>Der Aufruf erhielt keine brauchbare Antwort. Ein fehlgeschlagener Aufruf wird nie wiederholt.</translation>
    </message>
    <message>
        <source>The tokens that the provider reported. What it did not report is unknown, not zero.</source>
        <translation>Die vom Anbieter gemeldeten Tokens. Was er nicht gemeldet hat, ist unbekannt, nicht null.</translation>
    </message>
    <message>
        <source>The tokens and cost that the provider reported. Usage never refunds a reservation.</source>
        <translation>Die vom Anbieter gemeldeten Tokens und Kosten. Eine Verbrauchsmeldung erstattet nie eine Reservierung.</translation>
    </message>
    <message>
        <source>The tokens and charge that the provider reported. Usage never refunds a reservation.</source>
        <translation>Die vom Anbieter gemeldeten Tokens und Gebühren. Eine Verbrauchsmeldung erstattet nie eine Reservierung.</translation>
    </message>
    <message>
        <source>The reply did not become a proposal. If it was only malformed, the model may be asked again.</source>
        <translation>Aus der Antwort wurde kein Vorschlag. War sie nur falsch aufgebaut, darf das Modell erneut gefragt werden.</translation>
    </message>
    <message>
        <source>The tool ran, and its result is stored whole.</source>
        <translation>Das Werkzeug lief, und sein Ergebnis ist vollständig gespeichert.</translation>
    </message>
    <message>
        <source>How the turn ended.</source>
        <translation>Wie die Runde endete.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>The run was stopped from outside the agent&apos;s own program. Only the last row may follow.</source>
        <translation>Der Lauf wurde von außerhalb des Agentenprogramms gestoppt. Nur die letzte Zeile darf noch folgen.</translation>
    </message>
    <message>
        <source>The run is over, and nothing may follow.</source>
        <translation>Der Lauf ist beendet, und nichts darf folgen.</translation>
    </message>
    <message>
        <source>Terminal snapshot</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>The run is over. This holds its result, its totals and the evidence of its stages.</source>
        <translation>Der Lauf ist beendet. Hier stehen sein Ergebnis, seine Summen und der Nachweis seiner Phasen.</translation>
    </message>
    <message>
        <source>Migration opened</source>
        <translation>Migration eröffnet</translation>
    </message>
    <message>
        <source>This journal takes over from a suspended one, with its totals.</source>
        <translation>Dieses Journal übernimmt von einem ausgesetzten, samt dessen Summen.</translation>
    </message>
    <message>
        <source>Migration intent</source>
        <translation>Migrationsabsicht</translation>
    </message>
    <message>
        <source>Fuel for converting the old state. The conversion is pure, so it may be run again.</source>
        <translation>Fuel für die Umwandlung des alten Zustands. Sie hat keine Nebenwirkungen und darf daher erneut laufen.</translation>
    </message>
    <message>
        <source>Migration settled</source>
        <translation>Migration erledigt</translation>
    </message>
    <message>
        <source>The state, converted for the new program.</source>
        <translation>Der Zustand, für das neue Programm umgewandelt.</translation>
    </message>
    <message>
        <source>Migration failed</source>
        <translation>Migration gescheitert</translation>
    </message>
    <message>
        <source>The state could not be converted, and nothing may follow.</source>
        <translation>Der Zustand ließ sich nicht umwandeln, und nichts darf folgen.</translation>
    </message>
    <message>
        <source>Wait reserved</source>
        <translation>Warten reserviert</translation>
    </message>
    <message>
        <source>Fuel for parking the program around a model call, or for waking it.</source>
        <translation>Fuel, um das Programm für einen Modellaufruf zu parken oder es zu wecken.</translation>
    </message>
    <message>
        <source>Wait prepared</source>
        <translation>Warten vorbereitet</translation>
    </message>
    <message>
        <source>The program is parked, with a checkpoint to wake it from.</source>
        <translation>Das Programm ist geparkt, mit einem Checkpoint, aus dem es geweckt wird.</translation>
    </message>
    <message>
        <source>Wait completed</source>
        <translation>Warten beendet</translation>
    </message>
    <message>
        <source>The program was woken with the model&apos;s reply.</source>
        <translation>Das Programm wurde mit der Antwort des Modells geweckt.</translation>
    </message>
    <message>
        <source>Wait replayed</source>
        <translation>Warten wiedergegeben</translation>
    </message>
    <message>
        <source>A resume did this step again and got the same result.</source>
        <translation>Eine Fortsetzung hat diesen Schritt wiederholt und dasselbe Ergebnis erhalten.</translation>
    </message>
    <message>
        <source>Resume returns the receipt and writes nothing, even after the deadline.</source>
        <translation>Das Fortsetzen liefert den Beleg und schreibt nichts, auch nach Ablauf der Frist.</translation>
    </message>
    <message>
        <source>Resume pays to run the stages again, reuses the stored replies and results, and goes on if the deadline allows.</source>
        <translation>Das Fortsetzen bezahlt die erneute Ausführung der Phasen, verwendet die gespeicherten Antworten und Ergebnisse und macht weiter, wenn die Frist es erlaubt.</translation>
    </message>
    <message>
        <source>Resume refuses: the call may have happened. It stays charged and is never sent again.</source>
        <translation>Das Fortsetzen wird verweigert: Der Aufruf fand womöglich statt. Er bleibt abgebucht und wird nie erneut gesendet.</translation>
    </message>
    <message>
        <source>The model call in turn {turn} failed with “{reason}”</source>
        <translation>Der Modellaufruf in Runde {turn} schlug mit „{reason}“ fehl</translation>
    </message>
    <message>
        <source>the reply did not decode</source>
        <translation>die Antwort ließ sich nicht dekodieren</translation>
    </message>
    <message>
        <source>No reply in turn {turn} could be decoded</source>
        <translation>Keine Antwort in Runde {turn} ließ sich dekodieren</translation>
    </message>
    <message>
        <source>the reply was not usable</source>
        <translation>die Antwort war unbrauchbar</translation>
    </message>
    <message>
        <source>The reply in turn {turn} was refused: “{reason}”</source>
        <translation>Die Antwort in Runde {turn} wurde abgelehnt: „{reason}“</translation>
    </message>
    <message>
        <source>The gate refused the proposal in turn {turn}</source>
        <translation>Das Gate lehnte den Vorschlag in Runde {turn} ab</translation>
    </message>
    <message>
        <source>the gate ran out of fuel or could not decide</source>
        <translation>das Gate hatte kein Fuel mehr oder konnte nicht entscheiden</translation>
    </message>
    <message>
        <source>The gate could not decide in turn {turn}</source>
        <translation>Das Gate konnte in Runde {turn} nicht entscheiden</translation>
    </message>
    <message>
        <source>the gate did not grant</source>
        <translation>das Gate erteilte keine Freigabe</translation>
    </message>
    <message>
        <source>Stopped in turn {turn}, before authorization: “{reason}”</source>
        <translation>In Runde {turn} gestoppt, vor der Freigabe: „{reason}“</translation>
    </message>
    <message>
        <source>no result was stored</source>
        <translation>kein Ergebnis wurde gespeichert</translation>
    </message>
    <message>
        <source>The effect in turn {turn} failed with “{reason}”</source>
        <translation>Der Effekt in Runde {turn} schlug mit „{reason}“ fehl</translation>
    </message>
    <message>
        <source>the state was not converted</source>
        <translation>der Zustand wurde nicht umgewandelt</translation>
    </message>
    <message>
        <source>The migration failed with “{reason}”</source>
        <translation>Die Migration schlug mit „{reason}“ fehl</translation>
    </message>
    <message>
        <source>the agent&apos;s own program refused</source>
        <translation>das Agentenprogramm selbst lehnte ab</translation>
    </message>
    <message>
        <source>A stage of the agent&apos;s program refused to go on</source>
        <translation>Eine Phase des Agentenprogramms verweigerte das Fortfahren</translation>
    </message>
    <message>
        <source>a ceiling was reached</source>
        <translation>eine Obergrenze wurde erreicht</translation>
    </message>
    <message>
        <source>A budget ran out in turn {turn}</source>
        <translation>In Runde {turn} war ein Budget erschöpft</translation>
    </message>
    <message>
        <source>Cancelled in turn {turn}</source>
        <translation>In Runde {turn} abgebrochen</translation>
    </message>
    <message>
        <source>the deadline passed</source>
        <translation>die Frist lief ab</translation>
    </message>
    <message>
        <source>The deadline passed in turn {turn}</source>
        <translation>Die Frist lief in Runde {turn} ab</translation>
    </message>
    <message>
        <source>the run cannot go on</source>
        <translation>der Lauf kann nicht fortfahren</translation>
    </message>
    <message>
        <source>Stopped in turn {turn}: “{reason}”</source>
        <translation>In Runde {turn} gestoppt: „{reason}“</translation>
    </message>
    <message>
        <source>The journal&apos;s clock is “{found}”, but the binding&apos;s is “{expected}”.</source>
        <translation>Die Uhr des Journals ist „{found}“, die der Bindung aber „{expected}“.</translation>
    </message>
    <message>
        <source>The clock reads {found}, which is before its start at {expected}.</source>
        <translation>Die Uhr zeigt {found}, also weniger als bei ihrem Start ({expected}).</translation>
    </message>
    <message>
        <source>The generation is {found}, but the number of entries is {expected}. Entries were removed or added.</source>
        <translation>Die Generation ist {found}, die Zahl der Einträge aber {expected}. Einträge wurden entfernt oder hinzugefügt.</translation>
    </message>
    <message>
        <source>This journal, of version {expected}, cannot hold a {found} entry.</source>
        <translation>Dieses Journal der Version {expected} kann keinen Eintrag der Art {found} enthalten.</translation>
    </message>
    <message>
        <source>“{key}” must be 1 to {expected} bytes with no control character, but it is “{found}”.</source>
        <translation>„{key}“ muss 1 bis {expected} Bytes ohne Steuerzeichen umfassen, lautet aber „{found}“.</translation>
    </message>
    <message>
        <source>No {found} entry is due here.</source>
        <translation>Hier ist kein Eintrag der Art {found} an der Reihe.</translation>
    </message>
    <message>
        <source>The {expected} stage must be reserved before this {found} entry.</source>
        <translation>Die Phase {expected} muss vor diesem Eintrag der Art {found} reserviert sein.</translation>
    </message>
    <message>
        <source>“{key}” is {found}, but the entries come to {expected}.</source>
        <translation>„{key}“ ist {found}, die Einträge ergeben aber {expected}.</translation>
    </message>
    <message>
        <source>The evidence does not agree with this entry and the journal&apos;s stages (at “{found}”).</source>
        <translation>Der Nachweis stimmt nicht mit diesem Eintrag und den Phasen des Journals überein (bei „{found}“).</translation>
    </message>
    <message>
        <source>“{key}” does not match the stored bytes: they hash to {expected}, but the entry says {found}.</source>
        <translation>„{key}“ passt nicht zu den gespeicherten Bytes: Sie ergeben {expected}, der Eintrag nennt aber {found}.</translation>
    </message>
    <message>
        <source>“{key}” must hold JSON.</source>
        <translation>„{key}“ muss JSON enthalten.</translation>
    </message>
    <message>
        <source>The carrier and its digest must be both present or both null.</source>
        <translation>Der Träger und sein Hash müssen beide vorhanden oder beide null sein.</translation>
    </message>
    <message>
        <source>“{key}” is {found}, but must be at least {expected}.</source>
        <translation>„{key}“ ist {found}, muss aber mindestens {expected} sein.</translation>
    </message>
    <message>
        <source>“{key}” names entry {found}, which is not the matching wait row of this attempt.</source>
        <translation>„{key}“ nennt Eintrag {found}, der nicht die passende Wartezeile dieses Versuchs ist.</translation>
    </message>
    <message>
        <source>The attempt&apos;s digest should be {expected}, but is {found}. The entry was changed, or the deadline in the binding is not this run&apos;s.</source>
        <translation>Der Hash des Versuchs müsste {expected} sein, ist aber {found}. Der Eintrag wurde geändert, oder die Frist in der Bindung ist nicht die dieses Laufs.</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Over capacity</source>
        <translation>Überlastet</translation>
    </message>
    <message>
        <source>Provider&apos;s error</source>
        <translation>Fehler des Anbieters</translation>
    </message>
    <message>
        <source>Malformed reply</source>
        <translation>Fehlerhafte Antwort</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>Quote not valid</source>
        <translation>Voranschlag ungültig</translation>
    </message>
    <message>
        <source>Over the policy&apos;s limit</source>
        <translation>Über der Grenze der Richtlinie</translation>
    </message>
    <message>
        <source>Wrong adapter</source>
        <translation>Falscher Adapter</translation>
    </message>
    <message>
        <source>Adapter unfit</source>
        <translation>Adapter ungeeignet</translation>
    </message>
    <message>
        <source>Cancelled or timed out</source>
        <translation>Abgebrochen oder verspätet</translation>
    </message>
    <message>
        <source>Adapter did not start</source>
        <translation>Adapter startete nicht</translation>
    </message>
    <message>
        <source>Broke the protocol</source>
        <translation>Protokoll verletzt</translation>
    </message>
    <message>
        <source>Left the schema</source>
        <translation>Schema verletzt</translation>
    </message>
    <message>
        <source>Usage made no sense</source>
        <translation>Verbrauch unstimmig</translation>
    </message>
    <message>
        <source>Settlement differed</source>
        <translation>Endmeldung wich ab</translation>
    </message>
    <message>
        <source>Never ended</source>
        <translation>Endete nie</translation>
    </message>
    <message>
        <source>Admitted</source>
        <translation>Zugelassen</translation>
    </message>
    <message>
        <source>Cannot be made</source>
        <translation>Lässt sich nicht erzeugen</translation>
    </message>
    <message>
        <source>Has another identity</source>
        <translation>Hat eine andere Identität</translation>
    </message>
    <message>
        <source>Takes its endpoint from the environment</source>
        <translation>Nimmt den Endpunkt aus der Umgebung</translation>
    </message>
    <message>
        <source>Calls an unsafe failure retryable</source>
        <translation>Hält einen unsicheren Fehlschlag für wiederholbar</translation>
    </message>
    <message>
        <source>Cannot stream</source>
        <translation>Kann nicht streamen</translation>
    </message>
    <message>
        <source>Cannot send raw text</source>
        <translation>Kann keinen Rohtext senden</translation>
    </message>
    <message>
        <source>Takes only small requests</source>
        <translation>Nimmt nur kleine Anfragen an</translation>
    </message>
    <message>
        <source>Gives only small replies</source>
        <translation>Gibt nur kleine Antworten</translation>
    </message>
    <message>
        <source>Refuses to start</source>
        <translation>Verweigert den Start</translation>
    </message>
    <message>
        <source>Sends a chunk after completing</source>
        <translation>Sendet nach dem Abschluss ein Stück</translation>
    </message>
    <message>
        <source>Reports usage after completing</source>
        <translation>Meldet nach dem Abschluss Verbrauch</translation>
    </message>
    <message>
        <source>Completes twice</source>
        <translation>Schließt zweimal ab</translation>
    </message>
    <message>
        <source>Reports usage that falls</source>
        <translation>Meldet sinkenden Verbrauch</translation>
    </message>
    <message>
        <source>Reports a negative cost</source>
        <translation>Meldet negative Kosten</translation>
    </message>
    <message>
        <source>Settles without completing</source>
        <translation>Endet ohne Abschluss</translation>
    </message>
    <message>
        <source>Settles on another reply</source>
        <translation>Endet mit einer anderen Antwort</translation>
    </message>
    <message>
        <source>Never ends</source>
        <translation>Endet nie</translation>
    </message>
    <message>
        <source>Never sent</source>
        <translation>Nie gesendet</translation>
    </message>
    <message>
        <source>Rejected before any work</source>
        <translation>Vor der Verarbeitung abgewiesen</translation>
    </message>
    <message>
        <source>Safe to retry, says the provider</source>
        <translation>Laut Anbieter sicher wiederholbar</translation>
    </message>
    <message>
        <source>Carried out</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Ungewiss</translation>
    </message>
    <message>
        <source>Keeps a journal</source>
        <translation>Führt ein Journal</translation>
    </message>
    <message>
        <source>Keeps only evidence</source>
        <translation>Führt nur Nachweise</translation>
    </message>
    <message>
        <source>the caller asked the run to stop</source>
        <translation>der Aufrufer ließ den Lauf anhalten</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>  %1 at %2: %3 [%4]</source>
        <translation>  %1 bei %2: %3 [%4]</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Unchecked</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>%1, as given</source>
        <translation>%1, laut Angabe</translation>
    </message>
    <message>
        <source>Invocation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kettenkopf</translation>
    </message>
</context>
<context>
    <name>RetryWording</name>
    <message>
        <source>Retry checkpoint V2</source>
        <translation>Neuversuchs-Checkpoint V2</translation>
    </message>
    <message>
        <source>The chain is one SHA-256 over all the entries, and leaves the header out. Entries have no links of their own, and there is no key.</source>
        <translation>Die Kette ist ein einziger SHA-256 über alle Einträge, ohne die Kopfdaten. Einträge haben keine eigenen Glieder, und es gibt keinen Schlüssel.</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 + %4 tokens</source>
        <translation>%1 · %2 · %3 + %4 Tokens</translation>
    </message>
    <message>
        <source>No attempt has been made</source>
        <translation>Es gab noch keinen Versuch</translation>
    </message>
    <message>
        <source>“%1” answered at attempt %2</source>
        <translation>„%1“ antwortete bei Versuch %2</translation>
    </message>
    <message>
        <source>Attempt %1 has no stored outcome; “%2” may have been called</source>
        <translation>Zu Versuch %1 ist kein Ausgang gespeichert; „%2“ wurde womöglich aufgerufen</translation>
    </message>
    <message>
        <source>Attempt %1 at “%2” failed safely (%3); another may follow</source>
        <translation>Versuch %1 bei „%2“ war ein unbedenklicher Fehlschlag (%3); ein weiterer darf folgen</translation>
    </message>
    <message>
        <source>Attempt %1 at “%2” failed (%3), so no other may follow</source>
        <translation>Versuch %1 bei „%2“ schlug fehl (%3), daher darf kein weiterer folgen</translation>
    </message>
</context>
<context>
    <name>ReviewWording</name>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>Changed since it was approved</source>
        <translation>Seit der Genehmigung geändert</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Beanstandet</translation>
    </message>
    <message>
        <source>Flagged, and changed since</source>
        <translation>Beanstandet, seitdem geändert</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>Nicht durchgesehen</translation>
    </message>
    <message>
        <source>Written on another history: %1</source>
        <translation>Zu einem anderen Verlauf notiert: %1</translation>
    </message>
    <message>
        <source>That is not a file of Turnscope notes.</source>
        <translation>Das ist keine Datei mit Turnscope-Notizen.</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>The bound form keeps no journal, so --out has nothing to write.</source>
        <translation>Die gebundene Form führt kein Journal, daher hat --out nichts zu schreiben.</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>%1 Nothing was run; --no-save runs without it.</source>
        <translation>%1 Nichts wurde ausgeführt; mit --no-save geht es ohne Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>Abgelegt</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>model %1, gate %2, effect %3, repeated %4</source>
        <translation>Modell %1, Gate %2, Effekt %3, wiederholt %4</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>a cost of %1 reserved</source>
        <translation>Kosten von %1 reserviert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweis</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s), root %1</source>
        <translation>
            <numerusform>%n Versuch, Wurzel %1</numerusform>
            <numerusform>%n Versuche, Wurzel %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Speicher</translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
</context>
<context>
    <name>RunWording</name>
    <message>
        <source>open</source>
        <translation>geöffnet</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>can resume</source>
        <translation>fortsetzbar</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>ungewiss</translation>
    </message>
    <message>
        <source>cannot go on</source>
        <translation>nicht fortsetzbar</translation>
    </message>
</context>
<context>
    <name>Scenarios</name>
    <message>
        <source>No built-in scenario has that name. “turnscope-cli scenarios” lists them.</source>
        <translation>Kein mitgeliefertes Szenario hat diesen Namen. „turnscope-cli scenarios“ listet alle auf.</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>SourceWording</name>
    <message>
        <source>Source journal</source>
        <translation>Quelljournal</translation>
    </message>
    <message>
        <source>Source journal %1</source>
        <translation>Quelljournal %1</translation>
    </message>
    <message>
        <source>The chain is one SHA-256 over the whole document. Entries have no links of their own, and there is no key.</source>
        <translation>Die Kette ist ein einziger SHA-256 über das ganze Dokument. Einträge haben keine eigenen Glieder, und es gibt keinen Schlüssel.</translation>
    </message>
    <message>
        <source>proposes %1</source>
        <translation>schlägt %1 vor</translation>
    </message>
    <message>
        <source>%1 + %2 tokens, cost %3</source>
        <translation>%1 + %2 Tokens, Kosten %3</translation>
    </message>
    <message>
        <source>a request of %1 bytes</source>
        <translation>eine Anfrage von %1 Byte</translation>
    </message>
    <message>
        <source>%1 %2 fuel</source>
        <translation>%1 %2 Fuel</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Nothing has been stored</source>
        <translation>Es wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>The agent finished its task in turn %1</source>
        <translation>Der Agent hat seine Aufgabe in Runde %1 erledigt</translation>
    </message>
    <message>
        <source>The agent suspended itself in turn %1, and was migrated to invocation %2</source>
        <translation>Der Agent hat in Runde %1 ausgesetzt und wurde zu Vorgang %2 migriert</translation>
    </message>
    <message>
        <source>The agent suspended itself in turn %1; a migration can carry it on</source>
        <translation>Der Agent hat in Runde %1 ausgesetzt; eine Migration kann ihn weiterführen</translation>
    </message>
    <message>
        <source>The agent itself gave up in turn %1</source>
        <translation>Der Agent selbst hat in Runde %1 aufgegeben</translation>
    </message>
    <message>
        <source>The request in turn %1 has no stored result; the model may have been called</source>
        <translation>Zur Anfrage in Runde %1 ist kein Ergebnis gespeichert; das Modell wurde womöglich aufgerufen</translation>
    </message>
    <message>
        <source>The effect in turn %1 has no stored result; the tool may have run</source>
        <translation>Zum Effekt in Runde %1 ist kein Ergebnis gespeichert; das Werkzeug lief womöglich</translation>
    </message>
    <message>
        <source>%1; the run has no last row yet</source>
        <translation>%1; dem Lauf fehlt noch die letzte Zeile</translation>
    </message>
    <message>
        <source>Still running, or stopped in turn %1 with no call in flight; it can be resumed</source>
        <translation>Läuft noch oder wurde in Runde %1 ohne offenen Aufruf gestoppt; lässt sich fortsetzen</translation>
    </message>
</context>
<context>
    <name>SweepGrid</name>
    <message>
        <source>Turn and fault</source>
        <translation>Runde und Störung</translation>
    </message>
</context>
<context>
    <name>SweepWording</name>
    <message>
        <source>Cancel</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>Refused write</source>
        <translation>Schreibfehler</translation>
    </message>
    <message>
        <source>Crash before</source>
        <translation>Absturz davor</translation>
    </message>
    <message>
        <source>Crash during</source>
        <translation>Absturz dabei</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>replays</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>resumes</source>
        <translation>setzt fort</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>ungewiss</translation>
    </message>
    <message>
        <source>unresolved</source>
        <translation>ungeklärt</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>No call is repeated.</source>
        <translation>Kein Aufruf wird wiederholt.</translation>
    </message>
    <message>
        <source>Every call has a stored intent.</source>
        <translation>Jeder Aufruf hat eine gespeicherte Absicht.</translation>
    </message>
    <message>
        <source>Every effect has a grant.</source>
        <translation>Jeder Effekt hat eine Freigabe.</translation>
    </message>
    <message>
        <source>No budget comes back.</source>
        <translation>Kein Budget fließt zurück.</translation>
    </message>
    <message>
        <source>A replay or a refusal touches nothing.</source>
        <translation>Eine Wiedergabe oder Verweigerung verändert nichts.</translation>
    </message>
    <message>
        <source>A resumed run ends as an unbroken one does.</source>
        <translation>Ein fortgesetzter Lauf endet wie ein ununterbrochener.</translation>
    </message>
    <message>
        <source>What is stored passes the audit.</source>
        <translation>Das Gespeicherte besteht die Prüfung.</translation>
    </message>
    <message>
        <source>%1: the run is cancelled.</source>
        <translation>%1: Der Lauf wird abgebrochen.</translation>
    </message>
    <message>
        <source>%1: the process crashes.</source>
        <translation>%1: Der Prozess stürzt ab.</translation>
    </message>
    <message>
        <source>%1: the store refuses a commit.</source>
        <translation>%1: Der Speicher verweigert einen Commit.</translation>
    </message>
    <message>
        <source>The journal has its outcome, so recovery replays it.</source>
        <translation>Das Journal hat seinen Ausgang, also gibt die Wiederherstellung ihn wieder.</translation>
    </message>
    <message>
        <source>Recovery goes on from what was stored.</source>
        <translation>Die Wiederherstellung setzt beim gespeicherten Stand fort.</translation>
    </message>
    <message>
        <source>A call may have been made, so recovery refuses to go on.</source>
        <translation>Womöglich fand ein Aufruf statt, daher wird die Wiederherstellung verweigert.</translation>
    </message>
    <message>
        <source>The turn was left half done, so recovery refuses to go on.</source>
        <translation>Die Runde blieb halb fertig, daher wird die Wiederherstellung verweigert.</translation>
    </message>
    <message>
        <source>The journal is not valid.</source>
        <translation>Das Journal ist ungültig.</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Verletzt: %1</translation>
    </message>
    <message numerus="yes">
        <source>Every promise holds in %n case(s).</source>
        <translation>
            <numerusform>In %n Fall sind alle Zusagen erfüllt.</numerusform>
            <numerusform>In %n Fällen sind alle Zusagen erfüllt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A promise is broken in %1 of %n case(s).</source>
        <translation>
            <numerusform>In %1 von %n Fall ist eine Zusage verletzt.</numerusform>
            <numerusform>In %1 von %n Fällen ist eine Zusage verletzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verification</name>
    <message>
        <source>%1 sound, %2 with errors, %3 could not be read, %4 skipped as no journal.</source>
        <translation>%1 intakt, %2 mit Fehlern, %3 nicht lesbar, %4 übersprungen (kein Journal).</translation>
    </message>
    <message>
        <source>%1: Skipped, as it is no journal.</source>
        <translation>%1: Übersprungen, da kein Journal.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>The workspace {file} is damaged ({detail}), so nothing more is written to it. Restore it, or move it away to start a new one.</source>
        <translation>Der Arbeitsbereich {file} ist beschädigt ({detail}), daher wird nichts mehr hineingeschrieben. Stellen Sie ihn wieder her, oder verschieben Sie ihn, um einen neuen zu beginnen.</translation>
    </message>
    <message>
        <source>The workspace {file} was made by a newer Turnscope, and has been left as it is.</source>
        <translation>Der Arbeitsbereich {file} stammt von einem neueren Turnscope und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>{file} is another program&apos;s database, and has been left as it is.</source>
        <translation>{file} ist die Datenbank eines anderen Programms und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The workspace has no run with that number.</source>
        <translation>Der Arbeitsbereich hat keinen Lauf mit dieser Nummer.</translation>
    </message>
    <message>
        <source>That run is in use by another window, tab or command. A run has one writer at a time.</source>
        <translation>Dieser Lauf wird von einem anderen Fenster, Tab oder Befehl verwendet. In einen Lauf kann immer nur einer schreiben.</translation>
    </message>
    <message>
        <source>The workspace {file} cannot be used: {detail}.</source>
        <translation>Der Arbeitsbereich {file} ist nicht verwendbar: {detail}.</translation>
    </message>
    <message>
        <source>What the workspace holds of that run is damaged, and does not pass the audit. It has been left as it is.</source>
        <translation>Was der Arbeitsbereich von diesem Lauf enthält, ist beschädigt und besteht die Prüfung nicht. Es wurde nicht verändert.</translation>
    </message>
</context>
<context>
    <name>WorkspaceCommands</name>
    <message numerus="yes">
        <source>%n entry(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>It has committed nothing, so there is no journal to write.</source>
        <translation>Er hat nichts festgeschrieben, daher gibt es kein Journal zu schreiben.</translation>
    </message>
    <message>
        <source>Its history was rewritten or rolled back since it was last seen.</source>
        <translation>Der Verlauf wurde seit dem letzten Einlesen umgeschrieben oder zurückgesetzt.</translation>
    </message>
    <message>
        <source>%1 indexed, %2 unchanged, %3 removed, %4 skipped as no journal.</source>
        <translation>%1 indiziert, %2 unverändert, %3 entfernt, %4 übersprungen (kein Journal).</translation>
    </message>
    <message>
        <source>There is no workspace here yet. “index FOLDER” starts its library.</source>
        <translation>Hier gibt es noch keinen Arbeitsbereich. „index ORDNER“ legt seine Bibliothek an.</translation>
    </message>
</context>
<context>
    <name>WrappedCausalWording</name>
    <message>
        <source>Priced journal v1</source>
        <translation>Bepreistes Journal v1</translation>
    </message>
    <message>
        <source>Migration checkpoint v1</source>
        <translation>Migrations-Checkpoint v1</translation>
    </message>
    <message>
        <source>The state has been handed over, and the new invocation has not started</source>
        <translation>Der Zustand wurde übergeben, und der neue Vorgang hat noch nicht begonnen</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Inspects and runs the journals of AI-agent invocations.</source>
        <translation>Untersucht die Journale der Vorgänge von KI-Agenten und führt sie aus.</translation>
    </message>
    <message>
        <source>Journals, or folders of them, to open.</source>
        <translation>Zu öffnende Journale oder Ordner mit Journalen.</translation>
    </message>
    <message>
        <source>The database of saved runs, the library and notes.</source>
        <translation>Die Datenbank der gespeicherten Läufe, der Bibliothek und der Notizen.</translation>
    </message>
</context>
<context>
    <name>turnscope::models::CueModel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>Refuse the next write</source>
        <translation>Nächstes Schreiben verweigern</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>Uhr stellen</translation>
    </message>
    <message>
        <source>Before “%1”</source>
        <translation>Vor „%1“</translation>
    </message>
    <message>
        <source>During “%1”</source>
        <translation>Während „%1“</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Clock (ms)</source>
        <translation>Uhr (ms)</translation>
    </message>
    <message>
        <source>After resumes</source>
        <translation>Nach Fortsetzungen</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>After polls</source>
        <translation>Nach Abfragen</translation>
    </message>
</context>
<context>
    <name>turnscope::models::FindingsModel</name>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Byte</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Was nicht stimmt</translation>
    </message>
</context>
<context>
    <name>turnscope::models::Job</name>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>That could not be done: %1</source>
        <translation>Das ließ sich nicht ausführen: %1</translation>
    </message>
</context>
<context>
    <name>turnscope::models::JournalModel</name>
    <message numerus="yes">
        <source>resumed here, %n entry(s) kept · %1</source>
        <translation>
            <numerusform>hier fortgesetzt, %n Eintrag erhalten · %1</numerusform>
            <numerusform>hier fortgesetzt, %n Einträge erhalten · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>What recovery would do if the journal ended at this entry</source>
        <translation>Was die Wiederherstellung täte, wenn das Journal mit diesem Eintrag endete</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurzfassung</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>Chain link</source>
        <translation>Kettenglied</translation>
    </message>
    <message>
        <source>If cut here</source>
        <translation>Falls Ende</translation>
    </message>
</context>
<context>
    <name>turnscope::models::RunDocument</name>
    <message>
        <source>This form keeps no journal, only evidence</source>
        <translation>Diese Form führt kein Journal, nur einen Nachweis</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>%1 The run stopped before its next call. To run without saving, turn off Run ▸ Save New Runs.</source>
        <translation>%1 Der Lauf stoppte vor seinem nächsten Aufruf. Um ohne Speichern auszuführen, schalten Sie „Lauf ▸ Neue Läufe speichern“ aus.</translation>
    </message>
    <message>
        <source>The run “%1” cannot go on. %2</source>
        <translation>Der Lauf „%1“ kann nicht weitergehen. %2</translation>
    </message>
</context>
<context>
    <name>turnscope::models::ScriptModel</name>
    <message>
        <source>Turn %1, earlier attempt: %2</source>
        <translation>Runde %1, früherer Versuch: %2</translation>
    </message>
    <message>
        <source>Attempt %1: %2</source>
        <translation>Versuch %1: %2</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>Attempts %1–%2: %3</source>
        <translation>Versuche %1–%2: %3</translation>
    </message>
    <message>
        <source>Turns %1–%2: %3</source>
        <translation>Runden %1–%2: %3</translation>
    </message>
    <message numerus="yes">
        <source>a reply of %n byte(s)</source>
        <translation>
            <numerusform>eine Antwort mit %n Byte</numerusform>
            <numerusform>eine Antwort mit %n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>fails (%1)</source>
        <translation>schlägt fehl (%1)</translation>
    </message>
</context>
<context>
    <name>turnscope::models::StepsModel</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
</context>
<context>
    <name>turnscope::models::TamperDocument</name>
    <message>
        <source>Copy of %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>Caught by the check “%1”. %2</source>
        <translation>Erkannt von der Prüfung „%1“. %2</translation>
    </message>
    <message>
        <source>The copy is the same history as the original. Choose an edit.</source>
        <translation>Die Kopie hat denselben Verlauf wie das Original. Wählen Sie eine Änderung.</translation>
    </message>
    <message>
        <source>Every check of the file passes. Only a head that was noted before the edit shows that this is another history.</source>
        <translation>Die Datei besteht jede Prüfung. Nur ein vor der Änderung notierter Kettenkopf zeigt, dass dies ein anderer Verlauf ist.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::BudgetChart</name>
    <message>
        <source>Budget chart</source>
        <translation>Budgetdiagramm</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>ceiling %1</source>
        <translation>Obergrenze %1</translation>
    </message>
    <message>
        <source>ceiling not in the file</source>
        <translation>Obergrenze nicht in der Datei</translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation>%1 reserviert</translation>
    </message>
    <message>
        <source>%1 spent</source>
        <translation>%1 verbraucht</translation>
    </message>
</context>
<context>
    <name>turnscope::views::BudgetPane</name>
    <message>
        <source>Budget shown</source>
        <translation>Angezeigtes Budget</translation>
    </message>
    <message>
        <source>● reported %1</source>
        <translation>● gemeldet %1</translation>
    </message>
    <message numerus="yes">
        <source>unknown for %n attempt(s)</source>
        <translation>
            <numerusform>bei %n Versuch unbekannt</numerusform>
            <numerusform>bei %n Versuchen unbekannt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::BytesEdit</name>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>%1 bytes, too many to edit here. They are kept as they are.</source>
        <translation>%1 Bytes, zu viele zum Bearbeiten an dieser Stelle. Sie bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>turnscope::views::CompareWindow</name>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>A: %1</source>
        <translation>A: %1</translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation>B: %1</translation>
    </message>
    <message>
        <source>Differs in</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>&amp;Shape only: ignore digests</source>
        <translation>Nur &amp;Struktur: Hashes ignorieren</translation>
    </message>
    <message>
        <source>%1 and %2 – Turnscope</source>
        <translation>%1 und %2 – Turnscope</translation>
    </message>
    <message>
        <source>Both journals</source>
        <translation>Beide Journale</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>Voriger Unterschied</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>Nächster Unterschied</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Beside the entries</source>
        <translation>Neben den Einträgen</translation>
    </message>
    <message>
        <source>%1 has errors. %2</source>
        <translation>%1 enthält Fehler. %2</translation>
    </message>
</context>
<context>
    <name>turnscope::views::CuesPage</name>
    <message>
        <source>Injections</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>“Before” is ahead of a stage&apos;s checks. “During” is inside its call, before the result is stored. A fault fires only in the run after the given number of resumes.</source>
        <translation>„Vor“ liegt vor den Prüfungen einer Phase. „Während“ liegt in ihrem Aufruf, bevor das Ergebnis gespeichert ist. Eine Störung tritt nur in dem Lauf nach der angegebenen Zahl von Fortsetzungen ein.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::DebugCommands</name>
    <message>
        <source>Fault &amp;Sweep</source>
        <translation>&amp;Störungstest</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>&amp;Fork From This Turn…</source>
        <translation>Ab dieser Runde &amp;abzweigen…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Make a Scenario of This Journal</source>
        <translation>Szenario aus diesem Journal &amp;erstellen</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Compare With &amp;Tab</source>
        <translation>Mit &amp;Tab vergleichen</translation>
    </message>
    <message>
        <source>&amp;Compare With File…</source>
        <translation>Mit &amp;Datei vergleichen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>No scenario was made.</source>
        <translation>Es wurde kein Szenario erstellt.</translation>
    </message>
    <message>
        <source>Open two journals first</source>
        <translation>Öffnen Sie zuerst zwei Journale</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>%1 cannot be compared.</source>
        <translation>%1 lässt sich nicht vergleichen.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::DocumentTabs</name>
    <message>
        <source>That was not stored.</source>
        <translation>Das wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Unsaved Scenario</source>
        <translation>Ungespeichertes Szenario</translation>
    </message>
    <message>
        <source>The scenario “%1” has not been saved.</source>
        <translation>Das Szenario „%1“ wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Unsaved Note</source>
        <translation>Ungespeicherte Notiz</translation>
    </message>
    <message>
        <source>The note that you typed on %1 has not been stored.</source>
        <translation>Die Notiz, die Sie zu %1 eingegeben haben, wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::EntryPane</name>
    <message>
        <source>Select an entry to see what it holds.</source>
        <translation>Wählen Sie einen Eintrag, um seinen Inhalt zu sehen.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>turn %1, entry %2</source>
        <translation>Runde %1, Eintrag %2</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antwort auf</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Beantwortet von</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>If the journal ended here</source>
        <translation>Wenn das Journal hier endete</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>see above</source>
        <translation>siehe oben</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>stimmt</translation>
    </message>
    <message>
        <source>Previous link</source>
        <translation>Voriges Glied</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>This link</source>
        <translation>Dieses Glied</translation>
    </message>
</context>
<context>
    <name>turnscope::views::EvidencePane</name>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
</context>
<context>
    <name>turnscope::views::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O</source>
        <translation>Ctrl+Alt+O</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Chec&amp;k With a Binding…</source>
        <translation>&amp;Mit Bindung prüfen…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Check &amp;Without the Binding</source>
        <translation>O&amp;hne Bindung prüfen</translation>
    </message>
    <message>
        <source>&amp;Decode Replies With a Schema…</source>
        <translation>Antworten mit Schema &amp;dekodieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>&amp;Save Journal as Envelope…</source>
        <translation>Journal als Umschlag &amp;speichern…</translation>
    </message>
    <message>
        <source>Save Journal as &amp;Bare Array…</source>
        <translation>Journal als reines &amp;Array speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Choose a Proposal or Interaction Schema</source>
        <translation>Vorschlags- oder Interaktionsschema wählen</translation>
    </message>
    <message>
        <source>%1 cannot be used as a schema.</source>
        <translation>%1 ist nicht als Schema verwendbar.</translation>
    </message>
    <message>
        <source>Choose a Config, Binding or Scenario</source>
        <translation>Konfiguration, Bindung oder Szenario wählen</translation>
    </message>
    <message>
        <source>%1 cannot be used as a binding.</source>
        <translation>%1 ist nicht als Bindung verwendbar.</translation>
    </message>
    <message>
        <source>Looking for journals in %1…</source>
        <translation>In %1 wird nach Journalen gesucht…</translation>
    </message>
    <message>
        <source>Nothing was opened from %1.</source>
        <translation>Aus %1 wurde nichts geöffnet.</translation>
    </message>
    <message>
        <source>The folder holds no journal.</source>
        <translation>Der Ordner enthält kein Journal.</translation>
    </message>
    <message numerus="yes">
        <source>The folder holds %n file(s). Choose which to open.</source>
        <translation>
            <numerusform>Der Ordner enthält %n Datei. Wählen Sie, was geöffnet werden soll.</numerusform>
            <numerusform>Der Ordner enthält %n Dateien. Wählen Sie, welche geöffnet werden sollen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Save Journal</source>
        <translation>Journal speichern</translation>
    </message>
    <message>
        <source>Save Payload</source>
        <translation>Nutzdaten speichern</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1 wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::FilterBox</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: words, kind:failed, turn:3..9</source>
        <translation>Filter: Wörter, kind:failed, turn:3..9</translation>
    </message>
</context>
<context>
    <name>turnscope::views::FindingsPane</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
</context>
<context>
    <name>turnscope::views::ForkDialog</name>
    <message>
        <source>Fork</source>
        <translation>Abzweigen</translation>
    </message>
    <message>
        <source>From attempt</source>
        <translation>Ab Versuch</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Ab Runde</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Deadline (ms)</source>
        <translation>Frist (ms)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;Run On in a New Tab</source>
        <translation>In neuem Tab &amp;weiterführen</translation>
    </message>
    <message>
        <source>%1, forked at turn %2</source>
        <translation>%1, abgezweigt bei Runde %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
</context>
<context>
    <name>turnscope::views::Form</name>
    <message>
        <source>“%1” needs pairs of hex digits.</source>
        <translation>„%1“ braucht Paare von Hex-Ziffern.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>“%1” needs a whole number in the range %2.</source>
        <translation>„%1“ braucht eine ganze Zahl im Bereich %2.</translation>
    </message>
    <message>
        <source>“%1” takes any of: %2.</source>
        <translation>Für „%1“ sind möglich: %2.</translation>
    </message>
    <message>
        <source>None; put commas between several</source>
        <translation>Keine; mehrere durch Kommas trennen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
</context>
<context>
    <name>turnscope::views::Guide</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>turnscope::views::HeaderBar</name>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Chain head</source>
        <translation>Kettenkopf</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>turnscope::views::IdentityPane</name>
    <message>
        <source>Invocation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Computed chain</source>
        <translation>Berechnete Kette</translation>
    </message>
    <message>
        <source>What it says of its predecessor</source>
        <translation>Angaben zum Vorgänger</translation>
    </message>
    <message>
        <source>What it ran under</source>
        <translation>Bedingungen des Laufs</translation>
    </message>
    <message>
        <source>The identity is a hash of what was known before any call. A journal does not hold those facts, so its task and ceiling are not known. File ▸ Check With a Binding supplies them.</source>
        <translation>Die Identität ist ein Hash dessen, was vor dem ersten Aufruf bekannt war. Ein Journal enthält diese Angaben nicht, daher sind Aufgabe und Obergrenze unbekannt. „Datei ▸ Mit Bindung prüfen“ liefert sie.</translation>
    </message>
    <message>
        <source>An identity names a journal and grants nothing. Click a digest to copy it.</source>
        <translation>Eine Identität benennt ein Journal und berechtigt zu nichts. Klicken Sie auf einen Hash, um ihn zu kopieren.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::JournalPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open as a scenario</source>
        <translation>Als Szenario öffnen</translation>
    </message>
    <message>
        <source>Reading and checking %1…</source>
        <translation>%1 wird gelesen und geprüft…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>Wird gefiltert…</translation>
    </message>
    <message numerus="yes">
        <source>%n bookkeeping row(s) folded away. View ▸ Show Bookkeeping shows them.</source>
        <translation>
            <numerusform>%n Buchführungszeile ausgeblendet. „Ansicht ▸ Buchführung anzeigen“ zeigt sie.</numerusform>
            <numerusform>%n Buchführungszeilen ausgeblendet. „Ansicht ▸ Buchführung anzeigen“ zeigt sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filter shows %1 of %n entry(s).</source>
        <translation>
            <numerusform>Der Filter zeigt %1 von %n Eintrag.</numerusform>
            <numerusform>Der Filter zeigt %1 von %n Einträgen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>turnscope::views::JournalTree</name>
    <message>
        <source>Turns and entries</source>
        <translation>Runden und Einträge</translation>
    </message>
</context>
<context>
    <name>turnscope::views::LanguageMenu</name>
    <message>
        <source>L&amp;anguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Systemsprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Turnscope next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Turnscope.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>turnscope::views::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Vorige Folie</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Die Antwort: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Richtig: %1</translation>
    </message>
    <message>
        <source>Not so. The answer: %1</source>
        <translation>Leider nicht. Die Antwort: %1</translation>
    </message>
</context>
<context>
    <name>turnscope::views::LibraryWindow</name>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Journals by</source>
        <translation>Journale nach</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Fundstelle</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Library – Turnscope</source>
        <translation>Bibliothek – Turnscope</translation>
    </message>
    <message>
        <source>The scan was stopped, so the list may be incomplete.</source>
        <translation>Das Einlesen wurde gestoppt, daher ist die Liste womöglich unvollständig.</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>Ordner &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Re&amp;move Folder:</source>
        <translation>Ordner ent&amp;fernen:</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>&amp;Neu einlesen</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>Filter the table</source>
        <translation>Tabelle filtern</translation>
    </message>
    <message>
        <source>Search replies, reasons and digests</source>
        <translation>Antworten, Gründe und Hashes durchsuchen</translation>
    </message>
    <message>
        <source>Journals</source>
        <translation>Journale</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Wird eingelesen…</translation>
    </message>
    <message>
        <source>Stop the scan first, or wait for it.</source>
        <translation>Stoppen Sie zuerst das Einlesen, oder warten Sie es ab.</translation>
    </message>
    <message>
        <source>Remove Folder</source>
        <translation>Ordner entfernen</translation>
    </message>
    <message>
        <source>Take %1 out of the library? Its files and your notes are kept.</source>
        <translation>%1 aus der Bibliothek entfernen? Die Dateien und Ihre Notizen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Removing the folder from the index…</source>
        <translation>Der Ordner wird aus dem Index entfernt…</translation>
    </message>
    <message>
        <source>Add a folder to list the journals in it.</source>
        <translation>Fügen Sie einen Ordner hinzu, um seine Journale aufzulisten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n journal(s)</source>
        <translation>
            <numerusform>%1 von %n Journal</numerusform>
            <numerusform>%1 von %n Journalen</numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>Ausgang: %1</translation>
    </message>
    <message>
        <source>Review: %1</source>
        <translation>Durchsicht: %1</translation>
    </message>
    <message>
        <source>Finding: %1</source>
        <translation>Befund: %1</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Ursache: %1</translation>
    </message>
    <message>
        <source>The first %1 hits</source>
        <translation>Die ersten %1 Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Sortieren</translation>
    </message>
    <message>
        <source>Reading the rest of the library…</source>
        <translation>Der Rest der Bibliothek wird gelesen…</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>turnscope::views::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>New Scenario on Another Rou&amp;te</source>
        <translation>Neues Szenario auf anderer &amp;Route</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtern</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>&amp;Fehlersuche</translation>
    </message>
    <message>
        <source>Revie&amp;w</source>
        <translation>D&amp;urchsicht</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Schulung</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Turnscope</source>
        <translation>Über &amp;Turnscope</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message numerus="yes">
        <source>The Runs tab lists %n interrupted run(s).</source>
        <translation>
            <numerusform>Der Tab „Läufe“ enthält %n unterbrochenen Lauf.</numerusform>
            <numerusform>Der Tab „Läufe“ enthält %n unterbrochene Läufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 – Turnscope</source>
        <translation>%1 – Turnscope</translation>
    </message>
    <message>
        <source>Turnscope</source>
        <translation>Turnscope</translation>
    </message>
    <message>
        <source>Invocation %1</source>
        <translation>Vorgang %1</translation>
    </message>
    <message>
        <source>Saved as run %1</source>
        <translation>Als Lauf %1 gespeichert</translation>
    </message>
    <message>
        <source>About Turnscope</source>
        <translation>Über Turnscope</translation>
    </message>
    <message>
        <source>Turnscope %1

An inspector and runner for the journals of AI-agent invocations, in the formats of SEMAPRAX.</source>
        <translation>Turnscope %1

Untersucht die Journale der Vorgänge von KI-Agenten in den Formaten von SEMAPRAX und führt sie aus.</translation>
    </message>
    <message>
        <source>Something was left undone.</source>
        <translation>Etwas wurde nicht ausgeführt.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::NotesPane</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>Write a note, and press Enter</source>
        <translation>Notiz schreiben, Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Beanstanden</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>Open a journal file to write notes on it.</source>
        <translation>Öffnen Sie eine Journaldatei, um Notizen dazu zu schreiben.</translation>
    </message>
    <message>
        <source>On entry %1:</source>
        <translation>Zu Eintrag %1:</translation>
    </message>
</context>
<context>
    <name>turnscope::views::PairChart</name>
    <message>
        <source>A: %1 spent here, %2 in all</source>
        <translation>A: %1 hier verbraucht, %2 insgesamt</translation>
    </message>
    <message>
        <source>B: %1 spent here, %2 in all</source>
        <translation>B: %1 hier verbraucht, %2 insgesamt</translation>
    </message>
    <message>
        <source>Both budgets</source>
        <translation>Beide Budgets</translation>
    </message>
</context>
<context>
    <name>turnscope::views::PayloadPane</name>
    <message>
        <source>&amp;Copy Payload</source>
        <translation>Nutzdaten &amp;kopieren</translation>
    </message>
    <message>
        <source>Save &amp;Payload As…</source>
        <translation>Nutzdaten s&amp;peichern unter…</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>The entry exactly as it stands in the file</source>
        <translation>Der Eintrag genau so, wie er in der Datei steht</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Nutzdaten</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Seite </translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
</context>
<context>
    <name>turnscope::views::PolicyForm</name>
    <message>
        <source>Model policy</source>
        <translation>Modellrichtlinie</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The smallest of these limits</source>
        <translation>Das kleinste dieser Limits</translation>
    </message>
</context>
<context>
    <name>turnscope::views::PolicyPane</name>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
</context>
<context>
    <name>turnscope::views::ReceiptPane</name>
    <message>
        <source>Receipt</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>A receipt is computed only from a journal without errors.</source>
        <translation>Ein Beleg wird nur aus einem fehlerfreien Journal berechnet.</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>Was geprüft wurde</translation>
    </message>
</context>
<context>
    <name>turnscope::views::RecoveryCommands</name>
    <message>
        <source>Hand Over to a New &amp;Invocation…</source>
        <translation>An neuen &amp;Vorgang übergeben…</translation>
    </message>
    <message>
        <source>Nothing was handed over.</source>
        <translation>Es wurde nichts übergeben.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Wiedergabe von %1</translation>
    </message>
    <message>
        <source>Resume of %1</source>
        <translation>Fortsetzung von %1</translation>
    </message>
    <message>
        <source>Choose Its Scenario</source>
        <translation>Zugehöriges Szenario wählen</translation>
    </message>
    <message>
        <source>A journal does not hold its task, its limits or what the model will say next. To go on from it, choose a scenario that has the same identity:

%1</source>
        <translation>Ein Journal enthält weder seine Aufgabe noch seine Limits noch die nächste Antwort des Modells. Wählen Sie zum Fortsetzen ein Szenario mit derselben Identität:

%1</translation>
    </message>
    <message>
        <source>A source journal has one only if Turnscope wrote it. To rerun any other, use Debug ▸ Make a Scenario of This Journal.</source>
        <translation>Ein Quelljournal hat nur dann eines, wenn Turnscope es geschrieben hat. Jedes andere spielen Sie mit Fehlersuche ▸ Szenario aus diesem Journal erstellen nach.</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>„%1“ verwenden</translation>
    </message>
    <message>
        <source>the open scenario</source>
        <translation>das geöffnete Szenario</translation>
    </message>
    <message>
        <source>Choose Scenario…</source>
        <translation>Szenario wählen…</translation>
    </message>
    <message>
        <source>Choose Scenario</source>
        <translation>Szenario wählen</translation>
    </message>
    <message>
        <source>That scenario is another invocation.</source>
        <translation>Dieses Szenario ist ein anderer Vorgang.</translation>
    </message>
    <message>
        <source>Its seed has the identity
%1
but the journal has
%2

The task, budget, program root, deployment policy, schema and providers must all be the same, and on the source route every limit too.</source>
        <translation>Sein Seed hat die Identität
%1
das Journal aber
%2

Aufgabe, Budget, Programmwurzel, Deployment-Richtlinie, Schema und Anbieter müssen übereinstimmen, auf der Quellroute auch jedes Limit.</translation>
    </message>
    <message>
        <source>Recovery refuses this journal.</source>
        <translation>Die Wiederherstellung lehnt dieses Journal ab.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::ReviewCommands</name>
    <message>
        <source>&amp;Library…</source>
        <translation>&amp;Bibliothek…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Accept the New History</source>
        <translation>Neuen Verlauf &amp;akzeptieren</translation>
    </message>
    <message>
        <source>&amp;Export Notes…</source>
        <translation>Notizen &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import Notes…</source>
        <translation>Notizen &amp;importieren…</translation>
    </message>
    <message>
        <source>Audit &amp;Report…</source>
        <translation>&amp;Prüfbericht…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Audit Report With &amp;Payloads…</source>
        <translation>Prüfbericht mit &amp;Nutzdaten…</translation>
    </message>
    <message>
        <source>Save Audit Report</source>
        <translation>Prüfbericht speichern</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>Export Notes</source>
        <translation>Notizen exportieren</translation>
    </message>
    <message>
        <source>Import Notes</source>
        <translation>Notizen importieren</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n note(s), %1 on this invocation. Any that were new have been added.</source>
        <translation>
            <numerusform>Die Datei enthält %n Notiz, davon %1 zu diesem Vorgang. Falls sie neu war, wurde sie hinzugefügt.</numerusform>
            <numerusform>Die Datei enthält %n Notizen, davon %1 zu diesem Vorgang. Alle neuen wurden hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No notes were imported from %1.</source>
        <translation>Aus %1 wurden keine Notizen importiert.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::RouteForm</name>
    <message>
        <source>The agent&apos;s stages and roots are declared by this host, not compiled.</source>
        <translation>Die Phasen und Wurzeln des Agenten sind von diesem Host deklariert, nicht kompiliert.</translation>
    </message>
    <message>
        <source>Admits only the usual reply</source>
        <translation>Nimmt nur die übliche Antwort an</translation>
    </message>
    <message>
        <source>Holds the reply to the schema</source>
        <translation>Prüft die Antwort gegen das Schema</translation>
    </message>
    <message>
        <source>Admits any reply</source>
        <translation>Nimmt jede Antwort an</translation>
    </message>
    <message>
        <source>Holds the reply to an interaction schema</source>
        <translation>Prüft die Antwort gegen ein Interaktionsschema</translation>
    </message>
    <message>
        <source>Stores the reply, decodes it, and may ask again</source>
        <translation>Speichert die Antwort, dekodiert sie und fragt ggf. erneut</translation>
    </message>
    <message>
        <source>Decoder</source>
        <translation>Decoder</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>That of “%1”. Choose Another…</source>
        <translation>Das von „%1“. Anderes wählen…</translation>
    </message>
    <message>
        <source>The fixture&apos;s. Choose a File…</source>
        <translation>Das Testschema. Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a Schema</source>
        <translation>Schema wählen</translation>
    </message>
    <message>
        <source>Takes over</source>
        <translation>Übernimmt</translation>
    </message>
    <message>
        <source>%1 already spent, which counts against the budget</source>
        <translation>%1 bereits verbraucht; wird auf das Budget angerechnet</translation>
    </message>
    <message>
        <source>State handed over</source>
        <translation>Übergebener Zustand</translation>
    </message>
    <message>
        <source>Name of the migration</source>
        <translation>Name der Migration</translation>
    </message>
    <message>
        <source>%1 cannot be used as a schema.</source>
        <translation>%1 ist nicht als Schema verwendbar.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::RunCommands</name>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Step &amp;Turn</source>
        <translation>Ganze &amp;Runde</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Rest&amp;art</source>
        <translation>&amp;Neustart</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Cras&amp;h</source>
        <translation>Abs&amp;turz</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Run or pause (%1)</source>
        <translation>Ausführen oder pausieren (%1)</translation>
    </message>
    <message>
        <source>Paus&amp;e</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Cancel at P&amp;oint</source>
        <translation>Abbrechen an Pun&amp;kt</translation>
    </message>
    <message>
        <source>Pause Before Sta&amp;ge</source>
        <translation>Pause vor P&amp;hase</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Pause Before Tur&amp;n…</source>
        <translation>Pause vor R&amp;unde…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>C&amp;lear Pauses</source>
        <translation>Pausen &amp;löschen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Pause Before Turn</source>
        <translation>Pause vor Runde</translation>
    </message>
    <message>
        <source>Pause before this turn opens:</source>
        <translation>Vor Beginn dieser Runde pausieren:</translation>
    </message>
</context>
<context>
    <name>turnscope::views::RunnerPane</name>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Mäßig</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Zügig</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>Choose a scenario on the left to run it step by step.</source>
        <translation>Wählen Sie links ein Szenario, um es Schritt für Schritt auszuführen.</translation>
    </message>
    <message>
        <source>Journals of this version cannot be resumed here. Debug ▸ Make a Scenario gives a run that goes the same way.</source>
        <translation>Journale dieser Version lassen sich hier nicht fortsetzen. „Fehlersuche ▸ Szenario aus diesem Journal erstellen“ ergibt einen Lauf, der ebenso abläuft.</translation>
    </message>
    <message>
        <source>Resume and Replay need the scenario that wrote this journal. Without it, Debug ▸ Make a Scenario gives a run that goes the same way.</source>
        <translation>„Fortsetzen“ und „Wiedergabe“ brauchen das Szenario, das dieses Journal geschrieben hat. Fehlt es, ergibt „Fehlersuche ▸ Szenario aus diesem Journal erstellen“ einen Lauf, der ebenso abläuft.</translation>
    </message>
    <message>
        <source>This journal is finished. Replay steps through checking it and returning its outcome; it needs no scenario.</source>
        <translation>Dieses Journal ist beendet. „Wiedergabe“ prüft es schrittweise und liefert seinen Ausgang; ein Szenario ist nicht nötig.</translation>
    </message>
    <message>
        <source>This journal can be resumed. Resume needs a scenario with the same identity, and leaves the file as it is.</source>
        <translation>Dieses Journal lässt sich fortsetzen. „Fortsetzen“ braucht ein Szenario mit derselben Identität und ändert die Datei nicht.</translation>
    </message>
    <message>
        <source>This journal has errors, so no run may continue or replay it.</source>
        <translation>Dieses Journal enthält Fehler, daher darf kein Lauf es fortsetzen oder wiedergeben.</translation>
    </message>
    <message>
        <source>Recovery would refuse this journal. Resume steps through it and shows why.</source>
        <translation>Die Wiederherstellung würde dieses Journal ablehnen. „Fortsetzen“ geht es durch und zeigt, warum.</translation>
    </message>
    <message>
        <source>This form keeps no journal, so nothing is listed above. See the Evidence tab.</source>
        <translation>Diese Form führt kein Journal, daher steht oben nichts. Siehe Tab „Nachweis“.</translation>
    </message>
    <message>
        <source>The run is over. Try Replay, Step Back or Restart.</source>
        <translation>Der Lauf ist beendet. Probieren Sie „Wiedergabe“, „Zurück“ oder „Neustart“.</translation>
    </message>
    <message>
        <source>The run is over. Resume starts a new one from what was stored.</source>
        <translation>Der Lauf ist beendet. „Fortsetzen“ startet einen neuen ab dem gespeicherten Stand.</translation>
    </message>
    <message>
        <source>The run is over, and no run can continue this journal. Resume shows the refusal.</source>
        <translation>Der Lauf ist beendet, und keiner kann dieses Journal fortsetzen. „Fortsetzen“ zeigt die Ablehnung.</translation>
    </message>
    <message>
        <source>Running. Pause, Cancel or Crash at any time.</source>
        <translation>Läuft. „Pause“, „Abbrechen“ und „Absturz“ sind jederzeit möglich.</translation>
    </message>
    <message>
        <source>Cancellation is pending until the run reaches a numbered point.</source>
        <translation>Der Abbruch steht aus, bis der Lauf einen nummerierten Punkt erreicht.</translation>
    </message>
    <message>
        <source>Step checks one kept entry, Step Turn checks a turn, and Run does the rest.</source>
        <translation>„Schritt“ prüft einen erhaltenen Eintrag, „Ganze Runde“ eine Runde, „Ausführen“ den Rest.</translation>
    </message>
    <message>
        <source>Pauses before turn: %1</source>
        <translation>Pausen vor Runde: %1</translation>
    </message>
    <message>
        <source>Press Run or Step. Click a number to cancel there, or a stage to pause there.</source>
        <translation>Wählen Sie „Ausführen“ oder „Schritt“. Klicken Sie zum Abbrechen auf eine Zahl, zum Pausieren auf eine Phase.</translation>
    </message>
    <message>
        <source>Model calls %1   Gate calls %2   Effects %3   Repeated calls %4</source>
        <translation>Modellaufrufe %1   Gate-Aufrufe %2   Effekte %3   Wiederholt %4</translation>
    </message>
    <message>
        <source>%1   Clock %2 of %3 ms</source>
        <translation>%1   Uhr %2 von %3 ms</translation>
    </message>
    <message>
        <source>Since recovery:   %1</source>
        <translation>Seit Wiederherstellung:   %1</translation>
    </message>
</context>
<context>
    <name>turnscope::views::RunsPane</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Gespeicherte Läufe</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n entry(s)</source>
        <translation>
            <numerusform>%1, %n Eintrag</numerusform>
            <numerusform>%1, %n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume Run</source>
        <translation>Lauf fortsetzen</translation>
    </message>
    <message>
        <source>Replay Run</source>
        <translation>Lauf wiedergeben</translation>
    </message>
    <message>
        <source>Inspect Run</source>
        <translation>Lauf untersuchen</translation>
    </message>
    <message>
        <source>Runs are saved here as they go.</source>
        <translation>Läufe werden hier fortlaufend gespeichert.</translation>
    </message>
    <message>
        <source>It stopped in the middle of a turn, so recovery will refuse it.</source>
        <translation>Er stoppte mitten in einer Runde, daher wird die Wiederherstellung verweigert.</translation>
    </message>
    <message>
        <source>Show Run</source>
        <translation>Lauf anzeigen</translation>
    </message>
    <message>
        <source>The run was not changed.</source>
        <translation>Der Lauf wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Titel:</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Lauf löschen</translation>
    </message>
    <message>
        <source>Delete run %1 and its journal for good?</source>
        <translation>Lauf %1 und sein Journal endgültig löschen?</translation>
    </message>
</context>
<context>
    <name>turnscope::views::ScenarioCommands</name>
    <message>
        <source>&amp;New Scenario…</source>
        <translation>&amp;Neues Szenario…</translation>
    </message>
    <message>
        <source>Open Sc&amp;enario…</source>
        <translation>Sz&amp;enario öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open Scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>&amp;Edit Scenario…</source>
        <translation>&amp;Szenario bearbeiten…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save Scenario &amp;As…</source>
        <translation>Szenario speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Sa&amp;ve New Runs</source>
        <translation>N&amp;eue Läufe speichern</translation>
    </message>
    <message>
        <source>&amp;Source Model…</source>
        <translation>&amp;Quellmodell…</translation>
    </message>
    <message>
        <source>&amp;Retry and Failover…</source>
        <translation>&amp;Neuversuch und Failover…</translation>
    </message>
    <message>
        <source>&amp;Priced…</source>
        <translation>&amp;Bepreist…</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>The run cannot be opened.</source>
        <translation>Der Lauf lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 cannot be used as a scenario.</source>
        <translation>%1 ist nicht als Szenario verwendbar.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
</context>
<context>
    <name>turnscope::views::ScenarioEditor</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>S&amp;eed</translation>
    </message>
    <message>
        <source>&amp;Limits</source>
        <translation>&amp;Limits</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>Ro&amp;ute</translation>
    </message>
    <message>
        <source>&amp;Policy</source>
        <translation>R&amp;ichtlinie</translation>
    </message>
    <message>
        <source>At&amp;tempts</source>
        <translation>&amp;Versuche</translation>
    </message>
    <message>
        <source>&amp;Turns</source>
        <translation>&amp;Runden</translation>
    </message>
    <message>
        <source>&amp;Injections</source>
        <translation>S&amp;törungen</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Open in Runner</source>
        <translation>&amp;Zum Ausführen öffnen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Program root</source>
        <translation>Programmwurzel</translation>
    </message>
    <message>
        <source>Deployment policy</source>
        <translation>Deployment-Richtlinie</translation>
    </message>
    <message>
        <source>Interaction schema</source>
        <translation>Interaktionsschema</translation>
    </message>
    <message>
        <source>Providers, one a line</source>
        <translation>Anbieter, einer je Zeile</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Every field from Task down goes into the identity. A journal resumes only under its own.</source>
        <translation>Alle Felder ab „Aufgabe“ gehen in die Identität ein. Ein Journal lässt sich nur unter seiner eigenen fortsetzen.</translation>
    </message>
    <message>
        <source>Budget per turn</source>
        <translation>Budget je Runde</translation>
    </message>
    <message>
        <source>Most turns</source>
        <translation>Max. Runden</translation>
    </message>
    <message>
        <source>As many as are listed</source>
        <translation>So viele wie aufgelistet</translation>
    </message>
    <message>
        <source>As many as the format allows</source>
        <translation>So viele, wie das Format erlaubt</translation>
    </message>
    <message>
        <source>Longest reply (bytes)</source>
        <translation>Längste Antwort (Bytes)</translation>
    </message>
    <message>
        <source>Deadline (ms)</source>
        <translation>Frist (ms)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The clock starts at (ms)</source>
        <translation>Die Uhr startet bei (ms)</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Called in every turn</source>
        <translation>Wird in jeder Runde aufgerufen</translation>
    </message>
    <message>
        <source>Decoder&apos;s schema</source>
        <translation>Schema des Decoders</translation>
    </message>
    <message>
        <source>The seed&apos;s</source>
        <translation>Das des Seeds</translation>
    </message>
    <message>
        <source>Throw away the changes to this scenario?</source>
        <translation>Die Änderungen an diesem Szenario verwerfen?</translation>
    </message>
</context>
<context>
    <name>turnscope::views::ScenarioList</name>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
</context>
<context>
    <name>turnscope::views::SheetPane</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>turnscope::views::StageButton</name>
    <message>
        <source>%1. Click to cancel the run when it next gets here.</source>
        <translation>%1. Klicken Sie, um den Lauf abzubrechen, wenn er das nächste Mal hier ankommt.</translation>
    </message>
    <message>
        <source>%1 Click to pause before it in every turn.</source>
        <translation>%1 Klicken Sie, um in jeder Runde davor zu pausieren.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>The run was cancelled here</source>
        <translation>Hier wurde der Lauf abgebrochen</translation>
    </message>
</context>
<context>
    <name>turnscope::views::StepsPane</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
<context>
    <name>turnscope::views::SweepPanel</name>
    <message>
        <source>Fault sweep of %1</source>
        <translation>Störungstest für %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>The sweep was stopped.</source>
        <translation>Der Störungstest wurde gestoppt.</translation>
    </message>
    <message>
        <source>What recovery does</source>
        <translation>Was die Wiederherstellung tut</translation>
    </message>
    <message>
        <source>Each cell says what recovery does. Click one, or press Enter, to open that case.</source>
        <translation>Jede Zelle zeigt, was die Wiederherstellung tut. Ein Klick oder die Eingabetaste öffnet den Fall.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::TamperPane</name>
    <message>
        <source>Recompute the chain</source>
        <translation>Kette neu berechnen</translation>
    </message>
    <message>
        <source>Change nothing</source>
        <translation>Nichts ändern</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Swap with the next</source>
        <translation>Mit nächstem tauschen</translation>
    </message>
    <message>
        <source>Alter</source>
        <translation>Verändern</translation>
    </message>
    <message>
        <source>Drop all after</source>
        <translation>Alles entfernen nach</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>entry </source>
        <translation>Eintrag </translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Also numbers the entries again, and works out an altered reply&apos;s digest.</source>
        <translation>Nummeriert auch die Einträge neu und berechnet den Hash einer veränderten Antwort.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::TeachCommands</name>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>&amp;Next Slide or Step</source>
        <translation>&amp;Nächste Folie oder Schritt</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>Pre&amp;vious Slide or Step</source>
        <translation>&amp;Vorige Folie oder Schritt zurück</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>Leave Presentation Mode</source>
        <translation>Präsentationsmodus beenden</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Open Lesson…</source>
        <translation>Lektion ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Tamper With a Copy</source>
        <translation>Kopie &amp;manipulieren</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Open Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>%1 cannot be used as a lesson.</source>
        <translation>%1 ist nicht als Lektion verwendbar.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>turnscope::views::TurnForm</name>
    <message>
        <source>How many times</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>This attempt</source>
        <translation>Dieser Versuch</translation>
    </message>
    <message>
        <source>Is the turn&apos;s last</source>
        <translation>Ist der letzte der Runde</translation>
    </message>
    <message>
        <source>Is followed by the next item</source>
        <translation>Geht dem nächsten Element voraus</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reservierung</translation>
    </message>
    <message>
        <source>The budget per turn</source>
        <translation>Das Budget je Runde</translation>
    </message>
    <message>
        <source>The observer</source>
        <translation>Der Beobachter</translation>
    </message>
    <message>
        <source>Sees the usual</source>
        <translation>Sieht das Übliche</translation>
    </message>
    <message>
        <source>Sees these bytes</source>
        <translation>Sieht diese Bytes</translation>
    </message>
    <message>
        <source>The decoder</source>
        <translation>Der Decoder</translation>
    </message>
    <message>
        <source>Decides for itself</source>
        <translation>Entscheidet selbst</translation>
    </message>
    <message>
        <source>Admits these bytes</source>
        <translation>Nimmt diese Bytes an</translation>
    </message>
    <message>
        <source>Refuses</source>
        <translation>Lehnt ab</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>Das Gate</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Gibt frei</translation>
    </message>
    <message>
        <source>The tool</source>
        <translation>Das Werkzeug</translation>
    </message>
    <message>
        <source>Succeeds</source>
        <translation>Hat Erfolg</translation>
    </message>
    <message>
        <source>Returns these bytes</source>
        <translation>Liefert diese Bytes</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Continue, or complete if last</source>
        <translation>Fortfahren, zuletzt abschließen</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Scheitern</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>Is the proposal</source>
        <translation>Ist der Vorschlag</translation>
    </message>
    <message>
        <source>Is these bytes</source>
        <translation>Besteht aus diesen Bytes</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>A policy&apos;s quote</source>
        <translation>Voranschlag für Richtlinie</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Der übliche</translation>
    </message>
    <message>
        <source>These amounts</source>
        <translation>Diese Beträge</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antwortet</translation>
    </message>
    <message>
        <source>Sends an exact reply</source>
        <translation>Sendet eine exakte Antwort</translation>
    </message>
    <message>
        <source>Sends a reply of a given size</source>
        <translation>Sendet eine Antwort bestimmter Größe</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworttext</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Bytes attempted</source>
        <translation>Versuchte Bytes</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
</context>
<context>
    <name>turnscope::views::TurnsPage</name>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>H&amp;och</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Ru&amp;nter</translation>
    </message>
</context>
<context>
    <name>turnscope::views::ViewCommands</name>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>&amp;Voriges Problem</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Go to &amp;Turn…</source>
        <translation>Gehe zu &amp;Runde…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Intent or Result</source>
        <translation>&amp;Absicht oder Ergebnis</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>Nächster &amp;Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>V&amp;origer Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Expand All Turns</source>
        <translation>Alle Runden &amp;aufklappen</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>&amp;Collapse All Turns</source>
        <translation>Alle Runden z&amp;uklappen</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Show &amp;Bookkeeping</source>
        <translation>&amp;Buchführung anzeigen</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>&amp;Normale Schrift</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>S&amp;ystem Theme</source>
        <translation>&amp;Systemdesign</translation>
    </message>
    <message>
        <source>L&amp;ight Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>This journal has no failure, error or warning.</source>
        <translation>Dieses Journal enthält keinen Fehlschlag, keinen Fehler und keine Warnung.</translation>
    </message>
    <message>
        <source>Go to Turn</source>
        <translation>Gehe zu Runde</translation>
    </message>
    <message>
        <source>Turn:</source>
        <translation>Runde:</translation>
    </message>
    <message>
        <source>This journal has no turn %1.</source>
        <translation>Dieses Journal hat keine Runde %1.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::WelcomePage</name>
    <message>
        <source>Watch an Agent Run</source>
        <translation>Einem Agenten zusehen</translation>
    </message>
    <message>
        <source>Open a Journal…</source>
        <translation>Journal öffnen…</translation>
    </message>
    <message>
        <source>Turnscope</source>
        <translation>Turnscope</translation>
    </message>
    <message>
        <source>An agent writes each intent to a journal before it calls a model or a tool, so a crash never repeats a call. Open a journal to see whether it is sound, what it spent and how it ended, or watch one being written.</source>
        <translation>Ein Agent schreibt jede Absicht in ein Journal, bevor er ein Modell oder Werkzeug aufruft; so führt ein Absturz nie zu einem doppelten Aufruf. Öffnen Sie ein Journal, um zu sehen, ob es intakt ist, was verbraucht wurde und wie es endete, oder sehen Sie zu, wie eines entsteht.</translation>
    </message>
    <message>
        <source>You can also drop files here, or choose a scenario on the left.</source>
        <translation>Sie können auch Dateien hierher ziehen oder links ein Szenario wählen.</translation>
    </message>
</context>
<context>
    <name>turnscope::views::Workbench</name>
    <message>
        <source>Runner</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Tamper lab</source>
        <translation>Manipulation</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
</context>
</TS>
