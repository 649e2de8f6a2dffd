#include "core/wire/hex.h"

#include <algorithm>

// The loops here have no branches or tables, so that the compiler turns them into vector code.

namespace turnscope::wire {
namespace {

using Byte = unsigned char;

constexpr char digitOf(Byte nibble)
{
    return static_cast<char>(nibble + (nibble < 10 ? '0' : 'a' - 10));
}

constexpr Byte nibbleOf(char digit)
{
    const auto code = static_cast<Byte>(digit);
    return static_cast<Byte>((code & 0x0fU) + (code > '9' ? 9U : 0U));
}

} // namespace

bool isHex(std::string_view text)
{
    Byte wrong = text.size() % 2;
    for (const char character : text) {
        const auto notDigit = static_cast<Byte>(static_cast<Byte>(character - '0') > 9);
        const auto notLetter = static_cast<Byte>(static_cast<Byte>(character - 'a') > 5);
        wrong |= static_cast<Byte>(notDigit & notLetter);
    }
    return wrong == 0;
}

void encodeHex(BytesView bytes, char *out)
{
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const auto byte = static_cast<Byte>(bytes[i]);
        out[2 * i] = digitOf(byte >> 4U);
        out[2 * i + 1] = digitOf(byte & 0x0fU);
    }
}

void decodeHex(std::string_view hex, char *out)
{
    for (std::size_t i = 0; i < hex.size() / 2; ++i)
        out[i] = static_cast<char>(nibbleOf(hex[2 * i]) * 16 + nibbleOf(hex[2 * i + 1]));
}

std::string toHex(BytesView bytes)
{
    std::string hex(2 * bytes.size(), '\0');
    encodeHex(bytes, hex.data());
    return hex;
}

std::optional<Bytes> fromHex(std::string_view text)
{
    if (!isHex(text))
        return std::nullopt;
    return HexBytes(text, nullptr).bytes();
}

HexBytes HexBytes::of(BytesView bytes)
{
    const auto hex = std::make_shared<const std::string>(toHex(bytes));
    return {*hex, hex};
}

Bytes HexBytes::bytes(std::size_t offset, std::size_t count) const
{
    offset = std::min(offset, size());
    Bytes decoded(std::min(count, size() - offset), '\0');
    decodeHex(m_hex.substr(2 * offset, 2 * decoded.size()), decoded.data());
    return decoded;
}

} // namespace turnscope::wire
