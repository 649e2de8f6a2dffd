#include "core/scenario/retry_host.h"

#include "core/audit/formats/formats.h"
#include "core/policy/reply_decoder.h"

namespace turnscope::scenario {

std::unique_ptr<kernel::Run> RetryHost::start(Surroundings surroundings)
{
    const Surroundings &around = m_surroundings.emplace(std::move(surroundings));
    ScriptedProviders &providers = m_providers.emplace(m_scenario, around);
    auto run = std::make_unique<policy::RetryRun>(m_plan, grammarOf(*m_scenario),
                                                  policy::RetrySeams{providers.capability(),
                                                                     providers, *this, around.clock,
                                                                     *this, around.cancellation},
                                                  m_stored);
    m_run = run.get();
    return run;
}

std::int64_t RetryHost::startMillis() const
{
    return lastClockSetting(
        *m_scenario, [this](const kernel::Position &at) { return at.attempt < entries() / 2; });
}

ModelDetails RetryHost::details() const
{
    ModelDetails details = {.limits = m_scenario->policy,
                            .totals = m_run->ledger().totals(),
                            .adaptersMade = m_providers->adaptersMade()};
    details.describe(m_run->stream());
    return details;
}

std::optional<kernel::Position> RetryHost::announcedBy(EntryIndex index) const
{
    const auto *intent = std::get_if<policy::AttemptIntent>(&m_stored.entries[index.value]);
    return intent != nullptr
               ? std::optional(kernel::Position{
                     {}, static_cast<std::uint32_t>(intent->ordinal), kernel::Stage::Invoke})
               : std::nullopt;
}

audit::Inspection RetryHost::inspect()
{
    return inspectEnvelope(*m_scenario, audit::retryFormat);
}

policy::OutcomeClass RetryHost::classify(std::uint32_t attempt,
                                         const kernel::ModelFailure & /*failure*/)
{
    return m_script.at({}, attempt).stream.outcomeClass.value_or(policy::OutcomeClass::Uncertain);
}

bool RetryHost::decodes(std::uint32_t attempt, BytesView reply)
{
    return !m_script.at({}, attempt).decoded &&
           (m_scenario->decoder == DecoderKind::Any ||
            policy::decodeReply(grammarOf(*m_scenario), reply));
}

policy::RetryValidator &RetryHost::validator()
{
    return upToDate(m_validator, [this] { m_validator.emplace(m_plan.quote, m_plan.binding); });
}

} // namespace turnscope::scenario
