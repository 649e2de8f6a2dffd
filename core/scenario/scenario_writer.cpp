#include "core/scenario/scenario_file.h"

#include "core/wire/json_text.h"

namespace turnscope::scenario {
namespace {

using wire::JsonWriter;

template <class Value>
void write(JsonWriter &json, std::string_view key, const Value &value)
{
    if constexpr (NamedEnum<Value>)
        json.member(key, nameOf(value));
    else
        json.member(key, value);
}

template <class Value>
void write(JsonWriter &json, std::string_view key, const std::optional<Value> &value)
{
    if (value)
        write(json, key, *value);
}

/// Writes a member unless it has the value that a reader assumes.
template <class Record, class Value>
void writeChanged(JsonWriter &json, std::string_view key, const Record &record,
                  const Record &defaults, Value Record::*member)
{
    if (record.*member != defaults.*member)
        write(json, key, record.*member);
}

void writeBytes(JsonWriter &json, std::string_view key, const std::optional<Bytes> &bytes)
{
    if (bytes && wire::isUtf8(*bytes))
        json.member(key, *bytes);
    else if (bytes)
        json.member(std::string(key) + "_hex", wire::HexBytes::of(*bytes));
}

void writeRefusable(JsonWriter &json, std::string_view key, std::string_view refusalKey,
                    const std::optional<kernel::Refusable<Bytes>> &result)
{
    if (result && result->has_value())
        writeBytes(json, key, result->value());
    else if (result)
        json.member(refusalKey, result->error());
}

void writeSeed(JsonWriter &json, const journal::Seed &seed)
{
    using journal::Seed;
    const Seed defaults = fixtures::seed();
    json.key("seed").beginObject();
    writeBytes(json, "task", seed.task);
    json.member("budget", seed.budget);
    writeChanged(json, "program_root", seed, defaults, &Seed::programRoot);
    writeChanged(json, "deployment_policy", seed, defaults, &Seed::deploymentPolicy);
    writeChanged(json, "interaction_schema_digest", seed, defaults, &Seed::interactionSchemaDigest);
    if (seed.approvedProviders != defaults.approvedProviders) {
        json.key("approved_providers").beginArray();
        for (const std::string &provider : seed.approvedProviders)
            json.value(provider);
        json.endArray();
    }
    json.endObject();
}

void writeItem(JsonWriter &json, const ScriptedTurn &turn)
{
    std::visit(
        Overloaded{[&](const Answer &answer) { json.member("answer", answer.text); },
                   [&](const ExactReply &reply) { writeBytes(json, "response", reply.bytes); },
                   [&](const SizedReply &reply) { json.member("response_bytes", reply.bytes); },
                   [&](const kernel::ModelFailure &failure) {
                       write(json, "failure", failure.tag);
                       writeChanged(json, "attempted_bytes", failure, {},
                                    &kernel::ModelFailure::attemptedBytes);
                   }},
        turn.reply);
    writeChanged(json, "repeat", turn, {}, &ScriptedTurn::repeat);
    writeBytes(json, "observation", turn.observation);
    write(json, "reserve", turn.reserve);
    writeRefusable(json, "proposal", "refuse", turn.decoded);
    write(json, "deny", turn.denial);
    writeRefusable(json, "effect_result", "effect_error", turn.effect);
    write(json, "then", turn.then);
    writeBytes(json, "payload", turn.payload);
}

void writePosition(JsonWriter &json, const kernel::Position &position)
{
    json.member("turn", position.turn).member(nameOf(position.moment), nameOf(position.stage));
}

void writeItem(JsonWriter &json, const ClockSetting &setting)
{
    writePosition(json, setting.position);
    json.member("millis", setting.millis);
}

void writeItem(JsonWriter &json, const Injection &injection)
{
    writePosition(json, injection.position);
    write(json, "do", injection.fault);
    writeChanged(json, "after_resumes", injection, {}, &Injection::afterResumes);
    writeChanged(json, "after_commits", injection, {}, &Injection::afterCommits);
}

template <class Item>
void writeList(JsonWriter &json, std::string_view key, const std::vector<Item> &items)
{
    if (items.empty())
        return;
    json.key(key).beginArray();
    for (const Item &item : items) {
        writeItem(json.beginObject(), item);
        json.endObject();
    }
    json.endArray();
}

} // namespace

std::string writeScenario(const Scenario &scenario, Layout layout)
{
    const Scenario defaults;
    wire::Buffer text;
    JsonWriter json(text);
    const auto changed = [&](std::string_view key, auto member) {
        writeChanged(json, key, scenario, defaults, member);
    };
    json.beginObject();
    changed("title", &Scenario::title);
    changed("about", &Scenario::about);
    changed("route", &Scenario::route);
    writeSeed(json, scenario.seed);
    changed("max_turns", &Scenario::maxTurns);
    changed("max_response_bytes", &Scenario::maxResponseBytes);
    changed("budget_per_turn", &Scenario::budgetPerTurn);
    changed("deadline_millis", &Scenario::deadlineMillis);
    changed("effects", &Scenario::effects);
    changed("decoder", &Scenario::decoder);
    changed("decoder_schema_digest", &Scenario::decoderSchemaDigest);
    writeList(json, "turns", scenario.turns);
    writeList(json, "clock", scenario.clock);
    writeList(json, "inject", scenario.injections);
    json.endObject();
    return wire::indentJson(text.view(), layout == Layout::ForPeople ? 2 : 0).value_or("") + '\n';
}

} // namespace turnscope::scenario
