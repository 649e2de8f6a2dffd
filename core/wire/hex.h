#pragma once

#include "core/wire/bytes.h"

#include <memory>
#include <optional>

namespace turnscope::wire {

// These loops have no branches or tables, so that the compiler turns them into vector code. They
// are inline, so that for a digest it knows their length.

/// True for an even number of lowercase hex digits, the only form the formats allow.
[[nodiscard]] inline bool isHex(std::string_view text)
{
    using Byte = unsigned char;
    Byte wrong = text.size() % 2;
    for (const char character : text) {
        const auto notDigit = static_cast<Byte>(static_cast<Byte>(character - '0') > 9);
        const auto notLetter = static_cast<Byte>(static_cast<Byte>(character - 'a') > 5);
        wrong |= static_cast<Byte>(notDigit & notLetter);
    }
    return wrong == 0;
}

/// Writes `2 * bytes.size()` characters.
inline void encodeHex(BytesView bytes, char *out)
{
    const auto digitOf = [](unsigned char nibble) {
        return static_cast<char>(nibble + (nibble < 10 ? '0' : 'a' - 10));
    };
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const auto byte = static_cast<unsigned char>(bytes[i]);
        out[2 * i] = digitOf(byte >> 4U);
        out[2 * i + 1] = digitOf(byte & 0x0fU);
    }
}

/// Writes `hex.size() / 2` bytes. The text must pass isHex().
inline void decodeHex(std::string_view hex, char *out)
{
    const auto nibbleOf = [](char digit) {
        const auto code = static_cast<unsigned char>(digit);
        return static_cast<unsigned char>((code & 0x0fU) + (code > '9' ? 9U : 0U));
    };
    for (std::size_t i = 0; i < hex.size() / 2; ++i)
        out[i] = static_cast<char>(nibbleOf(hex[2 * i]) * 16 + nibbleOf(hex[2 * i + 1]));
}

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
