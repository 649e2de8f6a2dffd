#pragma once

#include "core/audit/list_document.h"
#include "core/audit/sequence_check.h"
#include "core/journal/chain_builder.h"
#include "core/journal/validator.h"

namespace turnscope::audit {

extern const Format causalFormat;

/// Audits the entries of a causal journal as they come, whatever they are wrapped in.
class CausalEntries
{
public:
    /// `builder` must outlive this.
    CausalEntries(InspectionBuilder &builder, const Expectations &expected);

    /// Takes the next entry. `node` is null if its text is not JSON.
    void add(std::string_view text, std::size_t offsetBytes, const wire::JsonNode *node,
             const wire::TextOwner &owner);

    /// The chain of the entries, if there are any and all could be read.
    [[nodiscard]] std::optional<Digest> chain();
    /// Where an entry first differs from its canonical text.
    [[nodiscard]] std::optional<std::size_t> firstNonCanonicalByte() const
    {
        return m_firstNonCanonicalByte;
    }

    /// Reports a history that is neither the expected head nor an extension of it.
    void checkHead();
    /// The inspection of everything so far. `chainResult` is what the wrapper made of the chain.
    [[nodiscard]] Inspection snapshot(Check::Result chainResult);

private:
    void validate(const journal::Entry &entry, const wire::JsonNode &node, InspectedEntry &shown);
    void remember(const journal::Entry &entry);
    [[nodiscard]] std::optional<Conclusion> conclusion() const;
    [[nodiscard]] std::vector<Fact> receipt() const;
    [[nodiscard]] std::vector<Check> checks(Check::Result chainResult) const;

    InspectionBuilder &m_builder;
    Expectations m_expected;
    journal::Validator m_validator;
    journal::ChainBuilder m_chain;
    SequenceCheck m_sequence;
    journal::EntryReading m_reading;
    wire::ChunkWriter<BudgetPoint> m_reservations;
    bool m_allRead = true;
    bool m_turnEnded = false;
    std::optional<std::size_t> m_firstNonCanonicalByte;
    std::optional<std::pair<EntryIndex, wire::HexBytes>> m_lastReply;
    std::optional<journal::TerminalOutcome> m_outcome;
};

} // namespace turnscope::audit
