#include "core/kernel/run.h"

namespace turnscope::kernel {

std::optional<journal::Outcome> outcomeOf(const Ending &ending)
{
    if (const auto *finished = std::get_if<Finished>(&ending))
        return finished->outcome;
    if (const auto *replayed = std::get_if<Replayed>(&ending))
        return replayed->outcome;
    return std::nullopt;
}

std::string_view nameOf(const Ending &ending)
{
    if (const auto outcome = outcomeOf(ending))
        return nameOf(*outcome);
    if (std::holds_alternative<Cancelled>(ending))
        return "cancelled";
    return std::holds_alternative<Crashed>(ending) ? "crashed" : "refused";
}

const Ending &Run::finish()
{
    while (!m_ending)
        step();
    return *m_ending;
}

} // namespace turnscope::kernel
