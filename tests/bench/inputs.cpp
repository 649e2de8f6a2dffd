#include "tests/bench/inputs.h"

#include "core/scenario/scenario_file.h"
#include "core/wire/json_text.h"

namespace turnscope::bench {

scenario::SharedScenario stretched(std::string_view builtIn, std::uint32_t turns)
{
    scenario::Scenario longer = *test::builtIn(builtIn);
    longer.turns.resize(1);
    longer.turns.front().repeat = turns;
    longer.seed.budget = longer.pricing.ceilingMinor = 1000000;
    if (longer.route == scenario::Route::Retry) { // The last attempt succeeds.
        longer.policy->invocation = {};
        longer.turns.front().repeat = turns - 1;
        longer.turns.push_back({scenario::Answer{"at last"}});
    }
    if (longer.migration)
        longer.maxResponseBytes = 1000;
    return scenario::checked(std::move(longer)).value();
}

Bytes standardJournal(std::size_t turns, std::size_t replyBytes)
{
    return test::envelopeOf(test::scenarioOf(test::standardScenario(turns, replyBytes)));
}

Bytes prettyPrinted(BytesView journal)
{
    return wire::indentJson(journal, maxJsonDepth).value();
}

Bytes fullOfFindings(const Bytes &journal)
{
    return QByteArray::fromStdString(journal)
        .replace("\"response\":\"7b", "\"response\":\"7c")
        .replace("\"reserved_budget\":10", "\"reserved_budget\":-1")
        .replace("\"operation\":", "\"extra\":0,\"operation\":")
        .toStdString();
}

} // namespace turnscope::bench
