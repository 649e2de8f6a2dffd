#pragma once

#include "core/audit/inspect.h"
#include "core/scenario/binding_file.h"
#include "core/scenario/session.h"
#include "tests/support/json.h"

#include <QTest>

#include <filesystem>

namespace turnscope::test {

using Path = std::filesystem::path;

[[nodiscard]] Path vectorPath(std::string_view relative);
[[nodiscard]] Bytes readBytes(const Path &path);
void writeBytes(const Path &path, BytesView bytes);
/// A file from `vectors/v1/journals`, named without its extension.
[[nodiscard]] Bytes journalVector(std::string_view name);

[[nodiscard]] journal::Seed seedOf(const Json &seed);
[[nodiscard]] audit::SharedInspection inspectText(BytesView text,
                                                  const audit::Expectations &expected = {});
/// The names of the rules broken, in order and joined by spaces.
[[nodiscard]] std::string rulesOf(const audit::Inspection &inspection);
/// The receipt as JSON with no white space.
[[nodiscard]] std::string receiptOf(const audit::Inspection &inspection);
/// JSON on one line, for comparing.
[[nodiscard]] std::string normalized(std::string_view json);

[[nodiscard]] scenario::SharedScenario scenarioOf(std::string_view json);
[[nodiscard]] scenario::SharedScenario builtIn(std::string_view name);
[[nodiscard]] std::string standardScenario(std::size_t turns, std::size_t replyBytes);
/// The envelope that a scenario's first run leaves.
[[nodiscard]] Bytes envelopeOf(const scenario::SharedScenario &scenario);
[[nodiscard]] Bytes envelopeOf(const scenario::Session &session);

/// What a session of the kernel has stored.
[[nodiscard]] kernel::Checkpoint storedBy(const scenario::Session &session);

[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace turnscope::test

namespace QTest {

template <>
inline char *toString(const std::string &text)
{
    return toString(QByteArray::fromStdString(text));
}
template <>
inline char *toString(const std::string_view &text)
{
    return toString(std::string(text));
}

} // namespace QTest
