#include "core/audit/formats/causal_entries.h"

#include "core/audit/rules.h"
#include "core/journal/journal_writer.h"

namespace turnscope::audit {
namespace {

/// As much of an envelope's header as could be read.
struct Envelope {
    std::optional<Digest> invocation;
    std::optional<std::uint64_t> generation;
    std::optional<std::string> chain;
    Facts facts;
};

std::string textOf(wire::JsonValue value)
{
    return value.string().value_or(std::string(value.raw));
}

/// The reference compares `schema` and `invocation` before it looks at their types.
Envelope readEnvelope(const FileAudit &file, const wire::JsonNode &header)
{
    Envelope envelope;
    std::vector<wire::ShapeFault> faults;
    wire::MemberReader members(header, nullptr, faults);
    if (const auto schema = members.require("schema")) {
        envelope.facts.emplace_back("schema", textOf(*schema));
        file.expect(rules::unknownSchema, "schema", std::string(journal::envelopeSchema),
                    textOf(*schema));
    }
    if (const auto invocation = members.require("invocation")) {
        const bool differs = !file.expectIdentity("invocation", textOf(*invocation));
        envelope.invocation = differs ? wire::Codec<Digest>::read(*invocation, nullptr)
                                      : members.read<Digest>("invocation", *invocation);
    }
    envelope.generation = members.require<std::uint64_t>("generation");
    envelope.chain = members.require<std::string>("chain");
    append(envelope.facts, {{"generation", envelope.generation}, {"chain", envelope.chain}});
    file.finishHeader(members, faults);
    return envelope;
}

} // namespace

const Format causalFormat = {
    "journal-v1", Format::Family::Causal, &journal::Kinds::all, turnPhases, {}};

tl::expected<Inspection, Interrupted> inspectCausal(const FileAudit &file)
{
    Envelope envelope = file.document.header() != nullptr
                            ? readEnvelope(file, *file.document.header())
                            : Envelope();
    CausalEntries entries(file.builder, file.expected, envelope.invocation);
    return file.readEntries(entries).map([&] {
        file.requireEntries();
        const auto chain = entries.chainText();
        const Check::Result chainResult =
            file.checkChain(envelope.chain, chain != "" ? chain : std::nullopt);
        wire::Buffer opening;
        if (envelope.invocation && envelope.generation)
            journal::EnvelopeHeader{*envelope.invocation, *envelope.generation,
                                    Digest::parse(chain.value_or(""))}
                .write(opening);
        file.checkLayout(opening.view(), entries.recorder());
        file.checkHead(entries.headAt(file.expected.head));

        Inspection inspection = entries.snapshot(chainResult);
        inspection.header = std::move(envelope.facts);
        return inspection;
    });
}

} // namespace turnscope::audit
