#pragma once

#include "core/wire/bytes.h"

#include <memory>
#include <optional>

namespace turnscope::wire {

/// True for an even number of lowercase hex digits, the only form the formats allow.
[[nodiscard]] bool isHex(std::string_view text);

/// Writes `2 * bytes.size()` characters.
void encodeHex(BytesView bytes, char *out);
/// Writes `hex.size() / 2` bytes. The text must pass isHex().
void decodeHex(std::string_view hex, char *out);

[[nodiscard]] std::string toHex(BytesView bytes);
[[nodiscard]] std::optional<Bytes> fromHex(std::string_view text);

/// Bytes kept in their wire form, so that a large reply is not held twice. Copies share the text.
class HexBytes
{
public:
    HexBytes() = default;
    /// `hex` must pass isHex() and stay valid while `owner` lives.
    HexBytes(std::string_view hex, std::shared_ptr<const void> owner)
        : m_hex(hex), m_owner(std::move(owner))
    {}
    [[nodiscard]] static HexBytes of(BytesView bytes);

    [[nodiscard]] std::string_view hex() const { return m_hex; }
    [[nodiscard]] std::size_t size() const { return m_hex.size() / 2; }
    /// Decodes up to `count` bytes, starting at byte `offset`.
    [[nodiscard]] Bytes bytes(std::size_t offset = 0, std::size_t count = Bytes::npos) const;

    bool operator==(const HexBytes &other) const { return m_hex == other.m_hex; }

private:
    std::string_view m_hex;
    std::shared_ptr<const void> m_owner;
};

} // namespace turnscope::wire
