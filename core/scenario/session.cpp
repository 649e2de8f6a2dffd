#include "core/scenario/session.h"

#include <cassert>

namespace turnscope::scenario {
namespace {

using kernel::Stage;
using Kind = Intervention::Kind;
using Author = Intervention::Author;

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

} // namespace

Session::Session(Setup setup, CallListener listener)
    : m_scenario(std::move(setup.scenario)),
      m_invocation(m_scenario ? m_scenario->seed.identity() : setup.invocation),
      m_earlierResumes(setup.earlierResumes),
      m_durable(std::move(setup.durable)),
      m_listener(std::move(listener))
{
    if (setup.kept) {
        m_stored = std::move(*setup.kept);
        m_keptAtResumes.push_back(m_stored.entries.size());
    }
    m_stored.entries.reserve(journal::maxEntries);
    // Calls made before this session are known only by their intents.
    for (const journal::Entry &entry : m_stored.entries) {
        if (entry.as<journal::RequestIntent>() != nullptr)
            m_lastCalled[Stage::Invoke] = entry.turn;
        else if (entry.as<journal::EffectIntent>() != nullptr)
            m_lastCalled[Stage::Effect] = entry.turn;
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
    m_refuseNextCommit = false;
    m_calls = {};
    m_scripted.clear();
    if (!m_scenario) {
        m_run = std::make_unique<kernel::Recovery>(m_invocation, m_stored.entries);
        return;
    }

    for (const ClockSetting &setting : m_scenario->clock)
        m_scripted.emplace(setting.position, Intervention{Kind::SetClock, Author::Script,
                                                          setting.position, setting.millis});
    for (const Injection &injection : m_scenario->injections) {
        if (injection.afterResumes == resumes())
            m_scripted.emplace(
                injection.position,
                Intervention{kindOf(injection.fault), Author::Script, injection.position});
    }
    m_seams = std::make_unique<ScriptedSeams>(
        m_scenario, m_stored.entries, [this](Turn turn, Stage stage) { count(turn, stage); });
    m_run = std::make_unique<kernel::KernelRun>(
        m_seams->configuration(), m_seams->seams(this, m_cancellation.get_token()), m_stored);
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
        return intervene({Kind::Cancel, Author::User, position()});
    case Move::Crash:
        return intervene({Kind::Crash, Author::User, position()});
    case Move::Recover:
        break;
    }
    return intervene({Kind::Recover, Author::User, position()});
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
    if (here.stage == Stage::Observe && !m_seams->hasTurn(here.turn) && !cancelRequested()) {
        m_forcedEnding = kernel::Refused{kernel::RunError::ScriptEnded};
        return kernel::Step{here, kernel::Step::Verdict::Refused};
    }
    kernel::Step step = m_run->step();
    if (step.isSetback())
        m_setback = step;
    return step;
}

Intervention Session::intervene(Intervention intervention)
{
    const auto storedEntries = static_cast<std::int64_t>(m_stored.entries.size());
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
        m_refuseNextCommit = true;
        break;
    case Kind::SetClock:
        m_seams->setClock(intervention.amount);
        break;
    case Kind::Recover:
        m_keptAtResumes.push_back(m_stored.entries.size());
        intervention.amount = storedEntries;
        startRun();
        break;
    }
    return intervention;
}

void Session::count(Turn turn, Stage stage)
{
    if (m_listener)
        m_listener(turn, stage);
    m_calls.model += stage == Stage::Invoke ? 1U : 0U;
    m_calls.gate += stage == Stage::Authorize ? 1U : 0U;
    m_calls.effect += stage == Stage::Effect ? 1U : 0U;
    if (stage != Stage::Invoke && stage != Stage::Effect)
        return;
    const auto [last, isFirst] = m_lastCalled.try_emplace(stage, turn);
    m_calls.repeated += !isFirst && turn <= last->second ? 1U : 0U;
    last->second = std::max(last->second, turn);
}

bool Session::commit(const kernel::Commit &commit)
{
    if (std::exchange(m_refuseNextCommit, false) || (m_durable && !m_durable->commit(commit)))
        return false;
    const auto added = commit.entries.subspan(commit.keptEntries);
    m_stored.entries.insert(m_stored.entries.end(), added.begin(), added.end());
    m_stored.generation = commit.generation;
    return true;
}

} // namespace turnscope::scenario
