#include "core/scenario/scenario_file.h"

#include "core/scenario/plans.h"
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

/// Writes the members of a record that differ from those of `defaults`.
template <wire::Record Type>
void writeOverlay(JsonWriter &json, std::string_view key, const Type &record,
                  const Type &defaults = {})
{
    const auto member = [&]<class Value>(std::string_view name, const Value &value,
                                         const Value &usual) {
        if (value == usual)
            return;
        if constexpr (wire::Record<Value>)
            writeOverlay(json, name, value, usual);
        else
            wire::writeValue(json.key(name), value);
    };
    json.key(key).beginObject();
    std::apply(
        [&](const auto &...field) {
            (member(field.key, record.*field.member, defaults.*field.member), ...);
        },
        Type::fields);
    json.endObject();
}

void writeRouteKeys(JsonWriter &json, const Scenario &scenario)
{
    if (scenario.grammar)
        json.key("schema").raw(wire::withoutTrailingSpace(scenario.grammar->text));
    if (scenario.policy)
        writeOverlay(json, "policy", *scenario.policy);
    if (scenario.migration)
        wire::writeValue(json.key("migration"), *scenario.migration);
    if (scenario.route == Route::Priced)
        wire::writeValue(json.key("pricing"), scenario.pricing);
    if (scenario.succeeds)
        wire::writeValue(json.key("succeeds"), *scenario.succeeds);
    if (scenario.retry != RetryScript())
        writeOverlay(json, "retry", scenario.retry);
    if (scenario.source != SourceScript())
        writeOverlay(json, "source", scenario.source);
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

void writeSeed(JsonWriter &json, const Scenario &scenario)
{
    using journal::Seed;
    const Seed &seed = scenario.seed;
    Seed defaults = fixtures::seed();
    if (usesGrammar(scenario) &&
        seed.interactionSchemaDigest == grammarOf(scenario).digest.toString())
        defaults.interactionSchemaDigest = seed.interactionSchemaDigest;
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

void writeItem(JsonWriter &json, const ScriptedTurn &turn, Route /*route*/)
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
    if (turn.quote)
        writeOverlay(json, "quote", *turn.quote);
    if (turn.stream != StreamScript())
        writeOverlay(json, "stream", turn.stream);
    write(json, "operation", turn.operation);
    writeChanged(json, "again", turn, {}, &ScriptedTurn::again);
}

void writePosition(JsonWriter &json, const kernel::Position &position, Route route)
{
    if (route != Route::Retry)
        json.member("turn", position.turn);
    writeChanged(json, "attempt", position, {}, &kernel::Position::attempt);
    json.member(nameOf(position.moment), nameOf(position.stage));
    writeChanged(json, "after_polls", position, {}, &kernel::Position::polls);
}

void writeItem(JsonWriter &json, const ClockSetting &setting, Route route)
{
    writePosition(json, setting.position, route);
    json.member("millis", setting.millis);
}

void writeItem(JsonWriter &json, const Injection &injection, Route route)
{
    writePosition(json, injection.position, route);
    write(json, "do", injection.fault);
    writeChanged(json, "after_resumes", injection, {}, &Injection::afterResumes);
    writeChanged(json, "after_commits", injection, {}, &Injection::afterCommits);
}

template <class Item>
void writeList(JsonWriter &json, std::string_view key, const std::vector<Item> &items, Route route)
{
    if (items.empty())
        return;
    json.key(key).beginArray();
    for (const Item &item : items) {
        writeItem(json.beginObject(), item, route);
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
    writeSeed(json, scenario);
    changed("max_turns", &Scenario::maxTurns);
    changed("max_response_bytes", &Scenario::maxResponseBytes);
    changed("budget_per_turn", &Scenario::budgetPerTurn);
    changed("deadline_millis", &Scenario::deadlineMillis);
    changed("effects", &Scenario::effects);
    changed("decoder", &Scenario::decoder);
    changed("decoder_schema_digest", &Scenario::decoderSchemaDigest);
    changed("start_millis", &Scenario::startMillis);
    writeRouteKeys(json, scenario);
    writeList(json, "turns", scenario.turns, scenario.route);
    writeList(json, "clock", scenario.clock, scenario.route);
    writeList(json, "inject", scenario.injections, scenario.route);
    json.endObject();
    return wire::indentJson(text.view(), layout == Layout::ForPeople ? 2 : 0).value_or("") + '\n';
}

} // namespace turnscope::scenario
