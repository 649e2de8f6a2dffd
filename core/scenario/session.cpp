#include "core/scenario/session.h"

#include "core/scenario/kernel_host.h"
#include "core/scenario/retry_host.h"
#include "core/scenario/source_host.h"

#include <cassert>

namespace turnscope::scenario {
namespace {

using kernel::Stage;
using Kind = Intervention::Kind;

Kind kindOf(Fault fault)
{
    switch (fault) {
    case Fault::Cancel:
        return Kind::Cancel;
    case Fault::Crash:
        return Kind::Crash;
    case Fault::RefuseWrite:
        break;
    }
    return Kind::RefuseWrite;
}

std::vector<Injection> injectionsOf(const Setup &setup)
{
    if (setup.injections)
        return *setup.injections;
    return setup.scenario ? setup.scenario->injections : std::vector<Injection>();
}

} // namespace

std::unique_ptr<Host> makeHost(Setup setup)
{
    const auto kept = [&]<class Stored>(std::type_identity<Stored>) {
        return setup.kept ? std::get<Stored>(std::move(*setup.kept)) : Stored();
    };
    const Route route = setup.scenario ? setup.scenario->route : Route::Kernel;
    if (route == Route::Source)
        return std::make_unique<SourceHost>(
            setup.scenario, kept(std::type_identity<source::Checkpoint>()), setup.kept ? 1 : 0);
    if (route == Route::Retry)
        return std::make_unique<RetryHost>(setup.scenario,
                                           kept(std::type_identity<policy::RetryCheckpoint>()));
    return std::make_unique<KernelHost>(setup.scenario, setup.invocation,
                                        kept(std::type_identity<kernel::Checkpoint>()),
                                        std::move(setup.substitutes));
}

Session::Session(Setup setup, CallListener listener)
    : m_scenario(setup.scenario),
      m_injections(injectionsOf(setup)),
      m_earlierResumes(setup.earlierResumes),
      m_durable(setup.durable),
      m_listener(std::move(listener))
{
    const bool resumes = setup.kept.has_value();
    m_host = makeHost(std::move(setup));
    if (resumes)
        m_keptAtResumes.push_back(m_host->entries());
    // Calls made before this session are known only by their intents.
    for (EntryIndex index; index.value < m_host->entries(); index = index.next()) {
        if (const auto call = m_host->announcedBy(index))
            m_lastCalled[call->stage] = *call;
    }
    startRun();
}

void Session::startRun()
{
    m_run.reset();
    m_cancellation = {};
    m_forcedEnding.reset();
    m_setback.reset();
    m_begun = false;
    m_commitsUntilRefusal.reset();
    m_granted.reset();
    m_calls = {};
    m_scripted.clear();
    for (const ClockSetting &setting :
         m_scenario ? std::span(m_scenario->clock) : std::span<const ClockSetting>())
        m_scripted.emplace(setting.position,
                           Intervention{Kind::SetClock, setting.position, setting.millis});
    for (const Injection &injection : m_injections) {
        if (injection.afterResumes == resumes())
            m_scripted.emplace(
                injection.position,
                Intervention{kindOf(injection.fault), injection.position, injection.afterCommits});
    }
    m_nowMillis = m_host->startMillis();
    m_run = m_host->start({*this, m_cancellation.get_token(),
                           [this](const kernel::Position &call) { count(call); },
                           [this](Turn turn) { m_granted = turn; },
                           [this](std::size_t kept) { return keeps(kept); }});
}

bool Session::allows(Move move) const
{
    switch (move) {
    case Move::Step:
    case Move::Crash:
        return !ending();
    case Move::Cancel:
        return !ending() && m_scenario && !cancelRequested();
    case Move::Recover:
        break;
    }
    return ending().has_value();
}

Event Session::apply(Move move)
{
    assert(allows(move));
    switch (move) {
    case Move::Step:
        return step();
    case Move::Cancel:
        return intervene({Kind::Cancel, position()});
    case Move::Crash:
        return intervene({Kind::Crash, position()});
    case Move::Recover:
        break;
    }
    return intervene({Kind::Recover, position()});
}

const kernel::Ending &Session::finish()
{
    while (true) {
        if (const auto &ended = ending())
            return *ended;
        step();
    }
}

std::optional<kernel::Position> Session::missedFault() const
{
    const auto *finished = ending() ? std::get_if<kernel::Finished>(&*ending()) : nullptr;
    const auto missed = std::ranges::find_if(
        m_scripted, [](const auto &item) { return item.second.kind != Kind::SetClock; });
    return finished != nullptr && !m_setback && missed != m_scripted.end()
               ? std::optional(missed->first)
               : std::nullopt;
}

Event Session::step()
{
    if (!std::exchange(m_begun, true) && m_durable)
        m_durable->beginRun(resumes());
    const kernel::Position here = position();
    if (const auto due = m_scripted.lower_bound(here);
        due != m_scripted.end() && due->first == here)
        return intervene(m_scripted.extract(due).mapped());
    if (!m_host->hasScript(here) && !cancelRequested()) {
        m_forcedEnding = kernel::Refused{kernel::RunError::ScriptEnded};
        return kernel::Step{here, kernel::Step::Verdict::Refused};
    }
    kernel::Step step = m_run->step();
    if (step.isSetback())
        m_setback = step;
    else if (ending() && kernel::outcomeOf(*ending()) == journal::Outcome::Complete)
        m_setback.reset(); // A later attempt made up for it.
    return step;
}

Intervention Session::intervene(Intervention intervention)
{
    const auto storedEntries = static_cast<std::int64_t>(m_host->entries());
    switch (intervention.kind) {
    case Kind::Cancel:
        m_cancellation.request_stop();
        break;
    case Kind::Crash:
        m_forcedEnding = kernel::Crashed();
        intervention.amount = storedEntries;
        m_setback = intervention;
        break;
    case Kind::RefuseWrite:
        m_commitsUntilRefusal = intervention.amount;
        break;
    case Kind::SetClock:
        m_nowMillis = intervention.amount;
        break;
    case Kind::Recover:
        m_keptAtResumes.push_back(m_host->entries());
        intervention.amount = storedEntries;
        startRun();
        break;
    }
    return intervention;
}

void Session::count(const kernel::Position &call)
{
    if (m_listener)
        m_listener(call);
    m_calls.gate += call.stage == Stage::Authorize ? 1U : 0U;
    if (call.stage == Stage::Invoke) {
        ++m_calls.model;
        m_chargedAtLastCall = std::max(m_chargedAtLastCall, m_host->charged());
    } else if (call.stage == Stage::Effect) {
        ++m_calls.effect;
        m_calls.ungranted += std::exchange(m_granted, std::nullopt) != call.turn ? 1U : 0U;
    } else {
        return;
    }
    const std::size_t stored = m_host->entries();
    m_calls.unannounced +=
        stored == 0 || m_host->announcedBy(EntryIndex::at(stored - 1)) != call ? 1U : 0U;
    const auto [last, isFirst] = m_lastCalled.try_emplace(call.stage, call);
    m_calls.repeated += !isFirst && call <= last->second ? 1U : 0U;
    last->second = std::max(last->second, call);
}

bool Session::keeps(std::size_t keptEntries)
{
    ++m_commits;
    if (m_commitsUntilRefusal && (*m_commitsUntilRefusal)-- == 0)
        return false;
    return !m_durable || m_durable->commit(*m_host, keptEntries);
}

} // namespace turnscope::scenario
