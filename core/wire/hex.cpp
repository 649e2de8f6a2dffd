#include "core/wire/hex.h"

#include <algorithm>

namespace turnscope::wire {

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
