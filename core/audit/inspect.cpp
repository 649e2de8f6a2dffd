#include "core/audit/inspect.h"

#include "core/audit/causal_file.h"
#include "core/audit/rules.h"
#include "core/journal/journal_writer.h"
#include "core/wire/json_text.h"

namespace turnscope::audit {
namespace {

constexpr std::string_view familyPrefix = "semaprax.";

bool holdsEntries(const ListDocument &document)
{
    constexpr std::size_t sampledItems = 8;
    const auto &items = document.list().items;
    bool anyRead = false;
    wire::JsonNode node;
    for (const ByteRange range : std::span(items).first(std::min(items.size(), sampledItems))) {
        if (!wire::readJson(document.text().substr(range.offset, range.length), node))
            continue;
        anyRead = true;
        if (node.find("seq") != nullptr &&
            (node.find("kind") != nullptr || node.find("turn") != nullptr))
            return true;
    }
    return !anyRead && startsLikeJournal(document.text());
}

std::optional<std::string> schemaOf(const wire::JsonNode *object)
{
    const wire::JsonValue *schema = object != nullptr ? object->find("schema") : nullptr;
    return schema != nullptr ? schema->string() : std::nullopt;
}

/// An envelope whose schema is lost or unknown is still read as causal if nothing else fits it.
bool isCausal(const ListDocument &document)
{
    const wire::JsonNode *header = document.header();
    if (schemaOf(header) == journal::envelopeSchema)
        return true;
    if (header == nullptr)
        return holdsEntries(document);
    constexpr std::size_t envelopeKeys = 5;
    return header->members.size() <= envelopeKeys && header->find("chain") != nullptr &&
           holdsEntries(document);
}

Finding describeObject(const wire::JsonNode &object, std::string_view text,
                       InspectionBuilder &builder)
{
    const auto schema = schemaOf(&object);
    if (schema != journal::envelopeSchema)
        builder.refuse(rules::wrongKeys);
    if (schema == journal::envelopeSchema) {
        const wire::JsonValue *entries = object.find("entries");
        return entries == nullptr ? Finding{.rule = &rules::headerMissingKey, .key = "entries"}
                                  : Finding{&rules::badValue,
                                            std::nullopt,
                                            "entries",
                                            "[...]",
                                            std::string(entries->raw.substr(0, 80)),
                                            rangeIn(text, entries->raw)};
    }
    if (schema && schema->starts_with(familyPrefix))
        return {&rules::unknownSchema,
                std::nullopt,
                "schema",
                {},
                *schema,
                rangeIn(text, object.find("schema")->raw)};
    const wire::JsonValue *turns = object.find("turns");
    return {.rule =
                turns != nullptr && turns->isArray() ? &rules::scenarioFile : &rules::notAJournal};
}

/// Says what a text is that holds no journal we can read.
tl::expected<Inspection, InputError> describeOther(std::string_view text,
                                                   InspectionBuilder &builder)
{
    const std::string_view content = wire::withoutByteOrderMark(text);
    const std::string_view value = content.substr(wire::skipSpace(content, 0));
    wire::JsonNode object;
    const auto parsed = value.starts_with('{') ? wire::readJson(content, object, maxJsonDepth - 1)
                                               : wire::checkJson(content, maxJsonDepth - 1);
    if (value.empty()) {
        builder.report({.rule = &rules::emptyFile});
    } else if (!parsed) {
        Finding finding = jsonFinding(parsed.error().kind, text,
                                      text.size() - content.size() + parsed.error().offset);
        if (!startsLikeJournal(value)) {
            finding.rule = &rules::notJsonFile;
            finding.expected = std::to_string(wire::lineAt(text, finding.range.offset));
        }
        builder.report(std::move(finding));
    } else if (object.value.isObject()) {
        builder.report(describeObject(object, text, builder));
    } else {
        const bool emptyList =
            value.starts_with('[') && value.substr(wire::skipSpace(value, 1)).starts_with(']');
        builder.report({.rule = emptyList ? &rules::noEntries : &rules::notAJournal});
    }
    return builder.snapshot();
}

} // namespace

tl::expected<Inspection, InputError> inspect(const Source &source, const Expectations &expected,
                                             const Progress &progress)
{
    const std::string_view text = source.text->view();
    const auto found = ListDocument::find(source.text);
    if (!found)
        return tl::unexpected<InputError>(found.error());

    InspectionBuilder builder;
    tl::expected<Inspection, InputError> result;
    if (const auto &document = *found; document && isCausal(*document)) {
        if (source.convertedFrom)
            builder.report({.rule = &rules::otherEncoding, .found = *source.convertedFrom});
        else if (text.starts_with(wire::utf8ByteOrderMark))
            builder.report(
                {.rule = &rules::byteOrderMark, .range = {0, wire::utf8ByteOrderMark.size()}});
        result = inspectCausalFile(*document, builder, expected, progress);
    } else {
        builder.keep(source.text);
        result = describeOther(text, builder);
    }
    if (result)
        result->fileBytes = source.fileBytes;
    return result;
}

bool startsLikeJournal(std::string_view text)
{
    const std::string_view start = text.substr(0, 1024);
    const auto has = [&](std::string_view part) {
        return start.find(part) != std::string_view::npos;
    };
    return has("\"semaprax.") || has("\"seq\"") || has("\"turn_opened\"") ||
           (text.size() > 1 && (std::string_view(R"({"schema":"semaprax.)").starts_with(text) ||
                                std::string_view(R"([{"seq")").starts_with(text)));
}

bool isPlainlyNoJournal(const Inspection &inspection)
{
    if (inspection.format != nullptr)
        return false;
    const Rule *rule = inspection.findings.front().rule;
    return rule == &rules::emptyFile || rule == &rules::notJsonFile ||
           rule == &rules::notAJournal || rule == &rules::scenarioFile || rule == &rules::noEntries;
}

} // namespace turnscope::audit
