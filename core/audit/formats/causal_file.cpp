#include "core/audit/causal_file.h"

#include "core/audit/causal_entries.h"
#include "core/journal/journal_writer.h"

namespace turnscope::audit {
namespace {

/// As much of an envelope's header as could be read.
struct Envelope {
    std::optional<Digest> invocation;
    std::optional<std::uint64_t> generation;
    std::optional<std::string> chain;
    ByteRange chainRange;
    std::vector<Fact> facts;
};

Envelope readEnvelope(const ListDocument &document, const wire::JsonNode &header,
                      InspectionBuilder &builder, const std::optional<Digest> &expectedInvocation)
{
    Envelope envelope;
    std::vector<wire::ShapeFault> faults;
    wire::MemberReader members(header, nullptr, faults);
    const auto differs = [&](const Rule &rule, std::string_view key, std::string_view expected,
                             wire::JsonValue found) {
        builder.report({&rule, std::nullopt, std::string(key), std::string(expected),
                        found.string().value_or(std::string(found.raw)),
                        document.headerRange(found.raw)});
    };

    if (const auto schema = members.require("schema")) {
        envelope.facts.push_back({"schema", schema->string().value_or(std::string(schema->raw))});
        if (!schema->equals(journal::envelopeSchema))
            differs(rules::unknownSchema, "schema", journal::envelopeSchema, *schema);
    }
    if (const auto invocation = members.require("invocation")) {
        if (expectedInvocation && !invocation->equals(expectedInvocation->toString())) {
            differs(rules::otherInvocation, "invocation", expectedInvocation->toString(),
                    *invocation);
            envelope.invocation = wire::Codec<Digest>::read(*invocation, nullptr);
        } else {
            envelope.invocation = members.read<Digest>("invocation", *invocation);
        }
    }
    envelope.generation = members.require<std::uint64_t>("generation");
    if (envelope.generation)
        envelope.facts.push_back({"generation", *envelope.generation});
    if (const auto chain = members.require("chain")) {
        envelope.chain = members.read<std::string>("chain", *chain);
        envelope.chainRange = document.headerRange(chain->raw);
        envelope.facts.push_back({"chain", envelope.chain.value_or(std::string(chain->raw))});
    }
    if (const auto entries = members.require("entries"); entries && !entries->isArray())
        differs(rules::badValue, "entries", "[...]", *entries);
    members.finish();
    document.reportHeaderFaults(builder, faults);
    return envelope;
}

Check::Result checkChain(const Envelope &envelope, const std::optional<Digest> &chain,
                         bool entriesAtFault, InspectionBuilder &builder)
{
    if (!envelope.chain || !chain)
        return Check::Result::NotChecked;
    if (*envelope.chain == chain->toString())
        return Check::Result::Passed;
    if (entriesAtFault) // That finding says where the change is, which the chain cannot.
        builder.refuse(rules::chainMismatch.referenceError.value());
    else
        builder.report({&rules::chainMismatch, std::nullopt, "chain", chain->toString(),
                        *envelope.chain, envelope.chainRange});
    return Check::Result::Failed;
}

void checkCanonical(const ListDocument &document, const Envelope &envelope, CausalEntries &entries,
                    InspectionBuilder &builder)
{
    wire::Buffer opening;
    if (envelope.invocation && envelope.generation)
        journal::EnvelopeHeader{*envelope.invocation, *envelope.generation, entries.chain()}.write(
            opening);
    auto offset = document.firstLayoutDifference(opening.view(), document.isBare() ? "\n" : "}\n");
    if (const auto inEntry = entries.firstNonCanonicalByte())
        offset = std::min(*inEntry, offset.value_or(*inEntry));
    if (offset)
        builder.report({.rule = &rules::notCanonical, .range = {*offset, 0}});
}

} // namespace

tl::expected<Inspection, Interrupted> inspectCausalFile(const ListDocument &document,
                                                        InspectionBuilder &builder,
                                                        Expectations expected,
                                                        const Progress &progress)
{
    Envelope envelope;
    if (const wire::JsonNode *header = document.header())
        envelope = readEnvelope(document, *header, builder, expected.invocation);
    // If the header names another invocation, that has been said once and need not be for each
    // turn.
    if (envelope.invocation)
        expected.invocation = envelope.invocation;

    CausalEntries entries(builder, expected);
    const wire::TextOwner owner = document.owner();
    const auto read =
        document.read(builder, progress, [&](ByteRange range, const wire::JsonNode *node) {
            entries.add(document.text().substr(range.offset, range.length), range.offset, node,
                        owner);
        });
    if (!read)
        return tl::unexpected(read.error());

    if (document.list().items.empty() && !document.isCutOff())
        builder.report({.rule = &rules::noEntries, .range = {document.list().open, 1}});
    const auto chain = document.isCutOff() ? std::nullopt : entries.chain();
    const Check::Result chainResult =
        checkChain(envelope, chain, builder.anyEntryAtFault(), builder);
    if (builder.ok())
        checkCanonical(document, envelope, entries, builder);
    entries.checkHead();

    Inspection inspection = entries.snapshot(chainResult);
    inspection.header = std::move(envelope.facts);
    return inspection;
}

} // namespace turnscope::audit
