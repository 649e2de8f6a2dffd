#include "core/audit/facts.h"

namespace turnscope::audit {

std::string Fact::json() const
{
    wire::Buffer text;
    wire::JsonWriter writer(text);
    std::visit(Overloaded{[&](std::monostate) { writer.value(std::nullopt); },
                          [&](const std::string &bytes) {
                              writer.value(wire::isUtf8(bytes) ? bytes
                                                               : "hex:" + wire::toHex(bytes));
                          },
                          [&](const Money &money) { writer.value(money.minor); },
                          [&](Instant instant) { writer.value(instant.millis); },
                          [&](auto number) { writer.value(number); }},
               value);
    return std::string(text.view());
}

const Fact *findFact(std::span<const Fact> facts, std::string_view key)
{
    const auto found = std::ranges::find(facts, key, &Fact::key);
    return found == facts.end() ? nullptr : &*found;
}

void writeFacts(wire::JsonWriter &json, std::span<const Fact> facts)
{
    if (facts.empty()) {
        json.value(std::nullopt);
        return;
    }
    json.beginObject();
    for (const Fact &fact : facts)
        json.key(fact.key).raw(fact.json());
    json.endObject();
}

} // namespace turnscope::audit
