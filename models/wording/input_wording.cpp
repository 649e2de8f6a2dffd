#include "models/wording/input_wording.h"

#include "models/wording/finding_wording.h"

namespace turnscope::wording {

using scenario::ScenarioError;
using Problem = ScenarioError::Problem;

QString InputWording::message(const InputError &error)
{
    const auto limit = [](Limit passed) {
        if (passed == Limit::FileBytes)
            return tr("The file is larger than the limit of %1 MiB.").arg(maxFileBytes >> 20U);
        if (passed == Limit::FileEntries)
            return tr("The file has more entries than the limit of %L1.").arg(maxFileEntries);
        return tr("The file's JSON is nested deeper than the limit of %1.").arg(maxJsonDepth);
    };
    return std::visit(
        Overloaded{
            [](const std::error_code &code) {
                return tr("It cannot be read: %1.").arg(QString::fromStdString(code.message()));
            },
            limit, [](Interrupted) { return tr("Reading was cancelled."); }},
        error);
}

QString InputWording::message(const ScenarioError &error)
{
    const auto *problem = std::get_if<Problem>(&error.cause);
    if (problem != nullptr && (*problem == Problem::Empty || *problem == Problem::IsAJournal ||
                               *problem == Problem::NotABinding))
        return cause(error);
    return tr("Line %1: %2").arg(QString::number(error.line), cause(error));
}

QString InputWording::cause(const ScenarioError &error)
{
    return fill(std::visit([&](auto kind) { return sentence(kind, error); }, error.cause),
                {{"key", oneLine(error.key, 60)},
                 {"detail", FindingWording::expectation(error.detail)},
                 {"found", oneLine(error.found, 60)}});
}

QString InputWording::sentence(wire::JsonFault::Kind kind, const ScenarioError & /*error*/)
{
    using Kind = wire::JsonFault::Kind;
    switch (kind) {
    case Kind::CutOff:
        return tr("The JSON ends too early. Close every quote, bracket and brace, and put nothing "
                  "after the last one.");
    case Kind::NotUtf8:
        return tr("The text is not UTF-8. Save the file as UTF-8, and give raw bytes in a key "
                  "ending in _hex.");
    case Kind::ControlCharacter:
        return tr("A string runs past the end of its line or holds a tab. Close its quote, or "
                  "write \\n or \\t.");
    case Kind::BadEscape:
        return tr("A string has a backslash escape that JSON does not allow. Write \\\\ for a "
                  "backslash.");
    case Kind::BadNumber:
        return tr(
            "The number at “{found}” is not valid JSON. Write plain digits with no leading zero.");
    case Kind::TrailingText:
        return tr("There is text after the end of the scenario: “{found}”. Remove it.");
    case Kind::TooDeep:
        return message(Limit::JsonDepth);
    case Kind::Syntax:
        break;
    }
    return tr("The JSON is not valid at “{found}”. Look for a missing or extra comma, a comment, "
              "or quotes that are not straight double ones.");
}

QString InputWording::sentence(wire::ShapeFault::Kind kind, const ScenarioError &error)
{
    using Kind = wire::ShapeFault::Kind;
    switch (kind) {
    case Kind::NotAnObject:
        return error.key.empty()
                   ? tr("The file must be one JSON object in braces, but this is {found}.")
                   : tr("“{key}” needs an object in braces here, not {found}.");
    case Kind::MissingKey:
        return tr("The key “{key}” is missing. Add it.");
    case Kind::UnknownKey:
        return tr("“{key}” is not a key here. Use one of: {detail}.");
    case Kind::RepeatedKey:
        return tr("The key “{key}” appears twice. Remove one.");
    case Kind::UnknownKind:
    case Kind::BadValue:
        break;
    }
    return tr("“{key}” cannot be {found}. Expected: {detail}");
}

QString InputWording::sentence(Problem problem, const ScenarioError & /*error*/)
{
    switch (problem) {
    case Problem::Empty:
        return tr("The file is empty.");
    case Problem::IsAJournal:
        return tr("This is a journal, not a scenario or a binding. Open it as a journal.");
    case Problem::NotABinding:
        return tr("This is no config, binding or scenario: it has none of the keys "
                  "“deadline_millis”, “seed” and “turns”.");
    case Problem::Conflict:
        return tr("“{key}” and “{detail}” cannot be used together. Remove one.");
    case Problem::NeedsOneOf:
        return tr("This item needs one of these keys: {detail}.");
    case Problem::NeedsKey:
        return tr("“{key}” goes with “{detail}”. Add that, or remove this.");
    case Problem::NoSuchMoment:
        return tr("The stage “{detail}” calls nothing, so it has no “during”. Use “before”.");
    case Problem::ReplyTooShort:
        return tr("“{key}” must be at least {detail} for the reply to fit.");
    case Problem::NoTurns:
        return tr("A scenario needs a list of “turns” with at least one item.");
    case Problem::TooManyTurns:
        return tr("The scenario has more turns than the limit of %L1.")
            .arg(scenario::maxScenarioTurns);
    case Problem::OverLimit:
        return tr("“{key}” is past the schema format's limit of {detail}.");
    case Problem::RepeatedId:
        return tr("The id “{detail}” is used twice here. Give each its own.");
    case Problem::NoSuchType:
        return tr(
            "No earlier type has the id “{detail}”. List each type after those that it uses.");
    case Problem::BadSchemaFile:
        return tr("The file in “{key}” cannot be used. {detail}");
    case Problem::OtherGrammar:
        return tr("This route needs a schema of the kind “{detail}”.");
    case Problem::NoSteps:
        return tr("A lesson needs a list of “steps” with at least one item.");
    case Problem::NoSuchBuiltIn:
        return tr(
            "There is no built-in scenario “{detail}”. “turnscope-cli scenarios” lists them.");
    case Problem::ChoiceCount:
        return tr("A question needs from 2 to {detail} “choices”.");
    case Problem::ImpossibleMove:
        return tr("“{detail}” cannot be done here, or would change nothing. Check whether the run "
                  "has ended, and whether it has that place, entry or field.");
    case Problem::FalseClaim:
        return tr("The run does not bear this claim out: “{key}” is {detail} here.");
    case Problem::TooManyReplyBytes:
        break;
    }
    return tr("The scenario's replies come to more than the limit of %1 MiB.")
        .arg(scenario::maxScenarioReplyBytes >> 20U);
}

} // namespace turnscope::wording
