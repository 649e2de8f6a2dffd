#include "core/audit/recognize.h"

#include "core/audit/formats/formats.h"
#include "core/audit/inspect.h"
#include "core/audit/rules.h"
#include "core/journal/journal_writer.h"
#include "core/policy/migration.h"
#include "core/policy/priced_envelope.h"
#include "core/wire/json_text.h"

namespace turnscope::audit {
namespace {

constexpr std::string_view familyPrefix = "semaprax.";
constexpr std::size_t npos = std::string_view::npos;

struct WrapperKind {
    std::string_view schema;
    std::string_view key;
    Format::Family holds;
};
constexpr auto wrappers = std::to_array<WrapperKind>(
    {{"semaprax.live-invocation.generic-model-policy.v3", "v2", Format::Family::Retry},
     {"semaprax.live-invocation.persisted-priced-io-journal.v2", "priced_document",
      Format::Family::Priced}});

std::optional<Recognized> bySchema(std::string_view schema)
{
    if (schema == journal::envelopeSchema)
        return Recognized{&causalFormat, &inspectCausal};
    if (schema == policy::pricedSchema)
        return Recognized{&pricedFormat, &inspectPriced};
    if (schema == policy::migrationSchema)
        return Recognized{&migrationFormat, &inspectMigration};
    if (schema == policy::retrySchema)
        return Recognized{&retryFormat, &inspectRetry};
    if (schema.starts_with(source::schemaPrefix))
        return Recognized{&sourceFormat(source::versionOf(schema)), &inspectSource};
    return std::nullopt;
}

std::optional<std::string> schemaOf(const wire::JsonNode *object)
{
    const wire::JsonValue *schema = object != nullptr ? object->find("schema") : nullptr;
    return schema != nullptr ? schema->string() : std::nullopt;
}

/// For a header that cannot be parsed: the first string in it that names a known schema.
std::optional<Recognized> bySchemaIn(std::string_view header)
{
    for (std::size_t at = header.find(familyPrefix); at != npos;
         at = header.find(familyPrefix, at + 1)) {
        if (const auto found =
                bySchema(header.substr(at, 80).substr(0, header.substr(at, 80).find('"'))))
            return found;
    }
    return std::nullopt;
}

/// The format whose entries these are, going by the first few.
std::optional<Recognized> byEntries(const ListDocument &document)
{
    constexpr std::size_t sampledItems = 8;
    const auto &items = document.list().items;
    std::optional<Recognized> found;
    bool anyRead = false;
    wire::JsonNode node;
    for (const ByteRange range : std::span(items).first(std::min(items.size(), sampledItems))) {
        if (!wire::readJson(document.text().substr(range.offset, range.length), node))
            continue;
        anyRead = true;
        const auto has = [&](std::string_view key) { return node.find(key) != nullptr; };
        if (has("tag") && has("ordinal") && !document.isBare())
            return Recognized{&retryFormat, &inspectRetry};
        if (has("seq") && (has("attempt") || has("fuel") || has("feedback")) && !document.isBare())
            return Recognized{&sourceFormat(std::nullopt), &inspectSource};
        if (has("seq") && (has("kind") || has("turn")))
            found = {&causalFormat, &inspectCausal};
    }
    return !anyRead && startsLikeJournal(document.text())
               ? Recognized{&causalFormat, &inspectCausal}
               : found;
}

bool needsKey(std::string_view text)
{
    const std::string_view start = text.substr(0, 4096);
    return start.find(std::string(source::schemaPrefix) + "8\"") != npos ||
           (start.find("\"prev_mac\"") != npos && start.find("\"authentication\"") != npos);
}

std::variant<Finding, Wrapper> describeObject(const wire::JsonNode &object, std::string_view text)
{
    const std::string schema = schemaOf(&object).value_or("");
    const wire::JsonValue *entries = object.find("entries");
    if (const auto *wrapper = std::ranges::find(wrappers, schema, &WrapperKind::schema);
        wrapper != wrappers.end()) {
        const wire::JsonValue *inner = object.find(wrapper->key);
        if (const auto content = inner != nullptr ? inner->string() : std::nullopt)
            return Wrapper{schema, wire::share(wire::Buffer(*content)), wrapper->holds,
                           text.starts_with("{\"schema\":\"") &&
                               text.find('\n') == text.size() - 1};
        return Finding{.rule = &rules::headerMissingKey, .key = std::string(wrapper->key)};
    }
    if (bySchema(schema) && entries == nullptr)
        return Finding{.rule = &rules::headerMissingKey, .key = "entries"};
    if (bySchema(schema))
        return Finding{&rules::badValue,
                       std::nullopt,
                       "entries",
                       "[...]",
                       std::string(entries->raw.substr(0, 80)),
                       rangeIn(text, entries->raw)};
    if (schema.starts_with(familyPrefix)) {
        const bool isJournal = entries != nullptr || schema.find("journal") != npos ||
                               schema.find("generic-model-policy") != npos;
        return Finding{isJournal ? &rules::unknownSchema : &rules::otherDocument,
                       std::nullopt,
                       "schema",
                       {},
                       schema,
                       rangeIn(text, object.find("schema")->raw)};
    }
    const wire::JsonValue *turns = object.find("turns");
    return Finding{.rule = turns != nullptr && turns->isArray() ? &rules::scenarioFile
                                                                : &rules::notAJournalObject};
}

} // namespace

std::optional<Recognized> recognize(const ListDocument &document)
{
    const wire::JsonNode *header = document.header();
    if (needsKey(document.text()) || !document.isAtTopLevel())
        return std::nullopt;
    if (const auto named = header != nullptr
                               ? bySchema(schemaOf(header).value_or(""))
                               : bySchemaIn(document.text().substr(0, document.list().start)))
        return named;
    // An envelope whose schema is lost or unknown is still shown, as the format that its entries
    // are of.
    return header == nullptr || header->find("chain") != nullptr ? byEntries(document)
                                                                 : std::nullopt;
}

std::variant<Finding, Wrapper> describeOther(std::string_view text)
{
    const std::string_view content = wire::withoutByteOrderMark(text);
    const std::string_view value = content.substr(wire::skipSpace(content, 0));
    if (value.empty())
        return Finding{.rule = &rules::emptyFile};
    if (needsKey(value))
        return Finding{.rule = &rules::needsKey};

    wire::JsonNode root;
    if (const auto parsed = wire::readJson(content, root, maxJsonDepth - 1); !parsed) {
        Finding finding = jsonFinding(parsed.error().kind, text,
                                      text.size() - content.size() + parsed.error().offset);
        if (!startsLikeJournal(value)) {
            finding.rule =
                value.starts_with(std::string(8, '\0')) ? &rules::zeroedFile : &rules::notJsonFile;
            finding.expected = std::to_string(wire::lineAt(text, finding.range.offset));
        }
        return finding;
    }
    if (root.value.isObject())
        return describeObject(root, text);
    return Finding{.rule = root.value.isArray() && root.members.empty() ? &rules::noEntries
                                                                        : &rules::notAJournal};
}

bool startsLikeJournal(std::string_view text)
{
    const std::string_view start = text.substr(0, 1024);
    const auto has = [&](std::string_view part) { return start.find(part) != npos; };
    return has("\"semaprax.") || has("\"seq\"") || has("\"turn_opened\"") ||
           (text.size() > 1 && (std::string_view(R"({"schema":"semaprax.)").starts_with(text) ||
                                std::string_view(R"([{"seq")").starts_with(text)));
}

bool isPlainlyNoJournal(const Inspection &inspection)
{
    const Finding *error = inspection.format == nullptr ? inspection.firstError() : nullptr;
    const auto plain = {&rules::notJsonFile,   &rules::notAJournal,  &rules::notAJournalObject,
                        &rules::otherDocument, &rules::scenarioFile, &rules::noEntries};
    return error != nullptr && std::ranges::find(plain, error->rule) != plain.end();
}

} // namespace turnscope::audit
