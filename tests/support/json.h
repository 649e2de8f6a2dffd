#pragma once

#include "core/wire/buffer.h"
#include "core/wire/hex.h"
#include "core/wire/json_reader.h"

namespace turnscope::test {

/// Walks JSON that a test trusts. Asking for something that is not there throws.
class Json
{
public:
    explicit Json(std::string_view text);

    Json operator[](std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] std::vector<Json> items() const;
    [[nodiscard]] std::vector<std::string> keys() const;

    [[nodiscard]] std::string raw() const { return std::string(m_value.raw); }
    [[nodiscard]] bool isNull() const { return m_value.isNull(); }
    [[nodiscard]] bool isTrue() const { return m_value.raw == "true"; }
    [[nodiscard]] std::string text() const { return m_value.string().value(); }
    [[nodiscard]] Bytes hex() const { return wire::fromHex(text()).value(); }
    [[nodiscard]] std::int64_t i64() const { return m_value.integer<std::int64_t>().value(); }
    [[nodiscard]] std::uint64_t u64() const { return m_value.integer<std::uint64_t>().value(); }
    [[nodiscard]] std::uint32_t u32() const { return m_value.integer<std::uint32_t>().value(); }

private:
    Json(wire::SharedBuffer owner, wire::JsonValue value)
        : m_owner(std::move(owner)), m_value(value)
    {}

    wire::SharedBuffer m_owner;
    wire::JsonValue m_value;
};

} // namespace turnscope::test
