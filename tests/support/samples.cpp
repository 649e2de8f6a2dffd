#include "tests/support/samples.h"

#include "core/journal/journal_writer.h"
#include "core/scenario/scenario_file.h"
#include "core/wire/json_text.h"
#include "core/wire/read_file.h"
#include "models/files/catalogue.h"

#include <fstream>

namespace turnscope::test {

Path vectorPath(std::string_view relative)
{
    return Path(TURNSCOPE_SOURCE_DIR) / "tests/vectors" / relative;
}

Bytes readBytes(const Path &path)
{
    return Bytes(wire::readFile(path).value().view());
}

void writeBytes(const Path &path, BytesView bytes)
{
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << bytes;
}

Bytes journalVector(std::string_view name)
{
    return readBytes(vectorPath("v1/journals/" + std::string(name) + ".json"));
}

journal::Seed seedOf(const Json &seed)
{
    std::vector<std::string> providers;
    for (const Json &provider : seed["approved_providers"].items())
        providers.push_back(provider.text());
    return {seed["program_root"].text(),
            seed["deployment_policy"].text(),
            seed["task_hex"].hex(),
            seed["budget"].i64(),
            seed["interaction_schema_digest"].text(),
            providers};
}

audit::SharedInspection inspectText(BytesView text, const audit::Expectations &expected)
{
    return std::make_shared<audit::Inspection>(
        audit::inspect({wire::share(wire::Buffer(text))}, expected).value());
}

std::string rulesOf(const audit::Inspection &inspection)
{
    std::string names;
    for (const audit::Finding &finding : inspection.findings)
        names.append(names.empty() ? "" : " ").append(finding.rule->name);
    return names;
}

std::string receiptOf(const audit::Inspection &inspection)
{
    wire::Buffer text;
    wire::JsonWriter json(text);
    audit::writeFacts(json, inspection.receipt);
    return normalized(text.view());
}

std::string normalized(std::string_view json)
{
    return wire::indentJson(json, 0).value();
}

scenario::SharedScenario scenarioOf(std::string_view json)
{
    return std::make_shared<scenario::Scenario>(scenario::readScenario(wire::Buffer(json)).value());
}

scenario::SharedScenario builtIn(std::string_view name)
{
    return std::make_shared<scenario::Scenario>(files::findBuiltIn(name).value().load());
}

std::string standardScenario(std::size_t turns, std::size_t replyBytes)
{
    return R"({"max_response_bytes":)" + std::to_string(std::max<std::size_t>(replyBytes, 65536)) +
           R"(,"turns":[{"response_bytes":)" + std::to_string(replyBytes) + R"(,"repeat":)" +
           std::to_string(turns) + "}]}";
}

Bytes envelopeOf(const scenario::SharedScenario &scenario)
{
    scenario::Session session({scenario});
    session.finish();
    return envelopeOf(session);
}

Bytes envelopeOf(const scenario::Session &session)
{
    return Bytes(session.host().envelope().text.view());
}

kernel::Checkpoint storedBy(const scenario::Session &session)
{
    return std::get<kernel::Checkpoint>(session.host().checkpoint());
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to); // Throws if it is not there.
}

} // namespace turnscope::test
