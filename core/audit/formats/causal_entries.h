#pragma once

#include "core/audit/formats/formats.h"
#include "core/journal/chain_builder.h"
#include "core/journal/entry_codec.h"
#include "core/journal/validator.h"

namespace turnscope::audit {

inline constexpr std::array turnPhases = {journal::Phase::Observation,   journal::Phase::Intent,
                                          journal::Phase::Response,      journal::Phase::Proposal,
                                          journal::Phase::Authorization, journal::Phase::Effect,
                                          journal::Phase::Transition};

/// Audits the entries of a causal journal as they come, whatever they are wrapped in.
class CausalEntries
{
public:
    /// `builder` must outlive this. The entries are held to the identity that their wrapper
    /// `names`, or else to the one expected.
    CausalEntries(InspectionBuilder &builder, const Expectations &expected,
                  const std::optional<Digest> &names = std::nullopt);

    void add(const EntryText &source, const wire::TextOwner &owner);

    [[nodiscard]] const EntryRecorder &recorder() const { return m_recorder; }
    [[nodiscard]] Budget budget() const { return m_budget.snapshot(); }
    /// The chain's text, which is empty for no entries. Nothing if an entry could not be read.
    [[nodiscard]] std::optional<std::string> chainText();
    /// The head after as many entries as `expected` has, or the last if there are fewer.
    [[nodiscard]] std::optional<Head> headAt(const std::optional<Head> &expected);

    /// The inspection of everything so far. `chainResult` is what the wrapper made of the chain.
    [[nodiscard]] Inspection snapshot(Check::Result chainResult);

private:
    void remember(const journal::Entry &entry);
    [[nodiscard]] std::optional<Conclusion> conclusion() const;
    [[nodiscard]] std::vector<Check> checks(Check::Result chainResult) const;

    InspectionBuilder &m_builder;
    std::optional<SeedBinding> m_bound; ///< Only if it has the journal's identity.
    decltype(Expectations::knownSeed) m_knownSeed;
    EntryRecorder m_recorder;
    journal::Validator m_validator;
    journal::ChainBuilder m_chain;
    journal::EntryReading m_reading;
    BudgetWriter m_budget{"budget"};
    bool m_turnEnded = false;
    std::optional<std::pair<EntryIndex, wire::HexBytes>> m_lastReply;
    std::optional<journal::TerminalOutcome> m_outcome;
};

[[nodiscard]] Facts factsOf(const journal::Seed &seed);

} // namespace turnscope::audit
