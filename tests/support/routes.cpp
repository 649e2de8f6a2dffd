#include "tests/support/routes.h"

namespace turnscope::test {

scenario::SharedScenario onRoute(std::string_view route, std::string members)
{
    std::ranges::replace(members, '\'', '"');
    return scenarioOf(R"({"route":")" + std::string(route) + "\"," + members + '}');
}

std::string endOf(scenario::Session &session)
{
    const kernel::Ending &ending = session.finish();
    if (const auto *refused = std::get_if<kernel::Refused>(&ending))
        return std::string(refused->name()) + (refused->status.empty() ? "" : " ") +
               refused->status;
    const auto *finished = std::get_if<kernel::Finished>(&ending);
    return finished != nullptr && finished->outcome == journal::Outcome::Fail
               ? finished->payload
               : std::string(kernel::nameOf(ending));
}

} // namespace turnscope::test
