#include "models/wording/finding_wording.h"

#include "core/audit/rules.h"

namespace turnscope::wording {
namespace {

/// The rules that every format shares.
constexpr auto decodeChecks = std::to_array<Phrase>({
    {"one_line", QT_TRANSLATE_NOOP("Phrase", "it must be one line that ends in a line feed")},
    {"json", QT_TRANSLATE_NOOP("Phrase", "it is not JSON")},
    {"keys",
     QT_TRANSLATE_NOOP("Phrase", "an object here does not have exactly the keys that it should")},
    {"schema", QT_TRANSLATE_NOOP("Phrase", "“{key}” is not what this grammar has")},
    {"canonical",
     QT_TRANSLATE_NOOP("Phrase",
                       "its spacing, escapes or order of keys are not the canonical ones")},
    {"size", QT_TRANSLATE_NOOP("Phrase", "it is longer than 65,536 bytes")},
    {"utf8", QT_TRANSLATE_NOOP("Phrase", "it is not UTF-8")},
    {"owner", QT_TRANSLATE_NOOP("Phrase", "“{key}” is not the schema's")},
    {"digest", QT_TRANSLATE_NOOP("Phrase", "“{key}” is the digest of another schema")},
    {"value.case", QT_TRANSLATE_NOOP("Phrase", "the schema has no such case")},
    {"value.fields.unknown", QT_TRANSLATE_NOOP("Phrase", "the schema has no field “{key}”")},
    {"value.fields.missing", QT_TRANSLATE_NOOP("Phrase", "the field “{key}” is missing")},
    {"value.representation",
     QT_TRANSLATE_NOOP("Phrase",
                       "the field “{key}” has the wrong JSON type; whole numbers go in quotes")},
    {"value.string_bytes",
     QT_TRANSLATE_NOOP("Phrase", "the field “{key}” is longer than 4,096 bytes")},
    {"value.integer", QT_TRANSLATE_NOOP("Phrase", "the field “{key}” is not a plain whole number")},
    {"value.integer_range",
     QT_TRANSLATE_NOOP("Phrase", "the field “{key}” is outside the range of its type")},
    {"value.bytes_length",
     QT_TRANSLATE_NOOP("Phrase", "the field “{key}” has more than 4,096 bytes")},
    {"value.bytes_element",
     QT_TRANSLATE_NOOP("Phrase",
                       "the field “{key}” has an item that is not a number from 0 to 255")},
});

constexpr auto fileRules = std::to_array<Phrase>({
    {"other-scenario",
     QT_TRANSLATE_NOOP("Phrase", "The journal was not written under this scenario: its “{key}” is "
                                 "{found}, and the scenario's is {expected}.")},
    {"reply-undecodable",
     QT_TRANSLATE_NOOP("Phrase", "The reply does not decode at its byte {found}: {expected}.")},
    {"admitted-undecodable",
     QT_TRANSLATE_NOOP("Phrase", "This proposal was admitted, but its reply does not decode under "
                                 "the schema given. Was the run's schema another?")},
    {"empty-file", QT_TRANSLATE_NOOP("Phrase", "The file is empty.")},
    {"not-json",
     QT_TRANSLATE_NOOP(
         "Phrase", "This is not a journal: it is not valid JSON (line {expected}, at “{found}”).")},
    {"not-a-journal",
     QT_TRANSLATE_NOOP("Phrase",
                       "This is JSON, but not a journal: it has no list of journal entries.")},
    {"scenario-file",
     QT_TRANSLATE_NOOP("Phrase",
                       "This is a scenario file, not a journal. Run it to get a journal.")},
    {"unknown-schema",
     QT_TRANSLATE_NOOP("Phrase",
                       "The schema “{found}” is not a journal format that Turnscope knows.")},
    {"other-document",
     QT_TRANSLATE_NOOP("Phrase",
                       "This is a SEMAPRAX document, “{found}”, but not a journal. If it is a "
                       "run's config, check that run's journal with it as the binding.")},
    {"zeroed-file",
     QT_TRANSLATE_NOOP("Phrase", "The file starts with zero bytes and holds no entry. A crash or a "
                                 "failing disk leaves files like this.")},
    {"needs-key",
     QT_TRANSLATE_NOOP("Phrase", "This is a source journal of version 8. Its rows are chained with "
                                 "a secret key, so Turnscope cannot read or verify it.")},
    {"empty-wrapper",
     QT_TRANSLATE_NOOP("Phrase", "This wrapper does not hold a journal that can be read.")},
    {"wrapper-unchecked",
     QT_TRANSLATE_NOOP("Phrase",
                       "This is the document inside a “{found}” wrapper. The wrapper itself is not "
                       "checked, and byte positions count within the document.")},
    {"temporary-file",
     QT_TRANSLATE_NOOP("Phrase", "The folder also holds “{found}”, from a write that is under way "
                                 "or was cut short. Recovery ignores it.")},
    {"file-too-large",
     QT_TRANSLATE_NOOP("Phrase",
                       "The journal takes {found} bytes, and its format allows {expected}.")},
    {"binding-unfit",
     QT_TRANSLATE_NOOP("Phrase", "The binding is for a source journal, and this is not one.")},
    {"predecessor-mismatch",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The hand-off says that its predecessor has {expected}, but that journal has {found}.")},
    {"not-runnable",
     QT_TRANSLATE_NOOP("Phrase", "Turnscope can audit a “{found}” journal, but not run it.")},
    {"byte-order-mark",
     QT_TRANSLATE_NOOP("Phrase", "The file starts with a byte order mark, probably from an editor. "
                                 "It was skipped; the reference rejects it.")},
    {"other-encoding",
     QT_TRANSLATE_NOOP("Phrase",
                       "The file is {found}, not UTF-8. It was converted, and byte positions count "
                       "in the converted text. The reference rejects it.")},
    {"not-canonical",
     QT_TRANSLATE_NOOP("Phrase", "The spacing, key order, escapes or line ending differ from what "
                                 "a writer produces. The content is unaffected.")},
    {"cut-off",
     QT_TRANSLATE_NOOP("Phrase", "The file is cut off: it ends before the journal does.")},
    {"json-syntax", QT_TRANSLATE_NOOP("Phrase", "The JSON is damaged at “{found}”.")},
    {"not-utf8", QT_TRANSLATE_NOOP("Phrase", "The text at “{found}” is not UTF-8.")},
    {"control-character",
     QT_TRANSLATE_NOOP("Phrase",
                       "A string holds a raw control character or line break, at “{found}”.")},
    {"bad-escape",
     QT_TRANSLATE_NOOP("Phrase",
                       "The string at “{found}” has an escape that JSON does not allow.")},
    {"bad-number",
     QT_TRANSLATE_NOOP("Phrase",
                       "The number at “{found}” is not valid JSON, or is far too large.")},
    {"trailing-text",
     QT_TRANSLATE_NOOP("Phrase", "There is more text after the end of the journal: “{found}”.")},
    {"misplaced-comma",
     QT_TRANSLATE_NOOP("Phrase", "A comma between entries is missing, or has no entry after it.")},
    {"too-deep",
     QT_TRANSLATE_NOOP("Phrase",
                       "Arrays and objects are nested 128 deep here, which no journal needs.")},
    {"repeated-key",
     QT_TRANSLATE_NOOP("Phrase", "The key “{key}” appears more than once. Programs disagree on "
                                 "which value counts; the last is shown.")},
    {"header-missing-key", QT_TRANSLATE_NOOP("Phrase", "The envelope has no “{key}”.")},
    {"header-unknown-key",
     QT_TRANSLATE_NOOP("Phrase",
                       "The envelope has an unknown key, “{key}”. Its keys are: {expected}.")},
    {"header-bad-value",
     QT_TRANSLATE_NOOP("Phrase", "The envelope's “{key}” is {found}. Expected: {expected}")},
    {"other-invocation",
     QT_TRANSLATE_NOOP(
         "Phrase", "This is the journal of another invocation: it names {found}, not {expected}.")},
    {"no-entries",
     QT_TRANSLATE_NOOP("Phrase",
                       "The list of entries is empty. A stored journal has at least one.")},
    {"too-many-entries",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The journal has more than {expected} entries, so the reference cannot read it back.")},
    {"not-an-entry",
     QT_TRANSLATE_NOOP("Phrase", "An entry must be an object, but this is {found}.")},
    {"unknown-kind", QT_TRANSLATE_NOOP("Phrase", "{found} is not a kind of entry in this format.")},
    {"missing-key", QT_TRANSLATE_NOOP("Phrase", "The entry has no “{key}”.")},
    {"unknown-key",
     QT_TRANSLATE_NOOP("Phrase",
                       "The entry has an unknown key, “{key}”. Its keys are: {expected}.")},
    {"bad-value", QT_TRANSLATE_NOOP("Phrase", "“{key}” is {found}. Expected: {expected}")},
    {"wrong-seq",
     QT_TRANSLATE_NOOP("Phrase", "This entry is numbered {found} where {expected} should come. "
                                 "Entries were removed, added or moved.")},
    {"history-rewritten",
     QT_TRANSLATE_NOOP(
         "Phrase", "This invocation was seen here before at a length of {expected}, and this one, "
                   "of {found}, does not extend it. It was rewritten, rolled back or run again. If "
                   "that is expected, choose Review ▸ Accept the New History.")},
    {"no-handoff",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "A predecessor was given, but this journal has no hand-off to check against it.")},
    {"foreign-request",
     QT_TRANSLATE_NOOP("Phrase",
                       "The request's task, grammar, deployment or budget does not fit the seed.")},
    {"sum-overflow",
     QT_TRANSLATE_NOOP("Phrase", "With this entry, a total no longer fits in 64 bits.")},
    {"binding-version",
     QT_TRANSLATE_NOOP("Phrase", "The binding or config is for a journal of version {expected}, "
                                 "and this is version {found}.")},
    {"head-mismatch",
     QT_TRANSLATE_NOOP("Phrase", "The file is not the expected history or an extension of it: its "
                                 "head is {found}, not {expected}.")},
    {"more-findings",
     QT_TRANSLATE_NOOP("Phrase", "From here on, “{found}” findings are counted but not listed.")},
});

} // namespace

QString FindingWording::severity(audit::Severity severity)
{
    switch (severity) {
    case audit::Severity::Note:
        return tr("Note");
    case audit::Severity::Warning:
        return tr("Warning");
    case audit::Severity::Error:
        break;
    }
    return tr("Error");
}

QString FindingWording::message(const audit::Finding &finding, const FormatWording &format)
{
    auto words = format.find(FormatWording::Topic::Rule, finding.rule->name);
    if (!words)
        words = lookUp(fileRules, finding.rule->name);
    if (finding.rule == &audit::rules::replyUndecodable) {
        const std::string_view named =
            finding.expected; // Our name for the check, then the reference's.
        const QString why =
            fill(lookUp(decodeChecks, named.substr(0, named.find(' '))).value_or(Words()).text,
                 {{"key", oneLine(finding.key, 120)}});
        return fill(words.value().text,
                    {{"expected", tr("%1 (%2)").arg(why, ascii(named.substr(named.find(' ') + 1)))},
                     {"found", ascii(finding.found)}});
    }
    return fill(words.value_or(Words()).text, {{"key", oneLine(finding.key, 60)},
                                               {"expected", expectation(finding.expected)},
                                               {"found", oneLine(finding.found, 120)}});
}

QString FindingWording::expectation(std::string_view shorthand)
{
    const QString text = oneLine(shorthand, 400);
    const std::array<std::pair<std::string, QString>, 5> forms = {
        {{wire::Codec<wire::Digest>::expected(), tr("“sha256:” and 64 lowercase hex digits")},
         {wire::Codec<wire::HexBytes>::expected(), tr("pairs of lowercase hex digits, in quotes")},
         {wire::Codec<std::string>::expected(), tr("text in double quotes")},
         {"[...]", tr("a list in square brackets")},
         {"{...}", tr("an object in braces")}}};
    for (const auto &[form, words] : forms) {
        if (form == shorthand)
            return words;
    }
    const QStringList ends = text.split(QStringLiteral(".."));
    bool isRange = false;
    static_cast<void>(ends.last().toULongLong(&isRange));
    return isRange && ends.size() == 2 ? tr("a whole number from %1 to %2, with no point or quotes")
                                             .arg(ends.first(), ends.last())
                                       : text;
}

QString FindingWording::place(const audit::Finding &finding)
{
    if (finding.entry)
        return tr("entry %1, byte %2").arg(finding.entry->value).arg(finding.range.offset);
    return tr("byte %1").arg(finding.range.offset);
}

QString FindingWording::referenceVerdict(const audit::Inspection &inspection)
{
    if (inspection.referenceRefusal)
        return tr("The reference would reject this file as %1.")
            .arg(ascii(inspection.referenceRefusal->error.name));
    return inspection.ok()
               ? tr("The reference would accept this file.")
               : tr("The reference would accept this file: it does not make this check.");
}

} // namespace turnscope::wording
