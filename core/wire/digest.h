#pragma once

#include "core/wire/hex.h"

#include <array>
#include <initializer_list>

namespace turnscope::wire {

/// A SHA-256 value. Its text form is `sha256:` and 64 lowercase hex digits.
class Digest
{
public:
    static constexpr std::string_view prefix = "sha256:";
    static constexpr std::size_t sizeBytes = 32;
    static constexpr std::size_t textBytes = prefix.size() + 2 * sizeBytes;

    /// The text form, without a heap allocation.
    struct Text {
        std::array<char, textBytes> characters;
        [[nodiscard]] std::string_view view() const { return {characters.data(), textBytes}; }
    };

    [[nodiscard]] static std::optional<Digest> parse(std::string_view text);
    /// The digest of the parts joined together, then of the decoded `tail`.
    [[nodiscard]] static Digest of(std::initializer_list<BytesView> parts,
                                   const HexBytes &tail = {});

    [[nodiscard]] Text text() const;
    [[nodiscard]] std::string toString() const { return std::string(text().view()); }

    bool operator==(const Digest &other) const { return bytes() == other.bytes(); }
    auto operator<=>(const Digest &other) const { return bytes() <=> other.bytes(); }

private:
    [[nodiscard]] BytesView bytes() const { return {m_bytes.data(), m_bytes.size()}; }

    std::array<char, sizeBytes> m_bytes = {};
};

} // namespace turnscope::wire
